import type { TouchMethod, TouchPoint } from '../device/device.js';
import { cellCentre } from '../vision/lattice.js';
import type { Hold } from './events.js';
import type { Seen } from './eyes.js';
import { guardedTouch, type Senses } from './guarded-touch.js';
import type { BoardSight } from './observation.js';
import { planDrag, planTap } from './plan-stroke.js';
import { holdOf } from './step.js';

/** The level went out of reach, or its line could not be cleared. */
export class LevelLost extends Error {
  constructor(readonly hold: Hold) {
    super(hold.kind);
  }
}

export interface Trial {
  /** The game drew exactly the tiles that the finger crossed. */
  readonly followed: boolean;
  /** The game drew anything at all. */
  readonly answered: boolean;
  readonly tiles: number;
  readonly msPerTile: number;
}

/** How long the game gets to show a touch. */
const SHOW_MS = 600;
const CLEAR_MS = 2000;
const LOOK_GAP_MS = 50;
const MOST_ATTEMPTS = 3;

/** Draws part of a level's path, checks the screen and clears the line again. It never finishes the level. */
export class TestStrokes {
  readonly #senses: Senses;
  readonly #board: BoardSight;
  #seen: Seen;

  constructor(senses: Senses, seen: Seen, board: BoardSight) {
    this.#senses = senses;
    this.#seen = seen;
    this.#board = board;
  }

  /** The most tiles that a test can cross. */
  get longest(): number {
    return this.#board.path.length - 1;
  }

  async try(method: TouchMethod, paceMs: number, mostTiles: number): Promise<Trial> {
    if (!(await this.clear(method))) return { followed: false, answered: false, tiles: 0, msPerTile: 0 };
    const cells = this.#board.path.slice(0, Math.min(mostTiles, this.longest));
    const centres = cells.map((cell) => cellCentre(this.#board.lattice, cell));
    const tookMs = await this.#touch(method, planDrag(centres, paceMs));
    const isDrawn = ({ drawn }: BoardSight): boolean => drawn.join() === cells.join();
    const sight = await this.#watch(isDrawn, SHOW_MS);
    return {
      followed: isDrawn(sight),
      answered: sight.drawn.length > 1,
      tiles: cells.length,
      msPerTile: tookMs / cells.length,
    };
  }

  /** By restart where there is one, or else by touching the start tile. Returns whether the board is fresh. */
  async clear(method: TouchMethod): Promise<boolean> {
    const isFresh = ({ drawn }: BoardSight): boolean => drawn.length === 1;
    const { sight } = this.#seen.look;
    if (sight.kind === 'board' && isFresh(sight)) return true;
    const { lattice, path } = this.#board;
    const restart = sight.kind === 'board' && sight.restart ? [sight.restart.point] : [];
    for (const point of [...restart, cellCentre(lattice, path[0])]) {
      // A game that follows only a slow drag needs a slow tap on a tile too.
      await this.#touch(method, restart.includes(point) ? planTap(point) : planDrag([point], SHOW_MS / 2));
      if (isFresh(await this.#watch(isFresh, CLEAR_MS))) return true;
    }
    return false;
  }

  /** The guard also refuses a frame that a hiccup has made stale, so a refusal gets new looks. */
  async #touch(method: TouchMethod, points: readonly TouchPoint[]): Promise<number> {
    for (let attempt = 1; ; attempt++) {
      const { complete, startedAtMs, nowMs } = await guardedTouch(this.#senses, this.#seen, {
        method,
        points,
      });
      if (complete) return nowMs - startedAtMs;
      if (attempt === MOST_ATTEMPTS) throw new LevelLost({ kind: 'not-ready' });
      await this.#watch(() => true, 0);
    }
  }

  /** The board as soon as it is as wanted, or else as it is when the time is up. */
  async #watch(isWanted: (sight: BoardSight) => boolean, forMs: number): Promise<BoardSight> {
    const { clock, signal } = this.#senses;
    const sinceMs = clock.now();
    for (;;) {
      await clock.sleep(LOOK_GAP_MS, signal);
      const { look } = await this.#look();
      const waitedMs = look.capturedAtMs - sinceMs;
      const { sight, blocker } = look;
      if (sight.kind === 'board' && !blocker && (isWanted(sight) || waitedMs >= forMs)) return sight;
      if (waitedMs >= 2 * CLEAR_MS) throw new LevelLost(holdOf(look) ?? { kind: 'not-ready' });
    }
  }

  async #look(): Promise<Seen> {
    this.#seen = await this.#senses.eyes.look(
      { game: this.#board.game, known: this.#board },
      this.#senses.signal,
    );
    return this.#seen;
  }
}
