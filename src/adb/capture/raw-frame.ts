import { DeviceError } from '../../device/device-error.js';
import type { Frame } from '../../device/frame.js';

interface PixelFormat {
  readonly bytes: number;
  /** Returns 0xBBGGRR. Absent where the bytes are RGBA already. */
  readonly read?: (source: Buffer, at: number) => number;
}

const pack = (red: number, green: number, blue: number): number => red | (green << 8) | (blue << 16);

function halfFloatToByte(bits: number): number {
  if (bits & 0x8000) return 0;
  const exponent = bits >> 10;
  const value = exponent === 0 ? 0 : (1 + (bits & 1023) / 1024) * 2 ** (exponent - 15);
  return Math.min(255, Math.round(value * 255));
}

/** By the numbers of Android's PixelFormat. */
const FORMATS: Readonly<Record<number, PixelFormat>> = {
  1: { bytes: 4 },
  2: { bytes: 4 },
  3: { bytes: 3, read: (source, at) => pack(source[at], source[at + 1], source[at + 2]) },
  4: {
    bytes: 2,
    read: (source, at) => {
      const bits = source.readUInt16LE(at);
      const widen = (value: number, most: number): number => Math.round((value * 255) / most);
      return pack(widen(bits >> 11, 31), widen((bits >> 5) & 63, 63), widen(bits & 31, 31));
    },
  },
  5: { bytes: 4, read: (source, at) => pack(source[at + 2], source[at + 1], source[at]) },
  22: {
    bytes: 8,
    read: (source, at) => {
      const channel = (offset: number): number => halfFloatToByte(source.readUInt16LE(at + offset));
      return pack(channel(0), channel(2), channel(4));
    },
  },
  43: {
    bytes: 4,
    read: (source, at) => {
      const bits = source.readUInt32LE(at);
      return pack((bits >>> 2) & 255, (bits >>> 12) & 255, (bits >>> 22) & 255);
    },
  },
};

/** Some emulators and cloud phones print a few lines ahead of every frame. */
export const MOST_PREFIX_BYTES = 16_384;

interface Header {
  readonly width: number;
  readonly height: number;
  readonly format: PixelFormat;
  readonly pixelsAt: number;
}

/** A header is one only if its pixels fill the rest. It has 12 bytes up to Android 8.0 and 16 after. */
function headerAt(output: Buffer, at: number): Header | undefined {
  const format: PixelFormat | undefined = FORMATS[output.readUInt32LE(at + 8)];
  if (!format) return undefined;
  const [width, height] = [output.readUInt32LE(at), output.readUInt32LE(at + 4)];
  const pixelsAt = output.length - width * height * format.bytes;
  const fits = width * height > 0 && (pixelsAt - at === 12 || pixelsAt - at === 16);
  return fits ? { width, height, format, pixelsAt } : undefined;
}

function findHeader(output: Buffer): Header {
  if (output.length < 16) throw new DeviceError('capture-corrupt', `${output.length} bytes`);
  for (let at = 0; at <= Math.min(MOST_PREFIX_BYTES, output.length - 16); at++) {
    const header = headerAt(output, at);
    if (header) return header;
  }
  const [width, height, format] = [0, 4, 8].map((at) => output.readUInt32LE(at));
  throw new DeviceError('capture-corrupt', `${output.length} bytes, ${width}x${height}, format ${format}`);
}

/** Reads `screencap`'s raw output. */
export function parseRawFrame(output: Buffer): Frame {
  const { width, height, format, pixelsAt } = findHeader(output);
  if (!format.read) {
    const data = output.subarray(pixelsAt);
    // Pixels are read four bytes at a time, which takes a copy where text has shifted them.
    return { width, height, data: data.byteOffset % 4 === 0 ? data : new Uint8Array(data) };
  }
  const pixels = new Uint32Array(width * height);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    pixels[pixel] = format.read(output, pixelsAt + pixel * format.bytes) | 0xff000000;
  }
  return { width, height, data: new Uint8Array(pixels.buffer) };
}
