import { EventEmitter } from 'node:events';
import { Readable } from 'node:stream';
import type { PhoneFacts } from '../adb/phone-facts.js';
import type { ListedPhone } from '../device/adb-server.js';
import { DeviceError } from '../device/device-error.js';
import type { Frame } from '../device/frame.js';
import { gamesInFront } from '../play/guard.js';
import type { Look } from '../play/observe/look.js';
import { Observer } from '../play/observe/observer.js';
import { BotError } from './bot-error.js';
import { calibrateOnPhone } from './calibrate/on-phone.js';
import type { Calibration } from './calibrate/save.js';
import { type Connection, openConnection } from './connect/connection.js';
import type { Host, Waiting } from './connect/host.js';
import type { Finding } from './diagnose/finding.js';
import { diagnosePhone } from './diagnose/phone.js';
import type { BotEvent, UnstampedEvent } from './events.js';
import type { Job } from './job.js';
import { checked, type JobOptions, type PlayOptions } from './options.js';
import { knownBoards } from './play/memory.js';
import { play, takeUpLessons } from './play/play.js';
import { wordsOn } from './reading.js';
import type { Answer, SavedRule } from './teach/answer.js';
import { type BoardAnswer, boardAnswerSchema, type SavedBoard } from './teach/board-answer.js';
import { teachBoard } from './teach/boards.js';
import { Lesson } from './teach/lesson.js';
import type { Screen } from './teach/screens.js';
import { type WatchOptions, watch } from './window/watch.js';

