// Every touch is an attempt. It has a target, an expectation, a deadline and a budget.
import type { TouchMethod } from '../../device/device.js';
import type { Cell } from '../../puzzle/board.js';
import type { ScreenScene } from '../../screens/match.js';

interface AnyAttempt {
  /** Its budget goes by this name. */
  readonly target: string;
  readonly method: TouchMethod;
  /** How long the game gets to show any effect. A still picture may be a frozen game, and gets longer. */
  readonly deadline: { readonly movingMs: number; readonly stillMs: number };
  /** Set once the finger is up. `underFinger` is the longest line that was seen while it was down. */
  sent?: { readonly tookMs: number; readonly underFinger: number };
  /** What else can be blamed if it comes to nothing. */
  spoiltBy?: 'covered' | 'link' | 'rotated';
}

/** Expects a line of `to` tiles. A test is a few slow tiles, and a trial is calibration's. */
export interface Drawing extends AnyAttempt {
  readonly kind: 'stroke' | 'test' | 'trial';
  readonly before: readonly Cell[];
  readonly to: number;
}

/** Takes a line back, and expects one that can be finished. */
export interface Clearing extends AnyAttempt {
  readonly kind: 'clear';
  /** No cheaper way went untried, so if this one works it is the game's own. */
  readonly isCheapest: boolean;
}

/** Expects another screen. */
export interface Pressing extends AnyAttempt {
  readonly kind: 'press';
  readonly screen: ScreenScene;
  readonly frameWidth?: number;
  /** Another app came to the front straight after it. */
  leftGame?: boolean;
}

export type Attempt = Drawing | Clearing | Pressing;

export const isDrawing = (attempt?: Attempt): attempt is Drawing => attempt !== undefined && 'to' in attempt;
