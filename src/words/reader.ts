import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import type { Frame, ScreenBox } from '../device/frame.js';
import { areaOf, clipped, moved, shortSide, unionOf } from '../pixels/boxes.js';
import { cropFrame, wholeOf } from '../pixels/resample.js';
import type { ModelFiles, OcrRequest, Reply } from './ocr/messages.js';
import { ReaderError } from './reader-error.js';
import type { TextLine } from './text-line.js';

/** Lines are searched in a copy with this short side, where a button's small print is still 9 px high. */
const SEARCH_SIDE = 416;
/** The detector's time and memory grow with its picture, so a very long one is shrunk further. */
const MOST_SEARCH_PIXELS = 450_000;
/** How long the models stay in memory with nothing to read. */
const IDLE_MS = 60_000;

interface ReaderOptions {
  /** For one call, from its turn, loading included. */
  readonly deadlineMs?: number;
  /** PP-OCR files other than the installed ones. */
  readonly models?: ModelFiles;
}

/** Offline text recognition in a worker thread. Calls are served in turn, so phones can share one. */
export class TextReader {
  readonly #options: ReaderOptions;
  #worker: Worker | undefined;
  #lastTurn: Promise<unknown> = Promise.resolve();
  #idleTimer: NodeJS.Timeout | undefined;
  /** Set once no call can succeed, so that a broken install costs one try. */
  #refusal: ReaderError | undefined;

  constructor(options: ReaderOptions = {}) {
    this.#options = options;
  }

  /** Every line on the screen, or in a part of it, in reading order. */
  async read(frame: Frame, box: ScreenBox = wholeOf(frame)): Promise<TextLine[]> {
    const area = clipped(box, frame);
    if (areaOf(area) === 0) return [];
    const scale = Math.min(SEARCH_SIDE / shortSide(frame), Math.sqrt(MOST_SEARCH_PIXELS / areaOf(area)));
    return this.#call(area, { kind: 'screen', picture: cropFrame(frame, area), scale });
  }

  /** The words of one button or title, its lines joined by spaces. Empty when it has none. */
  async readLabel(frame: Frame, box: ScreenBox): Promise<string> {
    const area = clipped(box, frame);
    if (areaOf(area) === 0) return '';
    const lines = await this.#call(area, { kind: 'label', picture: cropFrame(frame, area) });
    return lines.map(({ text }) => text).join(' ');
  }

  /** One line for each box, which must fit its writing closely. Nothing is searched for. */
  async readLines(frame: Frame, boxes: readonly ScreenBox[]): Promise<TextLine[]> {
    if (boxes.length === 0) return [];
    const area = clipped(unionOf(boxes), frame);
    const inArea = boxes.map((box) => moved(box, -area.left, -area.top));
    return this.#call(area, { kind: 'lines', picture: cropFrame(frame, area), boxes: inArea });
  }

  /** Waiting and later calls reject with `reader-closed`. */
  async close(): Promise<void> {
    this.#refusal = new ReaderError('reader-closed');
    await this.#free();
  }

  /** The job's picture shows `area`. The lines come back in the frame's pixels. */
  async #call(area: ScreenBox, job: OcrRequest): Promise<TextLine[]> {
    const turn = this.#lastTurn.then(() => this.#run(job));
    this.#lastTurn = turn.catch(() => undefined);
    return (await turn).map((line) => ({ ...line, box: moved(line.box, area.left, area.top) }));
  }

  async #run(job: OcrRequest): Promise<TextLine[]> {
    if (this.#refusal) throw this.#refusal;
    const { deadlineMs = 30_000, models } = this.#options;
    // It may have died while it was idle.
    if (this.#worker?.threadId === -1) this.#worker = undefined;
    const hasAnswered = this.#worker !== undefined;
    clearTimeout(this.#idleTimer);
    try {
      this.#worker ??= startWorker(models);
      const lines = await askWorker(this.#worker, job, deadlineMs);
      this.#idleTimer = setTimeout(() => this.#free(), IDLE_MS).unref();
      return lines;
    } catch (cause) {
      // A late or failed worker is not trusted with the next job.
      await this.#free();
      if (cause instanceof ReaderError) throw cause;
      if (!hasAnswered) this.#refusal ??= new ReaderError('reader-unavailable', String(cause));
      throw this.#refusal ?? new ReaderError('reader-failed', String(cause));
    }
  }

  async #free(): Promise<void> {
    clearTimeout(this.#idleTimer);
    const worker = this.#worker;
    this.#worker = undefined;
    await worker?.terminate();
  }
}

function startWorker(workerData: ModelFiles | undefined): Worker {
  const script = import.meta.url.endsWith('.ts') ? './ocr/worker-from-source.mjs' : './ocr/worker.js';
  // The parent's flags are not inherited: some, such as --input-type, stop a worker from starting.
  const worker = new Worker(new URL(script, import.meta.url), { workerData, execArgv: [] });
  // An idle worker must neither keep the process alive nor bring it down.
  worker.on('error', () => undefined).unref();
  return worker;
}

/** The job's picture is handed over, not copied. A worker that dies gives a plain `Error`. */
async function askWorker(worker: Worker, job: OcrRequest, deadlineMs: number): Promise<TextLine[]> {
  const waiting = new AbortController();
  const { signal } = waiting;
  worker.postMessage(job, [job.picture.data.buffer as ArrayBuffer]);
  const reply = await Promise.race<Reply>([
    once(worker, 'message', { signal }).then(([message]) => message),
    once(worker, 'exit', { signal }).then(([code]) => Promise.reject(new Error(`exit ${code}`))),
    delay(deadlineMs, undefined, { signal }).then(() => Promise.reject(new ReaderError('reader-timeout'))),
  ]).finally(() => waiting.abort());
  if (typeof reply === 'string') throw new ReaderError('reader-failed', reply);
  return reply;
}
