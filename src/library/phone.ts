import { EventEmitter } from 'node:events';
import { Bot } from '../bot/bot.js';
import type { Calibration } from '../bot/calibrate/save.js';
import { Host } from '../bot/connect/host.js';
import type { ConnectOptions, JobOptions, PlayOptions } from '../bot/options.js';
import type { Answer, SavedRule } from '../bot/teach/answer.js';
import type { BoardAnswer, SavedBoard } from '../bot/teach/board-answer.js';
import type { Frame } from '../device/frame.js';
import type { Language } from '../text/catalogue.js';
import { type CheckEvent, eventAsJson, findingAsJson, type PhoneEvent } from '../text/json.js';
import { rethrow } from './autoplay-error.js';

/** One phone, which does one job at a time. Its methods throw `AutoplayError`. */
export class Phone extends EventEmitter<{ event: [PhoneEvent]; frame: [Frame] }> {
  readonly serial: string;
  /** The last frame that was of the game. Other apps are never shown. */
  latestFrame?: Frame;
  readonly #bot: Bot;
  readonly #language?: Language;
  readonly #rethrow = (error: unknown): never => rethrow(error, this.#language);

  /** Use `connect`. */
  constructor(bot: Bot, language?: Language) {
    super();
    this.#bot = bot;
    this.#language = language;
    this.serial = bot.serial;
    bot.on('event', (event) => this.emit('event', eventAsJson(event, bot.facts.maker, language)));
    bot.on('frame', (frame) => {
      this.latestFrame = frame;
      this.emit('frame', frame);
    });
  }

  /** Gives the objects that `--json` prints, ending with a `summary`. Leaving the loop stops the run. */
  async *play(options?: PlayOptions): AsyncGenerator<PhoneEvent, void> {
    try {
      for await (const event of this.#bot.play(options))
        yield eventAsJson(event, this.#bot.facts.maker, this.#language);
    } catch (error) {
      this.#rethrow(error);
    }
  }

  calibrate(options?: JobOptions): Promise<Calibration> {
    return this.#bot.calibrate(options).catch(this.#rethrow);
  }

  /** The checks of `autoplay doctor` that concern the phone. */
  async *diagnose(options?: JobOptions): AsyncGenerator<CheckEvent, void> {
    try {
      for await (const found of this.#bot.diagnose(options)) yield findingAsJson(found, this.#language);
    } catch (error) {
      this.#rethrow(error);
    }
  }

  /** What the phone shows now, whichever app is in front. */
  async screenshot(): Promise<Frame> {
    return (await this.#bot.screen().catch(this.#rethrow)).frame;
  }

  /** Says what to press on the screen that the phone shows. A run that waits there goes on. */
  teach(answer: Answer): Promise<SavedRule> {
    return this.#bot.teach(answer).catch(this.#rethrow);
  }

  /** Says what the board on show is. Its game's later levels are read by likeness to it. */
  teachBoard(answer: BoardAnswer): Promise<SavedBoard> {
    return this.#bot.teachBoard(answer).catch(this.#rethrow);
  }

  /** No finger goes down until `resume`. A stroke under way is finished. */
  pause(): void {
    this.#bot.pause(true);
  }

  resume(): void {
    this.#bot.pause(false);
  }

  /** Resolves once the finger is up and the phone is as it was found. */
  stop(): Promise<void> {
    return this.#bot.stop();
  }

  /** Stops, and takes no more jobs. */
  close(): Promise<void> {
    return this.#bot.close();
  }
}

export async function connect(options: ConnectOptions = {}): Promise<Phone> {
  try {
    return new Phone(await Bot.connect(new Host(options), undefined, {}), options.language);
  } catch (error) {
    return rethrow(error, options.language);
  }
}
