import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { offThread } from '../../device/clock.js';
import { DeviceError } from '../../device/device-error.js';
import type { Frame, Size } from '../../device/frame.js';
import type { FrameStream } from '../../device/frame-stream.js';
import { connectToProcess } from '../connect-to-process.js';
import type { Janitor } from '../janitor.js';
import type { PhoneLink } from '../link.js';
import { minicapFile, undoMinicap } from './minicap-commands.js';
import { MinicapSocket } from './minicap-socket.js';
import { pushFile } from './push-file.js';

/** Stretches a JPEG that has the size `from`. Any other gives undefined. */
export type JpegDecoder = (jpeg: Uint8Array, from: Size, to: Size) => Promise<Frame | undefined>;

const APK = '@devicefarmer/minicap-prebuilt/prebuilt/noarch/minicap.apk';
/** With these, real screens read as they do without loss, and a frame is under 100 kB. */
const SHORT_SIDE = 720;
const QUALITY = 90;
const KEPT_OUTPUT_CHARACTERS = 2000;

function shrunk({ width, height }: Size): Size {
  const scale = Math.min(1, SHORT_SIDE / Math.min(width, height));
  return { width: Math.round(width * scale), height: Math.round(height * scale) };
}

/** Both sizes are given unturned. Of the angle, minicap heeds only whether it lays the picture on its side. */
function projectionOf(size: Size, isOnItsSide: boolean): string {
  const [real, wanted] = [size, shrunk(size)].map(({ width, height }) =>
    isOnItsSide ? `${height}x${width}` : `${width}x${height}`,
  );
  return `${real}@${wanted}/${isOnItsSide ? 90 : 0}`;
}

/** Puts minicap on the phone and runs it, with both noted in the ledger. */
export class Minicap {
  readonly #link: PhoneLink;
  readonly #ledger: Janitor;
  readonly #decode: JpegDecoder;
  #hangUp = new AbortController();
  /** The last start or stop. Each waits for the one before. */
  #turn: Promise<unknown> = Promise.resolve();

  constructor(link: PhoneLink, ledger: Janitor, decode: JpegDecoder) {
    this.#link = link;
    this.#ledger = ledger;
    this.#decode = decode;
  }

  /** In place of any earlier one, as a stream keeps the size that it began with. */
  open(size: Size, isOnItsSide: boolean): Promise<FrameStream> {
    const stopped = this.stop();
    this.#hangUp = new AbortController();
    const { signal } = this.#hangUp;
    const started = stopped.then(() => this.#start(size, isOnItsSide, signal));
    this.#turn = started.catch(() => undefined);
    started.catch(() => (signal.aborted ? undefined : this.stop())).catch(() => undefined);
    return started;
  }

  /** Ends and removes the minicap of this run, or the one that a killed run left. */
  stop(): Promise<void> {
    const id = this.#ledger.minicapId;
    this.hangUp();
    const stopped = this.#turn.then(() => this.#clearUp(id));
    this.#turn = stopped.catch(() => undefined);
    return stopped;
  }

  /** Closes this computer's end without a word to the phone. */
  hangUp(): void {
    this.#hangUp.abort();
  }

  async #clearUp(id?: string): Promise<void> {
    const { minicap } = this.#ledger.traces;
    if (!minicap) return;
    // One request each, or `pkill` would find the name in its own shell's command line.
    for (const command of undoMinicap(minicap, id)) await this.#link.shell(command);
    // A cut stream ends just like a command that says nothing.
    if (!(await this.#link.shell('echo through')).includes('through'))
      throw new DeviceError('link-lost', 'minicap');
    this.#ledger.update({ minicap: undefined });
  }

  async #start(size: Size, isOnItsSide: boolean, signal: AbortSignal): Promise<FrameStream> {
    const [link, ledger] = [this.#link, this.#ledger];
    // Each has its own name, so that a late clean-up after a lost link can't kill the next one.
    const name = `autoplay-${randomBytes(4).toString('hex')}`;
    const apk = await offThread(link.clock, readFile(createRequire(import.meta.url).resolve(APK)));
    await ledger.start();
    signal.throwIfAborted();
    if (!ledger.announce({ minicap: name })) throw new DeviceError('no-ledger', ledger.file);
    await pushFile(link, minicapFile(name), apk, signal);
    const flags = `-n ${name} -P ${projectionOf(size, isOnItsSide)} -Q ${QUALITY}`;
    const shell = await link.open(
      `shell:CLASSPATH=${minicapFile(name)} app_process /system/bin io.devicefarmer.minicap.Main ${flags}`,
      signal,
    );
    let output = '';
    shell.on('data', (chunk: Buffer) => {
      output = (output + chunk).slice(-KEPT_OUTPUT_CHARACTERS);
      const id = /PID: (\d+)\s/.exec(output)?.[1];
      if (id) ledger.noteMinicap(id);
    });
    shell.on('close', () => ledger.noteMinicap(undefined));
    shell.on('error', () => undefined).resume();
    const socket = await connectToProcess(link, shell, {
      socket: `localabstract:${name}`,
      gapMs: 100,
      signal,
    });
    if (!socket) throw new DeviceError('adb-failed', `minicap ${output}`.trim());
    const decode = (jpeg: Buffer): Promise<Frame | undefined> =>
      offThread(link.clock, this.#decode(jpeg, shrunk(size), size));
    // What a stop fails to clear up stays in the ledger, for the next.
    const close = (): unknown => signal.aborted || this.stop().catch(() => undefined);
    return new MinicapSocket(socket, link.clock, decode, close);
  }
}
