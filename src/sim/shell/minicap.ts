// minicap.apk, after the source in DeviceFarmer/minicap `experimental/`.
import type { Frame, Size } from '../../device/frame.js';
import { turned } from '../../pixels/resample.js';
import type { Program } from '../program.js';
import { darkScreen } from '../screen/covers.js';
import type { System } from '../system.js';
import { type Process, resultOf, untilNextFrame } from '../timeline.js';
import type { Peer, Stream } from '../wire/stream.js';
import { type Context, fail, javaFailure } from './command.js';

type Send = (data: Buffer) => Process;

const MAIN_CLASS = 'io.devicefarmer.minicap.Main';
const LAG_MS = 900;
/** The socket's buffers hold about this many frames. Then a write blocks, and newer pictures are skipped. */
const MOST_UNSENT = 3;

/** One minicap process. It takes one connection, and dies of a write that nobody reads. */
export class MinicapProgram implements Program {
  readonly pid: number;
  readonly exited: Promise<number>;
  service?: string;
  readonly #system: System;
  readonly #size: Size;
  readonly #quarters: number;
  #resolveExit: (status: number) => void = () => undefined;
  #stopFilming?: () => void;
  #peer?: Peer;
  #isHeard = true;
  /** Frames that wait for the link, the first of which is on it. */
  readonly #unsent: Buffer[] = [];

  constructor(
    system: System,
    readonly commandLine: string,
    size: Size,
    quarters: number,
  ) {
    this.pid = ++system.lastPid;
    this.#system = system;
    this.#size = quarters % 2 === 1 ? { width: size.height, height: size.width } : size;
    this.#quarters = quarters;
    this.exited = new Promise((resolve) => {
      this.#resolveExit = resolve;
    });
    system.programs.add(this);
  }

  connect(peer: Peer, write: Send): Stream {
    this.service = undefined;
    this.#peer = peer;
    this.#stopFilming = this.#system.timeline.spawn(this.#film(write));
    const hangUp = (): void => {
      this.#isHeard = false;
    };
    return { receive: () => undefined, hangUp };
  }

  kill(): void {
    this.#system.programs.delete(this);
    this.#stopFilming?.();
    this.#peer?.end();
    this.#resolveExit(143);
  }

  #banner(): Buffer {
    const { display } = this.#system.stage;
    const sizes = Uint32Array.of(
      this.pid,
      display.width,
      display.height,
      this.#size.width,
      this.#size.height,
    );
    const alwaysUpright = 2;
    return Buffer.from([1, 24, ...new Uint8Array(sizes.buffer), this.#quarters, alwaysUpright]);
  }

  /** Reuses the spare frame's pixels. */
  #paint(spare?: Frame): Frame {
    const { camera, quirks, mainScreen } = this.#system;
    const shift = quirks.stream === 'wrong-size' ? 1 : 0;
    const [width, height] = [this.#size.width >> shift, this.#size.height >> (2 * shift)];
    const frame = spare?.width === width ? spare : { width, height, data: Buffer.alloc(width * height * 4) };
    camera.film(quirks.stream === 'black' ? darkScreen : mainScreen, frame);
    return quirks.stream === 'wrong-rotation' ? turned(frame, 2) : frame;
  }

  *#film(write: Send): Process {
    const { timeline, costs, quirks, camera, app } = this.#system;
    yield* write(this.#banner());
    let last: Frame | undefined;
    let spare: Frame | undefined;
    for (; quirks.stream !== 'dies'; yield untilNextFrame(timeline.nowMs)) {
      if ((last && quirks.stream === 'frozen') || this.#unsent.length >= MOST_UNSENT) continue;
      const shownAtMs = timeline.nowMs;
      if (app.prepare) yield* timeline.compute(app.prepare(shownAtMs));
      const frame = this.#paint(spare);
      spare = frame;
      if (last && Buffer.compare(last.data, frame.data) === 0) continue;
      if (!this.#isHeard) break;
      [last, spare] = [frame, last];
      const dueMs = shownAtMs + costs.streamDelayMs + (quirks.stream === 'lagging' ? LAG_MS : 0);
      timeline.spawn(this.#send(write, yield* timeline.compute(camera.jpegOf(frame)), dueMs));
      yield shownAtMs + costs.jpegMs - timeline.nowMs;
    }
    this.kill();
  }

  *#send(write: Send, jpeg: Uint8Array, dueMs: number): Process {
    yield dueMs - this.#system.timeline.nowMs;
    const packet = Buffer.concat([new Uint8Array(Uint32Array.of(jpeg.length).buffer), jpeg]);
    if (this.#unsent.push(packet) > 1) return;
    for (; this.#unsent.length > 0; this.#unsent.shift()) yield* write(this.#unsent[0]);
  }
}

export function* appProcess(args: readonly string[], context: Context): Process<number> {
  const { system, session, err } = context;
  const flagValue = (flag: string): string => args[args.indexOf(flag) + 1];
  const projection = /^(\d+)x(\d+)@(\d+)x(\d+)\/(0|90|180|270)$/.exec(flagValue('-P'));
  const isThere = system.files.has(session.variables.get('CLASSPATH') ?? '');
  yield system.costs.minicapStartMs;
  if (!isThere || args[1] !== MAIN_CLASS || !projection) return yield* fail(context, 'Aborted', 134);
  if (system.quirks.stream === 'broken')
    return yield* fail(context, javaFailure('NoSuchMethodException: getDisplayInfo'), 137);
  const [realWidth, realHeight, width, height, angle] = projection.slice(1).map(Number);
  const aspect = realWidth / realHeight;
  const size =
    height > width / aspect
      ? { width, height: Math.round(width / aspect) }
      : { width: Math.round(height * aspect), height };
  const minicap = new MinicapProgram(system, `app_process ${args.join(' ')}`, size, angle / 90);
  yield* err(`PID: ${minicap.pid}\nINFO: ${flagValue('-P')}\n`);
  minicap.service = `localabstract:${flagValue('-n')}`;
  return yield* resultOf(minicap.exited);
}
