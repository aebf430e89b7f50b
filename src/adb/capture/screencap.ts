import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import type { CaptureMethod } from '../../device/device.js';
import { DeviceError } from '../../device/device-error.js';
import type { Frame } from '../../device/frame.js';
import { parseRawFrame } from './raw-frame.js';

export type PngDecoder = (bytes: Uint8Array) => Promise<Frame>;

/** A 4K frame at 8 bytes a pixel is 66 MB. */
const MOST_RAW_BYTES = 80_000_000;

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
    const bytes = method === 'gzip' && output.length > 0 ? await inflate(output) : output;
    if (bytes.length === 0) throw new DeviceError('capture-empty');
    return method === 'png' ? await decodePng(bytes) : parseRawFrame(bytes);
  } catch (error) {
    throw error instanceof DeviceError ? error : new DeviceError('capture-corrupt', (error as Error).message);
  }
}
