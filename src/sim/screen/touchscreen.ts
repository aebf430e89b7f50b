import { EventEmitter } from 'node:events';
import type { ScreenPoint } from '../../device/frame.js';
import type { Stage } from '../paint/stage.js';
import type { Timeline } from '../timeline.js';
import type { Landing, Surface, TouchEvent } from './surface.js';
import type { Windows } from './windows.js';

export type TouchSource = 'motionevent' | 'tap' | 'monkey' | 'hand';

/** One finger-down. Its point is in the display's pixels. */
export interface Touch extends Landing {
  readonly timeMs: number;
  readonly point: ScreenPoint;
  readonly source: TouchSource;
}

export interface Move {
  readonly timeMs: number;
  readonly point: ScreenPoint;
  /** Which move of its gesture this is, from 1. */
  readonly count: number;
}

export interface TouchscreenEvents {
  down: [Touch];
  move: [Move];
  up: [Omit<Move, 'count'>];
}

/** The parts of the phone that a touch reaches. */
interface Surroundings {
  readonly android: number;
  readonly stage: Stage;
  readonly timeline: Timeline;
  readonly windows: Windows;
}

/** The back gesture's 24 dp, as a share of a 411 dp wide screen. */
const BACK_INSET = 24 / 411;

const backGesture: Pick<Surface, 'down'> = {
  down: () => ({ screen: 'system', target: 'back-gesture', wrong: true }),
};

/** Hands each gesture to the window that got its finger-down. */
export class Touchscreen extends EventEmitter<TouchscreenEvents> {
  readonly #system: Surroundings;
  #finger: { point: ScreenPoint; moves: number; owner?: Pick<Surface, 'down' | 'follow'> } | undefined;

  constructor(system: Surroundings) {
    super();
    this.#system = system;
  }

  get fingerDown(): boolean {
    return this.#finger !== undefined;
  }

  /** False when the event was dropped because no finger is down. */
  inject(action: TouchEvent['action'], point: ScreenPoint, source: TouchSource): boolean {
    const { windows, timeline } = this.#system;
    windows.noteUse();
    if (action === 'down') {
      this.#press(point, source);
      return true;
    }
    const finger = this.#finger;
    if (!finger) return false;
    finger.point = point;
    if (action !== 'move') this.#finger = undefined;
    finger.owner?.follow?.(this.#event(action, point));
    if (action === 'move') this.emit('move', { timeMs: timeline.nowMs, point, count: ++finger.moves });
    else this.emit('up', { timeMs: timeline.nowMs, point });
    return true;
  }

  /** The finger stays down, but nobody hears the rest of its gesture. */
  cancelIfCovered(): void {
    if (this.#finger?.owner !== this.#system.windows.beneath()) this.#cancel();
  }

  #cancel(): void {
    const finger = this.#finger;
    if (!finger?.owner) return;
    finger.owner.follow?.(this.#event('cancel', finger.point));
    finger.owner = undefined;
  }

  #press(point: ScreenPoint, source: TouchSource): void {
    const { windows, timeline, stage, android } = this.#system;
    this.#cancel();
    const { width, height } = stage.display;
    const atEdge = Math.min(point.x, width - point.x) < Math.min(width, height) * BACK_INSET;
    const owner = android >= 10 && atEdge ? backGesture : windows.top;
    this.#finger = { point, moves: 0, owner };
    this.emit('down', { ...owner.down(this.#event('down', point)), timeMs: timeline.nowMs, point, source });
  }

  #event(action: TouchEvent['action'], point: ScreenPoint): TouchEvent {
    return { action, point: this.#system.stage.fromDisplay(point), timeMs: this.#system.timeline.nowMs };
  }
}
