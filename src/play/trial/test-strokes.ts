import type { TouchMethod, TouchPoint } from '../../device/device.js';
import { cellCentre } from '../../vision/lattice.js';
import type { Touched } from '../decide/observation.js';
import type { Hold } from '../events.js';
import { holdOf } from '../guard.js';
import { guardedTouch, watchedTouch } from '../guarded-touch.js';
import type { BoardScene } from '../observe/look.js';
import type { Observer, Snapshot } from '../observe/observer.js';
import { planDrag, planTap } from '../plan-stroke.js';
import { CLEARING_PACE_MS, waysToClear } from '../ways-to-clear.js';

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
  readonly #observer: Observer;
  readonly #board: BoardScene;
  #snapshot: Snapshot;
  #lineStays = false;
  #clearedBy?: string;

  constructor(observer: Observer, snapshot: Snapshot, board: BoardScene) {
    this.#observer = observer;
    this.#snapshot = snapshot;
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
    // Until a line has been seen to outlast the lift, it is looked for under the finger.
    const lingerMs = this.#lineStays ? 0 : SHOW_MS;
    const { startedAtMs, nowMs, watched } = await this.#touch(
      method,
      planDrag(centres, paceMs, lingerMs),
      lingerMs > 0,
    );
    const isDrawn = ({ drawn }: BoardScene): boolean => drawn.join() === cells.join();
    const scene = await this.#watch(isDrawn, SHOW_MS);
    this.#lineStays ||= scene.drawn.length > 1;
    const underFinger = scene.drawn.length === 1 ? (watched?.drawn ?? 0) : 0;
    return {
      followed: isDrawn(scene) || underFinger === cells.length,
      answered: scene.drawn.length > 1 || underFinger > 1,
      tiles: cells.length,
      msPerTile: (nowMs - startedAtMs - lingerMs) / cells.length,
    };
  }

  /** Returns whether the board is fresh. */
  async clear(method: TouchMethod): Promise<boolean> {
    const isFresh = ({ drawn }: BoardScene): boolean => drawn.length === 1;
    const tried: string[] = [];
    for (let scene = this.#scene; !isFresh(scene); scene = await this.#watch(isFresh, CLEAR_MS)) {
      const untried = waysToClear(scene).filter(({ name }) => !tried.includes(name));
      const way = untried.find(({ name }) => name === this.#clearedBy) ?? untried[0];
      if (way) {
        tried.push(way.name);
        this.#clearedBy = way.name;
        await this.#touch(
          method,
          way.onTile ? planDrag(way.points, CLEARING_PACE_MS) : planTap(way.points[0]),
        );
      } else if (!(await this.#searchRestart(tried))) return false;
    }
    return true;
  }

  get #scene(): BoardScene {
    const { scene } = this.#snapshot.look;
    return scene.kind === 'board' ? scene : this.#board;
  }

  async #searchRestart(tried: string[]): Promise<boolean> {
    const { screens } = this.#observer;
    const { frame } = this.#snapshot;
    if (!screens || !frame || tried.includes('search')) return false;
    tried.push('search');
    await screens.searchRestart(frame);
    return true;
  }

  /** The guard also refuses a frame that a hiccup has made stale, so a refusal gets new looks. */
  async #touch(method: TouchMethod, points: readonly TouchPoint[], watch: boolean = false): Promise<Touched> {
    for (let attempt = 1; ; attempt++) {
      const touched = await (watch ? watchedTouch : guardedTouch)(this.#observer, this.#snapshot, {
        method,
        points,
      });
      if (touched.complete) return touched;
      if (attempt === MOST_ATTEMPTS) throw new LevelLost({ kind: 'not-ready' });
      await this.#watch(() => true, 0);
    }
  }

  /** The board as soon as it is as wanted, or else as it is when the time is up. */
  async #watch(isWanted: (scene: BoardScene) => boolean, forMs: number): Promise<BoardScene> {
    const { clock, signal } = this.#observer;
    const sinceMs = clock.now();
    for (;;) {
      await clock.sleep(LOOK_GAP_MS, signal);
      this.#snapshot = await this.#observer.look({ game: this.#board.game, known: this.#board });
      const { look } = this.#snapshot;
      const waitedMs = look.capturedAtMs - sinceMs;
      const { scene, hold } = look;
      if (scene.kind === 'board' && !hold && (isWanted(scene) || waitedMs >= forMs)) return scene;
      if (waitedMs >= 2 * CLEAR_MS) throw new LevelLost(holdOf(look) ?? { kind: 'not-ready' });
    }
  }
}
