import type { Clock } from '../../device/clock.js';
import type { Hold, Stop } from '../../play/events.js';
import type { Look } from '../../play/observe/look.js';
import { LevelLog } from '../../report/summary.js';
import type { BotEvent } from '../events.js';
import type { PlayOptions } from '../options.js';
import { progressOf } from '../play/progress.js';

export type Goal = Pick<PlayOptions, 'levels' | 'minutes' | 'until'>;

export interface ClearedLevel {
  readonly level: number;
  readonly gameLevel?: number;
  readonly tiles: number;
  readonly totalMs: number;
}

const RECENT_LEVELS = 5;

/** How one run stands, for a client that may join it at any moment. */
export class RunStanding {
  levels = 0;
  game?: { readonly name: string; readonly title?: string };
  gameLevel?: number;
  recent: readonly ClearedLevel[] = [];
  hold?: Hold;
  stop?: Stop;
  /** What kept the run from starting, or broke it off. */
  failure?: unknown;
  /** The phone still has settings of the run's. */
  leftChanged?: BotEvent;
  readonly goal: Goal;
  readonly #clock: Clock;
  readonly #log = new LevelLog();
  readonly #startedAtMs: number;
  #endedAtMs?: number;

  constructor(goal: Goal, clock: Clock) {
    this.goal = goal;
    this.#clock = clock;
    this.#startedAtMs = clock.now();
  }

  get elapsedMs(): number {
    return (this.#endedAtMs ?? this.#clock.now()) - this.#startedAtMs;
  }

  get levelMs(): number | undefined {
    return this.#log.figures.levelMs;
  }

  /** The time left is known once a level has been timed, or where the goal is a time. */
  get progress(): { share: number; leftMs?: number } | undefined {
    const { goal, levels, elapsedMs } = this;
    const progress = progressOf(goal, { levels, elapsedMs, ...this.#log.figures });
    const isTimed = levels > 0 || goal.minutes !== undefined;
    return progress && { share: progress.share, leftMs: isTimed ? progress.leftMs : undefined };
  }

  note(event: BotEvent): void {
    if (event.event === 'resumed') this.hold = undefined;
    if (event.event === 'paused') this.hold = event.hold;
    if (event.event === 'game') this.game = { name: event.game, title: event.title };
    if (event.event === 'left-changed') this.leftChanged = event;
    if (event.event === 'summary') this.stop = event;
    if (event.event === 'board') {
      const won = this.recent[0]?.gameLevel;
      // The number is read while the line is drawn; until then it is the one after the last.
      this.gameLevel = event.gameLevel ?? (won === undefined ? undefined : won + 1);
    }
    if (event.event !== 'level') return;
    const { level, gameLevel, path, totalMs } = event;
    this.#log.note(event);
    this.levels = level;
    this.gameLevel = gameLevel;
    this.recent = [{ level, gameLevel, tiles: path.length, totalMs }, ...this.recent].slice(0, RECENT_LEVELS);
  }

  noteLook({ gameLevel, reading }: Look): void {
    this.gameLevel = gameLevel ?? this.gameLevel;
    // One unknown screen can follow another within a pause.
    if (this.hold?.kind === 'unknown-screen' && typeof reading === 'object')
      this.hold = {
        ...this.hold,
        words: reading.words,
        doubt: reading.doubt ?? this.hold.doubt,
        guess: reading.guess,
      };
  }

  end(): void {
    this.#endedAtMs = this.#clock.now();
    this.hold = undefined;
  }
}
