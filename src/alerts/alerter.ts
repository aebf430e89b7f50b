import type { Bot } from '../bot/bot.js';
import type { BotEvent } from '../bot/events.js';
import { AT_A_SCREEN } from '../bot/play/play.js';
import { needsUser } from '../bot/window/readiness.js';
import { RunStanding } from '../bot/window/run-standing.js';
import { after, type Clock, offThread } from '../device/clock.js';
import type { Hold } from '../play/events.js';
import type { AlertTarget } from '../store/alert-target.js';
import { alertText } from '../text/alerts.js';
import type { Language } from '../text/catalogue.js';
import { ExitCode } from '../text/exit-code.js';
import { explain } from '../text/explain.js';
import { holdMessage, refusedBoard } from '../text/hold.js';
import { eventAsJson } from '../text/json.js';
import { exitCodeOf } from '../text/stop.js';
import { makerAndModel } from '../text/window.js';
import { statusText } from '../text/window-status.js';
import { holdInWindow, stopInWindow, troubleInWindow } from '../text/window-wording.js';
import { type AlertFailure, sendAlert } from './send.js';
import { formatOf } from './services.js';

/** Nobody is woken for a screen that is passed, or a cable that is back, within this time. */
const GRACE_MS = { stuck: 8000, lost: 45_000 };
/** A call that found no network is made again, for as long as its cause lasts. */
const RETRY_MS = 60_000;

export interface AlertOptions {
  /** Asked for each alert, as the user may change them during a run. */
  settings(): { readonly alert?: AlertTarget; readonly language: Language };
  onSent(failure: AlertFailure | undefined): void;
  /** The run has ended or needs help, whether or not there is an address. */
  onCall?(): void;
}

interface Message {
  readonly title: 'stuck' | 'lost' | 'done' | 'stopped';
  /** What the `json` format sends. */
  readonly event: object;
  why(language: Language): string;
}

/** A call for help, from the start of its cause to the end. */
interface Call {
  cancel(): void;
  /** It has gone out, or is on its way. */
  isMade: boolean;
}

type EventOf<Name> = Extract<BotEvent, { event: Name }>;

/** What a screen says stays on this computer. */
const withoutWords = (hold: Hold): Hold =>
  hold.kind === 'unknown-screen' ? { kind: hold.kind, refusal: hold.refusal } : hold;

const remedyFor = (hold: Hold, language: Language): string =>
  hold.kind === 'unknown-screen' && !refusedBoard(hold, language)
    ? alertText[language].unknownScreen
    : holdInWindow(hold, language);

/** Tells the user once when a phone's run needs help, and when it ends. A post keeps the process alive. */
export class Alerter {
  readonly #bot: Bot;
  readonly #clock: Clock;
  readonly #options: AlertOptions;
  #run: RunStanding;
  /** The holds that have been told of since the last win: a screen that comes and goes is still one screen. */
  readonly #told = new Set<string>();
  readonly #calls = new Map<keyof typeof GRACE_MS, Call>();
  #sending: Promise<unknown> = Promise.resolve();

