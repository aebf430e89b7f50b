import { after, type Clock, offThread } from '../device/clock.js';

/** With `sleep` the phone's tasks wait on this clock; without, on real timers. */
export type PhoneClock = Pick<Clock, 'now'> & Partial<Clock>;

/** Work that takes phone time. It yields milliseconds to let pass, or real work to wait for. */
export type Process<Result = void> = Generator<number | Promise<unknown>, Result, void>;

interface Task {
  readonly dueMs: number;
  readonly run: () => void;
  readonly keepsNodeAlive: boolean;
}

/**
 * The phone's own time. Each task runs with `nowMs` set to the moment it was due, in order and before
 * anything later can look, so a busy host delays the answers but never changes what happened.
 */
export class Timeline {
  readonly #clock: PhoneClock;
  readonly #originMs: number;
  readonly #tasks: Task[] = [];
  #nowMs = 0;
  #catchingUp = false;
  #disarm: (() => void) | undefined;

  constructor(clock: PhoneClock) {
    this.#clock = clock;
    this.#originMs = clock.now();
  }

  get nowMs(): number {
    return this.#nowMs;
  }

  /** Whatever enters the phone from outside calls this first. Inside a task it does nothing. */
  catchUp(): void {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    const realMs = this.#clock.now() - this.#originMs;
    try {
      for (let task = this.#tasks[0]; task && task.dueMs <= realMs; task = this.#tasks[0]) {
        this.#tasks.shift();
        this.#nowMs = task.dueMs;
        task.run();
      }
      this.#nowMs = realMs;
    } finally {
      this.#catchingUp = false;
      this.#arm();
    }
  }

  /** Returns a function that cancels the task. */
  after(ms: number, run: () => void, keepsNodeAlive = false): () => void {
    const task = { dueMs: this.#nowMs + Math.max(0, ms), run, keepsNodeAlive };
    this.#tasks.splice(this.#tasks.findLastIndex(({ dueMs }) => dueMs <= task.dueMs) + 1, 0, task);
    this.#arm();
    return () => {
      const index = this.#tasks.indexOf(task);
      if (index >= 0) this.#tasks.splice(index, 1);
      this.#arm();
    };
  }

  /** Returns a function that kills the process. Its first step never runs inside this call. */
  spawn(process: Process): () => void {
    let killed = false;
    let cancel: () => void;
    const step = (): void => {
      if (killed) return;
      const { done, value } = process.next();
      if (done || killed) return;
      if (typeof value === 'number') cancel = this.after(value, step, true);
      else void value.then(resume);
    };
    const resume = (): void => {
      this.catchUp();
      cancel = this.after(0, step, true);
      this.catchUp();
    };
    cancel = this.after(0, step, true);
    return () => {
      killed = true;
      cancel();
    };
  }

  /** `await` for a process, of work that this computer really does. */
  compute<Result>(work: Promise<Result>): Process<Result> {
    return resultOf(offThread(this.#clock, work));
  }

  #arm(): void {
    if (this.#catchingUp) return;
    this.#disarm?.();
    const next = this.#tasks[0];
    if (!next) return;
    const clock = this.#clock;
    const waitMs = Math.min(Math.max(1, Math.ceil(next.dueMs - (clock.now() - this.#originMs))), 60_000);
    const awaited = this.#tasks.some((task) => task.keepsNodeAlive);
    if (clock.sleep) {
      if (awaited) this.#disarm = after(clock as Clock, waitMs, () => this.catchUp());
      return;
    }
    const timer = setTimeout(() => this.catchUp(), waitMs);
    if (!awaited) timer.unref();
    this.#disarm = () => clearTimeout(timer);
  }
}

/** `await` for a process. */
export function* resultOf<Result>(work: Promise<Result>): Process<Result> {
  let result: Result | undefined;
  yield work.then((value) => {
    result = value;
  });
  return result as Result;
}

export const FRAME_MS = 1000 / 60;

/** The 60 Hz frame that a moment falls in. The margin keeps a boundary from rounding down. */
export function frameAt(timeMs: number): number {
  return Math.floor(timeMs / FRAME_MS + 1e-4);
}

export function untilNextFrame(timeMs: number): number {
  return (frameAt(timeMs) + 1) * FRAME_MS - timeMs;
}
