import type { Frame, ScreenBox, Size } from '../device/frame.js';
import { scaled } from './boxes.js';
import { packedPixels } from './packed.js';

/** A copy of a box of whole pixels that lies inside the frame. */
export function cropFrame(frame: Frame, { left, top, width, height }: ScreenBox): Frame {
  if (frame.reduced) return resample(frame, { left, top, width, height }, { width, height });
  const data = new Uint8Array(width * height * 4);
  for (let y = 0; y < height; y++) {
    const from = ((top + y) * frame.width + left) * 4;
    data.set(frame.data.subarray(from, from + width * 4), y * width * 4);
  }
  return { width, height, data };
}

/** For each new pixel, `taps` old ones spread evenly over it. Past the frame's edge, the edge repeats. */
function tapsAlong(
  start: number,
  step: number,
  count: number,
  limit: number,
): { at: Int32Array; taps: number } {
  const taps = Number.isInteger(step) ? Math.min(step, 4) : Math.min(Math.ceil(step) + 1, 4);
  const reach = Math.max(step, 1);
  const at = new Int32Array(count * taps).map((_, i) => {
    const position = start + (Math.floor(i / taps) + 0.5) * step + (((i % taps) + 0.5) / taps - 0.5) * reach;
    return Math.max(0, Math.min(limit - 1, Math.floor(position)));
  });
  return { at, taps };
}

/** Stretches a box of the frame to a new size, by averaging. */
export function resample(frame: Frame, box: ScreenBox, { width, height }: Size): Frame {
  if (frame.reduced)
    return resample(frame.reduced, scaled(box, frame.reduced.width / frame.width), { width, height });
  const { at: columns, taps: across } = tapsAlong(box.left, box.width / width, width, frame.width);
  const { at: rows, taps: down } = tapsAlong(box.top, box.height / height, height, frame.height);
  const source = frame.data;
  const data = new Uint8Array(width * height * 4);
  const share = 1 / (across * down);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let j = y * down; j < (y + 1) * down; j++) {
        const row = rows[j] * frame.width;
        for (let i = x * across; i < (x + 1) * across; i++) {
          const from = (row + columns[i]) * 4;
          red += source[from];
          green += source[from + 1];
          blue += source[from + 2];
        }
      }
      data[to] = red * share + 0.5;
      data[to + 1] = green * share + 0.5;
      data[to + 2] = blue * share + 0.5;
      data[to + 3] = 255;
    }
  }
  return { width, height, data };
}

/** The same picture at a larger size. Its pixels are made only if they are asked for. */
export function enlarged(reduced: Frame, { width, height }: Size): Frame {
  if (width === reduced.width && height === reduced.height) return reduced;
  let data: Uint8Array | undefined;
  return {
    width,
    height,
    reduced,
    get data(): Uint8Array {
      data ??= repeatedPixels(reduced, { width, height });
      return data;
    },
  };
}

/** Ten times as quick as sharp's smoothing. */
function repeatedPixels(frame: Frame, { width, height }: Size): Uint8Array {
  const from = packedPixels(frame);
  const to = new Int32Array(Buffer.allocUnsafeSlow(width * height * 4).buffer);
  const columns = new Int32Array(width).map((_, x) => ((x + 0.5) * frame.width) / width);
  const rowOf = (y: number): number => Math.floor(((y + 0.5) * frame.height) / height) * frame.width;
  for (let y = 0; y < height; y++) {
    const [row, at] = [rowOf(y), y * width];
    if (y > 0 && row === rowOf(y - 1)) to.copyWithin(at, at - width, at);
    else for (let x = 0; x < width; x++) to[at + x] = from[row + columns[x]];
  }
  return new Uint8Array(to.buffer);
}

export function wholeOf({ width, height }: Size): ScreenBox {
  return { left: 0, top: 0, width, height };
}

/** Turned anticlockwise. */
export function turned(frame: Frame, quarters: number): Frame {
  if (quarters === 0) return frame;
  const { width, height } = frame;
  const [from, to] = [packedPixels(frame), new Int32Array(width * height)];
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) to[(width - 1 - x) * height + y] = from[y * width + x];
  return turned({ width: height, height: width, data: new Uint8Array(to.buffer) }, quarters - 1);
}
