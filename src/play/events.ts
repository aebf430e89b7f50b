import type { Activity, TouchMethod } from '../device/device.js';
import type { Cell } from '../puzzle/board.js';
import type { Refusal } from '../vision/reading.js';
import type { Failure } from './observation.js';

/** What keeps the bot from playing for now. */
export type Hold =
  | { readonly kind: 'asleep' | 'locked' | 'shade' | 'black' | 'empty' | 'corrupt' | 'not-ready' | 'no-path' }
  | { readonly kind: 'other-app' | 'board-in-other-app'; readonly activity: Activity }
  | { readonly kind: 'unknown-screen'; readonly refusal?: Refusal };

export type Stop =
  | { readonly reason: 'levels' | 'minutes' | 'dry-run' | 'interrupted' | 'same-board' | 'stuck-board' }
  | { readonly reason: 'end-screen' | 'dead-button' | 'no-board'; readonly screen: string }
  | { readonly reason: 'held'; readonly hold: Hold }
  | { readonly reason: 'touches-ignored' }
  | { readonly reason: 'device'; readonly failure: Failure };

interface SolvedBoard {
  readonly board: readonly string[];
  readonly path: readonly Cell[];
  readonly solveMs: number;
}

export type PlayEvent =
  | { readonly event: 'game'; readonly game: string }
  | ({ readonly event: 'board'; readonly points: readonly (readonly [x: number, y: number])[] } & SolvedBoard)
  | ({
      readonly event: 'level';
      /** Counted from 1 in this run. */
      readonly level: number;
      readonly strokes: number;
      readonly strokeMs: number;
      /** Since the win before, or the start. */
      readonly totalMs: number;
    } & SolvedBoard)
  | { readonly event: 'pressed'; readonly screen: string }
  | { readonly event: 'paused'; readonly hold: Hold }
  | { readonly event: 'resumed' | 'reconnected' }
  | { readonly event: 'disconnected'; readonly failure: Failure }
  | { readonly event: 'missed'; readonly drawn: number; readonly tiles: number; readonly paceMs: number }
  | { readonly event: 'touch-method'; readonly method: TouchMethod; readonly failure?: Failure }
  | { readonly event: 'warning'; readonly about: 'app' | 'screen' | 'lock' | 'calibration' };
