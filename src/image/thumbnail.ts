import { type Frame, type Size, smallestOf } from '../device/frame.js';
import { sharpFromFrame } from './load-sharp.js';

export interface Thumbnail extends Size {
  readonly jpeg: Uint8Array;
}

/** A small JPEG, made off the main thread. */
export async function thumbnailOf(frame: Frame, longestSide: number): Promise<Thumbnail> {
  const step = Math.max(1, Math.max(frame.width, frame.height) / longestSide);
  const [width, height] = [frame.width, frame.height].map((side) => Math.max(1, Math.round(side / step)));
  const picture = (await sharpFromFrame(smallestOf(frame))).resize(width, height, {
    fit: 'fill',
    kernel: 'linear',
  });
  return { width, height, jpeg: await picture.jpeg({ quality: 80, optimiseCoding: false }).toBuffer() };
}
