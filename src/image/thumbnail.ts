import type { Frame, Size } from '../device/frame.js';
import { loadSharp } from './load-sharp.js';

export interface Thumbnail extends Size {
  readonly jpeg: Uint8Array;
}

/** A small JPEG. Each pixel is the mean of four, so the cost follows its size and not the frame's. */
export async function thumbnailOf(frame: Frame, longestSide: number): Promise<Thumbnail> {
  const step = Math.max(1, Math.max(frame.width, frame.height) / longestSide);
  const [width, height] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side / step)));
  const taps = (count: number, limit: number, stride: number): Int32Array =>
    Int32Array.from(
      { length: 2 * count },
      (_, tap) => Math.floor(((tap + 0.5) * limit) / (2 * count)) * stride,
    );
  const [across, down] = [taps(width, frame.width, 4), taps(height, frame.height, frame.width * 4)];
  const { data } = frame;
  const pixels = new Uint8Array(width * height * 3);
  for (let y = 0, to = 0; y < height; y++) {
    const upper = down[2 * y];
    const lower = down[2 * y + 1];
    for (let x = 0; x < width; x++) {
      for (let channel = 0; channel < 3; channel++) {
        const left = across[2 * x] + channel;
        const right = across[2 * x + 1] + channel;
        pixels[to++] =
          (data[upper + left] + data[upper + right] + data[lower + left] + data[lower + right]) >> 2;
      }
    }
  }
  const sharp = await loadSharp();
  const jpeg = await sharp(pixels, { raw: { width, height, channels: 3 } })
    .jpeg({ quality: 80, optimiseCoding: false })
    .toBuffer();
  return { width, height, jpeg };
}
