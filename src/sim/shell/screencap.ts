import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import type { Frame } from '../../device/frame.js';
import { encodePicture } from '../../image/encode.js';
import { turned } from '../../pixels/resample.js';
import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import { type Context, fail } from './command.js';

const RGBA_8888 = 1;
const S_RGB = 1;

function rawCapture({ width, height, data }: Frame, { android }: System): Buffer[] {
  const header = Uint32Array.of(width, height, RGBA_8888, ...(android >= 8.1 ? [S_RGB] : []));
  return [Buffer.from(header.buffer), Buffer.from(data.buffer, data.byteOffset, data.length)];
}

export function* screencap(args: readonly string[], context: Context): Process<number> {
  const { system } = context;
  const { app, costs, timeline } = system;
  const request = /^(-p ?)?(?:-d ?(\S+))?$/.exec(args.join(' '));
  if (!request) return yield* fail(context, 'usage: screencap [-hp] [-d display-id] [FILENAME]');
  const [, png, id] = request;

  const startMs = timeline.nowMs;
  if (app.prepare) yield* timeline.compute(app.prepare(startMs));
  const painted = system.capture(id);
  if (!painted) return yield* fail(context, `Failed to take screenshot. Display Id '${id}' is not valid.`);
  // Up to Android 7.0 a capture keeps the panel's own orientation.
  const frame = turned(painted, system.android < 8 ? (4 - (system.quirks.rotation ?? 0)) % 4 : 0);
  const pieces = png
    ? [Buffer.from(yield* timeline.compute(encodePicture(frame, 'png')))]
    : rawCapture(frame, system);
  const encodingMs = png ? (costs.pngMs * frame.width * frame.height) / (1080 * 1920) : 0;
  yield startMs + costs.screencapMs + encodingMs - timeline.nowMs;
  for (const piece of pieces) yield* context.out(piece);
  return 0;
}

export function* gzip(_: readonly string[], { input, out, system }: Context): Process<number> {
  const packer = createGzip({ level: 1, chunkSize: 1 << 18 });
  for (const piece of input) packer.write(piece);
  yield* out(yield* system.timeline.compute(buffer(packer.end())));
  return 0;
}
