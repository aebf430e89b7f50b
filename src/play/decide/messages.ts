// What passes between `step` and the world.
import type { TouchMethod } from '../../device/device.js';
import type { ScreenPoint } from '../../device/frame.js';
import type { ReadingContext } from '../../words/index.js';
import type { Failure, Stop } from '../events.js';
import type { FrameRequest } from '../frames/source.js';
import type { Look } from '../observe/look.js';

/** The finger went back in mid-stroke, over so many tiles in all. `gain` is the longest stretch that the game followed. */
export interface Steered {
  readonly repeated: number;
  readonly gain: number;
}

/** How a stroke or tap ended. `complete` is false when the guard stopped it. */
export interface Touched {
  readonly kind: 'touched';
  /** Without the time that the finger lingered to be watched. */
  readonly tookMs: number;
  readonly nowMs: number;
  readonly complete: boolean;
  /** A finger went down. */
  readonly began: boolean;
  /** The age of the frame behind it as it was sent, for the journal. */
  readonly blindMs?: number;
  /** For a watched stroke: the length of the line in each look under the finger, or 0 where it showed no line. */
  readonly watched?: readonly number[];
  readonly steered?: Steered;
}

/** Everything that `step` learns, time included. */
export type Observation =
  | Look
  | Touched
  | ({
      readonly kind: 'touch-failed' | 'link-lost';
      readonly nowMs: number;
      readonly patient?: boolean;
    } & Failure)
  | {
      readonly kind: 'read';
      readonly what: 'number' | 'restart' | 'advert';
      readonly nowMs: number;
      readonly gameLevel?: number;
      readonly isAdvert?: boolean;
    }
  | { readonly kind: 'reconnected'; readonly nowMs: number };

export interface TouchAction {
  readonly kind: 'draw' | 'press';
  readonly atMs: number;
  readonly method: TouchMethod;
  /** One finger-down, through all of these. A press has one. */
  readonly centres: readonly ScreenPoint[];
  readonly paceMs: number;
  /** Keep the finger on the last tile for a look and this much more, and look meanwhile. */
  readonly watch?: { readonly lingerMs: number; readonly throughout: boolean };
  /** Where there is a stream, go back to the head as soon as the game drops a tile. */
  readonly steers?: boolean;
  /** When its target first showed, if that is what the touch before it was to bring about. */
  readonly seenAtMs?: number;
}

export type Action =
  /** With `read`, the screen that the last look showed is read meanwhile. */
  | ({ readonly kind: 'look'; readonly read?: ReadingContext } & FrameRequest)
  | { readonly kind: 'read'; readonly what: 'number' | 'restart' | 'advert' }
  | TouchAction
  | { readonly kind: 'reconnect'; readonly atMs: number }
  | { readonly kind: 'stop'; readonly stop: Stop };

export const stopWith = (stop: Stop): Action => ({ kind: 'stop', stop });