/** One connected phone. It does one job at a time: playing, calibrating or diagnosing. */
export class Bot extends EventEmitter<{
  event: [BotEvent];
  frame: [Frame];
  /** With its frame, if that is of the game. */
  look: [Look, Frame | undefined];
  /** Play has broken off without a summary. */
  failure: [unknown];
}> {
  readonly serial: string;
  readonly facts: PhoneFacts;
  /** Of the last frame that was of the game. */
  latestLook?: Look;
  readonly #host: Host;
  readonly #connection: Connection;
  /** What the wall clock read when the bot's own clock read zero. */
  readonly #epochMs: number;
  #running?: { observer: Observer; stopper: AbortController; ended: Promise<unknown> };
  #paused = false;
  #patient = false;
  #closed = false;

  private constructor(host: Host, connection: Connection) {
    super();
    this.#host = host;
    this.#connection = connection;
    this.#epochMs = Date.now() - host.clock.now();
    this.serial = connection.link.serial;
    this.facts = connection.facts;
    connection.device.displays.isGame = (activity) =>
      gamesInFront(this.#running?.observer.games ?? host.games(), { activities: [activity] }).length > 0;
  }

  /** To a phone that the host listed, or else to the one that its options choose. Only with `waiting` is Allow waited for. */
  static async connect(host: Host, listed?: ListedPhone, waiting?: Waiting): Promise<Bot> {
    const phone = listed ?? (await host.phones())[0];
    return new Bot(host, await openConnection(host, waiting ? await host.allowed(phone, waiting) : phone));
  }

  /** Ends with a summary. Play does not wait for the reader, and leaving the loop stops it. */
  play(options: PlayOptions = {}): AsyncGenerator<BotEvent, void> {
    return this.#stream<BotEvent>(options, async (job, push) => {
      this.on('event', push);
      try {
        await play(job, options);
      } catch (error) {
        this.emit('failure', error);
        throw error;
      } finally {
        this.off('event', push);
      }
    });
  }

  diagnose(options: JobOptions = {}): AsyncGenerator<Finding, void> {
    return this.#stream<Finding>(options, (job, push) =>
      this.#unlessStopped(job, diagnosePhone(job, options, push)),
    );
  }

  async calibrate(options: JobOptions = {}): Promise<Calibration> {
    // The game may be a new one, so all are held up against the screen.
    return this.#start(options, (job) => this.#unlessStopped(job, calibrateOnPhone(job, options)), true);
  }

  /** Looks now and then, and touches nothing, until it is stopped. */
  async watch(options: WatchOptions): Promise<void> {
    return this.#start(options, (job) => watch(job, options));
  }

  /** Saves a rule for the screen on show. A run that waits at that screen goes on by it. */
  async teach(answer: Answer): Promise<SavedRule> {
    return (await this.#lesson()).save(answer);
  }

  /** Saves the board on show as an example of its game. A run that waits there goes on by it. */
  async teachBoard(answer: BoardAnswer): Promise<SavedBoard> {
    const { saved } = await teachBoard(await this.#lesson(), checked(answer, boardAnswerSchema));
    this.takeUpLessons();
    return saved;
  }

  async #lesson(): Promise<Lesson> {
    return Lesson.on(this.#host, await this.screen());
  }

  /** What the phone shows now, which is there to be taught. */
  async screen(): Promise<Screen> {
    const { device } = this.#connection;
    const latest = this.#running?.observer.latest;
    if (latest?.frame) return { frame: latest.frame, foreground: latest.status.foreground };
    // The status comes first, as it finds the display to capture.
    const { foreground } = await device.status();
    return { frame: (await device.capture()).frame, foreground };
  }

  /** A run under way goes by the rules as they are now. */
  takeUpLessons(): void {
    if (this.#running) takeUpLessons({ host: this.#host, observer: this.#running.observer });
  }

  /** No finger goes down meanwhile. A stroke under way is finished. */
  pause(paused: boolean = true): void {
    this.#paused = paused;
    if (this.#running) this.#running.observer.paused = paused;
  }

  /** While somebody is there to help, a stuck run waits without limit. */
  get patient(): boolean {
    return this.#patient;
  }

  set patient(patient: boolean) {
    this.#patient = patient;
    if (this.#running) this.#running.observer.patient = patient;
  }

  /** Resolves once the finger is up and the phone is as it was found. */
  async stop(): Promise<void> {
    this.#paused = false;
    this.#running?.stopper.abort();
    await this.#running?.ended;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.stop();
  }

  #start<T>(options: JobOptions, work: (job: Job) => Promise<T>, anyGame: boolean = false): Promise<T> {
    const { signal } = checked(options);
    if (this.#closed) throw new BotError({ code: 'closed' });
    if (this.#running) throw new DeviceError('phone-busy', this.serial);
    const host = this.#host;
    const stopper = new AbortController();
    const stopped = AbortSignal.any(signal ? [stopper.signal, signal] : [stopper.signal]);
    const observer = new Observer(
      this.#connection.device,
      host.clock,
      anyGame ? host.store.games() : host.games(),
      stopped,
    );
    observer.boards = knownBoards(host.store, observer.games);
    observer.paused = this.#paused;
    observer.patient = this.#patient;
    if (host.options.read !== false) observer.words = wordsOn(host);
    observer.onLook = ({ look, frame, mayKeep }) => {
      // Nothing on the phone but the game is ever shown.
      if (frame && mayKeep) {
        this.latestLook = look;
        this.emit('frame', frame);
      }
      this.emit('look', look, mayKeep ? frame : undefined);
    };
    const tell = (event: UnstampedEvent): void => {
      const time = new Date(this.#epochMs + host.clock.now()).toISOString();
      this.emit('event', { ...event, serial: this.serial, time });
    };
    // A turn later, so that a listener of the first event finds the job running.
    const result = Promise.resolve()
      .then(() => work({ ...this.#connection, host, observer, tell }))
      .finally(() => {
        this.#running = undefined;
      });
    this.#running = { observer, stopper, ended: result.catch(() => undefined) };
    return result;
  }

  async *#stream<Item>(
    options: JobOptions,
    work: (job: Job, push: (item: Item) => void) => Promise<void>,
  ): AsyncGenerator<Item, void> {
    const items = new Readable({ objectMode: true, read: () => undefined });
    const result = this.#start(options, (job) => work(job, (item) => items.push(item)));
    const running = this.#running;
    void running?.ended.then(() => items.push(null));
    try {
      yield* items;
      await result;
    } finally {
      if (this.#running === running) await this.stop();
    }
  }

  /** Whatever breaks off when a job is stopped, the stop is the cause. */
  async #unlessStopped<T>({ observer }: Job, work: Promise<T>): Promise<T> {
    return work.finally(() => {
      if (observer.signal?.aborted) throw new BotError({ code: 'stopped', stop: { reason: 'interrupted' } });
    });
  }
}
