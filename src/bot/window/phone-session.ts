import { stateError } from '../../adb/choose-phones.js';
import type { PhoneFacts } from '../../adb/phone-facts.js';
import type { ListedPhone } from '../../device/adb-server.js';
import { DeviceError } from '../../device/device-error.js';
import type { Hold } from '../../play/events.js';
import { holdOf } from '../../play/guard.js';
import type { Look } from '../../play/observe/look.js';
import { Bot } from '../bot.js';
import { BotError } from '../bot-error.js';
import type { Host } from '../connect/host.js';
import { calibrationKey } from '../connect/phone-keys.js';
import { type Finding, failed } from '../diagnose/finding.js';
import { acceptApp, isChat } from '../games.js';
import { lastRunOn, type PastRun } from '../history/history.js';
import { checked, type PlayOptions } from '../options.js';
import { Lesson } from '../teach/lesson.js';
import { LiveScreen } from './live-screen.js';
import { type SetupStep, stepOfHold, stepOfTrouble } from './readiness.js';
import { type Goal, RunStanding } from './run-standing.js';

type Work = 'connecting' | 'watching' | 'checking' | 'playing';

/** What a session needs from the fleet that it belongs to. */
export interface Surroundings {
  readonly playOptions: Pick<PlayOptions, 'pace' | 'patience'>;
  onChange(): void;
  onBot(bot: Bot): void;
  watchGapMs(): number;
}

/** One listed phone over time: connected when it can be, watched while idle, and played on request. */
export class PhoneSession {
  readonly screen = new LiveScreen();
  /** While the phone answers. */
  bot?: Bot;
  facts?: PhoneFacts;
  /** Why the phone can't be used for now. */
  trouble?: unknown;
  /** The run under way, or else the last. */
  run?: RunStanding;
  /** What an earlier launch last did on this phone. */
  earlierRun?: PastRun;
  /** Why a run can't reach the phone for now. */
  outage?: DeviceError;
  /** What the latest full check found. */
  findings?: readonly Finding[];
  paused = false;
  readonly #around: Surroundings;
  #look?: Look;
  #job?: { readonly work: Work; readonly stopper: AbortController; readonly ended: Promise<void> };
  #touchesLand = false;

  constructor(
    readonly host: Host,
    readonly serial: string,
    around: Surroundings,
  ) {
    this.#around = around;
  }

  /** The same over any cable or network, once the phone has answered. */
  get key(): string | undefined {
    return this.facts && calibrationKey(this.facts, this.serial);
  }

  get activity(): 'idle' | 'checking' | 'playing' | 'stopping' {
    const job = this.#job;
    if (job?.work !== 'playing' && job?.work !== 'checking') return 'idle';
    return job.stopper.signal.aborted ? 'stopping' : job.work;
  }

  /** What keeps the game out of reach. A run tells of it only once it has lasted. */
  get hold(): Hold | undefined {
    const hold = this.activity === 'idle' ? this.#look && holdOf(this.#look) : this.run?.hold;
    // A board in a chat is somebody's screenshot, and no reason to ask whether that is the game.
    return hold?.kind === 'board-in-other-app' && isChat(hold.activity)
      ? { ...hold, kind: 'other-app' }
      : hold;
  }

