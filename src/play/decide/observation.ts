import type { Failure } from '../events.js';
import type { Look } from '../observe/look.js';

/** How a stroke or tap ended. `complete` is false when the guard stopped it. */
export interface Touched {
  readonly kind: 'touched';
  readonly startedAtMs: number;
  readonly nowMs: number;
  readonly complete: boolean;
  /** A finger went down. */
  readonly began: boolean;
  /** For a watched stroke: the longest line seen under the finger, and what became of a full one there. */
  readonly watched?: { readonly drawn: number; readonly stoodFilled: boolean; readonly movedOn: boolean };
}

/** Everything that `step` learns, time included. */
export type Observation =
  | Look
  | Touched
  | ({ readonly kind: 'touch-failed' | 'link-lost'; readonly nowMs: number } & Failure)
  | { readonly kind: 'read'; readonly nowMs: number; readonly gameLevel?: number }
  | { readonly kind: 'reconnected'; readonly nowMs: number };
