import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { CaptureMethod } from '../../device/device.js';
import { DeviceError } from '../../device/device-error.js';
import type { Frame } from '../../device/frame.js';
import { MOST_PREFIX_BYTES, parseRawFrame } from './raw-frame.js';

export type PngDecoder = (bytes: Uint8Array) => Promise<Frame>;

/** A 4K frame at 8 bytes a pixel is 66 MB. */
const MOST_RAW_BYTES = 80_000_000;

const GZIP_START = Buffer.from('1f8b08', 'hex');
const PNG_START = Buffer.from('89504e47', 'hex');

/** Drops any text ahead of the file. */
function fromStart(output: Buffer, start: Buffer): Buffer {
  return output.subarray(Math.max(0, output.subarray(0, MOST_PREFIX_BYTES).indexOf(start)));
}

/** All that a refused capture gives, on a phone that prints lines ahead of its frames. */
function isOnlyText(bytes: Buffer): boolean {
  return bytes.length < MOST_PREFIX_BYTES && /^([\t\r -~]*\n)*$/.test(bytes.toString('latin1'));
}

export function screencapCommand(method: CaptureMethod, displayId?: string): string {
  const flags = `${method === 'png' ? ' -p' : ''}${displayId ? ` -d ${displayId}` : ''}`;
  // exec: merges stderr in, and phones with two displays print a warning there.
  return `screencap${flags} 2>/dev/null${method === 'gzip' ? ' | gzip -1' : ''}`;
}

function inflate(packed: Buffer): Promise<Buffer> {
  // The trailer holds the size, so one buffer can take it all and nothing is copied.
  const size = packed.readUInt32LE(packed.length - 4);
  const chunkSize = Math.min(size, MOST_RAW_BYTES) + 64;
  return promisify(gunzip)(packed, { chunkSize, maxOutputLength: MOST_RAW_BYTES });
}

export async function decodeScreencap(
  method: CaptureMethod,
  output: Buffer,
  decodePng: PngDecoder,
): Promise<Frame> {
  try {
    const bytes =
      method === 'gzip' && output.length > 0 ? await inflate(fromStart(output, GZIP_START)) : output;
    if (isOnlyText(bytes)) throw new DeviceError('capture-empty');
    return method === 'png' ? await decodePng(fromStart(bytes, PNG_START)) : parseRawFrame(bytes);
  } catch (error) {
    throw error instanceof DeviceError ? error : new DeviceError('capture-corrupt', (error as Error).message);
  }
}