  constructor(bot: Bot, clock: Clock, options: AlertOptions) {
    this.#bot = bot;
    this.#clock = clock;
    this.#options = options;
    this.#run = new RunStanding({}, clock);
    bot.on('event', (event) => this.#note(event));
    bot.on('look', (look) => this.#run.noteLook(look));
    bot.on('failure', (error) => this.#noteFailure(error));
  }

  #note(event: BotEvent): void {
    this.#run.note(event);
    if (event.event === 'level') this.#told.clear();
    if (event.event === 'paused' && needsUser(event.hold)) this.#noteHold(event);
    else if (event.event === 'paused' || event.event === 'resumed') this.#drop('stuck');
    if (event.event === 'disconnected') this.#noteLoss(event);
    if (event.event === 'reconnected') this.#drop('lost');
    if (event.event === 'summary') this.#noteEnd(event);
  }

  /** Whatever else befalls a run that stands still, such as the lock screen, is the same call. */
  #noteHold(event: EventOf<'paused'>): void {
    this.#call('stuck', this.#isForProgram ? 0 : GRACE_MS.stuck, (isRetry) => {
      const { hold: seen = event.hold } = this.#run;
      const hold = withoutWords(seen);
      // Digits are left out, as they may be a countdown.
      const key = JSON.stringify([hold, 'words' in seen && seen.words]).replace(/\d/g, '');
      if (this.#told.has(key) && !isRetry) return undefined;
      this.#told.add(key);
      const afterwards = this.#bot.patient ? 'goesOn' : 'givesUp';
      return {
        title: 'stuck',
        event: { ...this.#asJson({ ...event, hold }), message: holdMessage(hold, 'en') },
        why: (language) => `${remedyFor(hold, language)}\n${alertText[language][afterwards]}`,
      };
    });
  }

  #noteLoss(event: EventOf<'disconnected'>): void {
    const remedy = (language: Language): string =>
      stopInWindow({ reason: 'device', failure: event.failure }, '', language);
    this.#call('lost', GRACE_MS.lost, () => ({
      title: 'lost',
      event: { ...this.#asJson(event), message: remedy('en') },
      why: remedy,
    }));
  }

  #noteEnd(event: EventOf<'summary'>): void {
    const isStuck = AT_A_SCREEN.includes(event.reason);
    const isNews = event.reason !== 'interrupted' && !(isStuck && this.#calls.get('stuck')?.isMade);
    const stop = event.reason === 'held' ? { ...event, hold: withoutWords(event.hold) } : event;
    if (isNews) this.#options.onCall?.();
    if (isNews || this.#isForProgram)
      void this.#send({
        title: isStuck ? 'stuck' : exitCodeOf(stop) === ExitCode.done ? 'done' : 'stopped',
        event: { ...this.#asJson(stop), screenshot: undefined },
        why: (language) =>
          stop.reason === 'held'
            ? statusText[language].stoppedWhileHeld + remedyFor(stop.hold, language)
            : stopInWindow(stop, this.#bot.facts.maker, language),
      });
    this.#forgetRun();
  }

  #noteFailure(error: unknown): void {
    const { code, message, exitCode } = explain(error);
    const event = { event: 'error', serial: this.#bot.serial, code, message, exitCode };
    void this.#send({ title: 'stopped', event, why: (language) => troubleInWindow(error, language) });
    this.#forgetRun();
  }

  /** A program hears of everything at once, where a person is spared what passes or has been said. */
  get #isForProgram(): boolean {
    const { alert } = this.#options.settings();
    return !alert || formatOf(alert) === 'json';
  }

  #call(about: 'stuck' | 'lost', afterMs: number, compose: (isRetry: boolean) => Message | undefined): void {
    if (this.#calls.has(about)) return;
    const call: Call = { cancel: () => undefined, isMade: false };
    const make = async (isRetry: boolean): Promise<void> => {
      call.isMade = true;
      const message = compose(isRetry);
      if (message && !isRetry) this.#options.onCall?.();
      const failure = message && (await this.#send(message));
      if (failure?.code !== 'unreached' || this.#calls.get(about) !== call) return;
      call.isMade = false;
      call.cancel = after(this.#clock, RETRY_MS, () => make(true));
    };
    this.#calls.set(about, call);
    if (afterMs === 0) void make(false);
    else call.cancel = after(this.#clock, afterMs, () => make(false));
  }

  #drop(about: 'stuck' | 'lost'): void {
    this.#calls.get(about)?.cancel();
    this.#calls.delete(about);
  }

  #forgetRun(): void {
    for (const about of this.#calls.keys()) this.#drop(about);
    this.#told.clear();
    this.#run = new RunStanding({}, this.#clock);
  }

  #asJson(event: BotEvent): object {
    return eventAsJson(event, this.#bot.facts.maker);
  }

  /** One after the other, so that they arrive in order. */
  async #send({ title, event, why }: Message): Promise<AlertFailure | undefined> {
    const { alert: target, language } = this.#options.settings();
    if (!target) return undefined;
    const [text, { facts, serial }] = [alertText[language], this.#bot];
    // The end of the serial tells two phones of one model apart.
    const phone = `${makerAndModel(facts)} (${serial.length > 6 ? `…${serial.slice(-4)}` : serial})`;
    const alert = {
      title: text[title](this.#run.gameLevel),
      body: `${text.phone(phone, this.#run.levels)}\n${why(language)}`,
      event,
    };
    const sending = this.#sending.then(() => sendAlert(target, alert));
    this.#sending = sending;
    const failure = await offThread(this.#clock, sending);
    this.#options.onSent(failure);
    return failure;
  }
}