  /** The first check that has not passed. */
  get step(): SetupStep | undefined {
    const trouble = this.trouble ?? this.outage;
    if (trouble) return stepOfTrouble(trouble);
    if (!this.#look) return this.bot ? 'capture' : 'allowed';
    const step = stepOfHold(this.hold);
    return step === 'touch' && this.#touchesLand ? undefined : step;
  }

  /** Follows the server's list. A run rides out a lost link by itself. */
  follow(listed: ListedPhone | undefined): void {
    const unusable = listed ? stateError(listed) : new DeviceError('phone-not-found', this.serial);
    // A phone that was unplugged may come back unauthorised, which has another remedy.
    if (this.outage) this.outage = unusable ?? this.outage;
    if (this.activity !== 'idle') return;
    const { bot } = this;
    if (unusable || !listed) this.#lose(unusable);
    else if (!this.#job && bot)
      this.#begin('watching', (signal) => bot.watch({ signal, gapMs: this.#around.watchGapMs }));
    else if (!this.#job) this.#begin('connecting', () => this.#connect(listed));
  }

  /** Nobody is looking, so an idle phone is left alone. */
  rest(): void {
    if (this.#job?.work === 'watching') this.#job.stopper.abort();
    if (this.activity === 'idle') this.screen.clear();
  }

  /** Resolves when the phone has been connected to, or could not be. */
  async connected(): Promise<void> {
    if (this.#job?.work === 'connecting') await this.#job.ended;
  }

  /** Asking again, as a second page may, changes nothing. */
  start(goal: Goal, { dim }: Pick<PlayOptions, 'dim'> = {}): void {
    const bot = this.#connectedBot();
    if (this.activity !== 'idle') return;
    const run = new RunStanding(checked(goal), this.host.clock);
    [this.run, this.findings, this.trouble] = [run, undefined, undefined];
    this.#begin('playing', async (signal) => {
      try {
        for await (const event of bot.play({ ...this.#around.playOptions, ...goal, dim, signal })) {
          run.note(event);
          if (event.event === 'disconnected')
            this.outage = new DeviceError(event.failure.code, event.failure.detail);
          if (event.event === 'disconnected') this.screen.clear();
          if (event.event === 'reconnected') this.outage = undefined;
          this.#touchesLand ||= event.event === 'level';
          this.#around.onChange();
        }
      } catch (error) {
        run.failure = error;
      }
      run.end();
      this.outage = undefined;
      this.paused = false;
      bot.pause(false);
    });
  }

  pause(paused: boolean): void {
    if (this.activity !== 'playing') return;
    this.paused = paused;
    this.bot?.pause(paused);
    this.#around.onChange();
  }

  /** Doctor's checks in full, with a test touch. */
  check(): void {
    const bot = this.#connectedBot();
    if (this.activity !== 'idle') return;
    const findings: Finding[] = [];
    this.findings = findings;
    this.#begin('checking', async (signal) => {
      try {
        for await (const found of bot.diagnose({ signal })) {
          findings.push(found);
          this.#touchesLand ||= found.check === 'touch' && found.status === 'ok';
          this.#around.onChange();
        }
      } catch (error) {
        if (!signal.aborted) findings.push(failed('phone', error));
      }
    });
  }

  /** Resolves once the finger is up and the phone is as it was found. */
  async stop(): Promise<void> {
    this.#job?.stopper.abort();
    this.#around.onChange();
    await this.#job?.ended;
  }

  /** The app that shows a board counts as a game from now on. */
  acceptApp(): void {
    const { hold } = this;
    if (hold?.kind !== 'board-in-other-app') return;
    acceptApp(this.host, hold.activity);
    this.bot?.takeUpLessons();
  }

  /** A lesson on a picture that was handed out, or else on what the phone shows now. */
  async lesson(pictureId?: number): Promise<Lesson> {
    const screen = await this.#connectedBot().screen();
    const frame = pictureId === undefined ? screen.frame : this.screen.frameOf(pictureId);
    if (!frame) throw new BotError({ code: 'screen-changed' });
    const played = this.activity === 'playing' ? this.run?.game?.name : undefined;
    const { hold } = this;
    const isCovered = hold?.kind === 'unknown-screen' && hold.refusal?.code === 'covered';
    return Lesson.on(this.host, { ...screen, frame, isCovered, gameNames: played ? [played] : undefined });
  }

  #connectedBot(): Bot {
    if (this.bot) return this.bot;
    throw this.trouble ?? new DeviceError('phone-not-found', this.serial);
  }

  async #connect(listed: ListedPhone): Promise<void> {
    const bot = await Bot.connect(this.host, listed);
    bot.on('look', (look, frame) => {
      if (this.bot !== bot) return;
      [this.#look, this.trouble] = [look, undefined];
      this.screen.note(look, frame);
      if (this.activity === 'playing') this.run?.noteLook(look);
      this.#around.onChange();
    });
    this.#around.onBot(bot);
    [this.bot, this.facts, this.trouble] = [bot, bot.facts, undefined];
    if (!this.run) this.earlierRun = lastRunOn(this.host.store, calibrationKey(bot.facts, this.serial));
  }

  /** What comes back under the serial may be another emulator, so it is connected to afresh. */
  #lose(trouble: unknown): void {
    this.rest();
    [this.bot, this.#look, this.trouble] = [undefined, undefined, trouble];
  }

  /** Ends the watch first, since a phone does one job at a time. */
  #begin(work: Work, job: (signal: AbortSignal) => Promise<void>): void {
    const before = this.#job;
    before?.stopper.abort();
    const stopper = new AbortController();
    const ended = Promise.resolve(before?.ended)
      .then(() => job(stopper.signal))
      .catch((error: unknown) => {
        this.trouble = error;
        this.screen.clear();
      })
      .finally(() => {
        if (this.#job?.stopper === stopper) this.#job = undefined;
        this.#around.onChange();
      });
    this.#job = { work, stopper, ended };
    this.#around.onChange();
  }
}
