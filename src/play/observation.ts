import type { Activity } from '../device/device.js';
import type { DeviceErrorCode } from '../device/device-error.js';
import type { Size } from '../device/frame.js';
import type { Button } from '../profiles/match-screen.js';
import type { ScreenRule } from '../profiles/schema.js';
import type { Cell } from '../puzzle/board.js';
import type { Lattice } from '../vision/lattice.js';
import type { BoardFound, Refusal } from '../vision/reading.js';

/** A board and where it lies on the screen. */
export interface PlacedBoard {
  readonly rows: readonly string[];
  readonly lattice: Lattice;
  readonly colours?: BoardFound['colours'];
}

export interface BoardSight extends PlacedBoard {
  readonly kind: 'board';
  /** Absent when the surroundings match no profile. */
  readonly game?: string;
  /** From the start to the head. */
  readonly drawn: readonly Cell[];
  /** A whole solution. It begins with `drawn` unless the line is a dead end. */
  readonly path: readonly Cell[];
  readonly deadEnd: boolean;
  readonly solveMs: number;
  /** Between tile and background; it rises while a board fades in. */
  readonly contrast: number;
  readonly fadesIn: boolean;
  /** The game's own buttons or backdrop show around it, undimmed. */
  readonly framed: boolean;
  readonly restart?: Button;
  /** The user's calibration of this game and resolution no longer describes the screen. */
  readonly misfit?: boolean;
}

export interface ScreenSight extends Pick<ScreenRule, 'name' | 'action' | 'won' | 'announcedBy' | 'after'> {
  readonly kind: 'screen';
  readonly game: string;
  /** A tile that serves as a button has no colour to keep. */
  readonly button: Omit<Button, 'colour'> & Partial<Button>;
}

export type Sight =
  | BoardSight
  | ScreenSight
  | { readonly kind: 'filled' }
  | {
      readonly kind: 'unknown';
      readonly refusal?: Refusal;
      /** A level is in plain view, but its board has no path. */
      readonly noPath?: boolean;
    }
  | { readonly kind: 'blank'; readonly why: 'black' | 'empty' | 'corrupt' };

/** Why nothing may be touched, whatever the frame shows. */
export type Blocker =
  | { readonly kind: 'asleep' | 'locked' | 'shade' }
  | { readonly kind: 'other-app'; readonly activity: Activity };

export interface Look {
  readonly kind: 'look';
  readonly capturedAtMs: number;
  readonly nowMs: number;
  readonly sight: Sight;
  /** Equal in two looks when the picture has not changed at all. */
  readonly fingerprint: number;
  readonly frame?: Size;
  readonly blocker?: Blocker;
  /** What the phone did not report. */
  readonly unreported: readonly ('app' | 'screen' | 'lock')[];
}

/** How a stroke or tap ended. `complete` is false when the guard stopped it. */
export interface Touched {
  readonly kind: 'touched';
  readonly startedAtMs: number;
  readonly nowMs: number;
  readonly complete: boolean;
  /** A finger went down. */
  readonly began: boolean;
}

export interface Failure {
  readonly code: DeviceErrorCode;
  readonly detail: string;
}

/** Everything that `step` learns, time included. */
export type Observation =
  | Look
  | Touched
  | ({ readonly kind: 'touch-failed' | 'link-lost'; readonly nowMs: number } & Failure)
  | { readonly kind: 'reconnected'; readonly nowMs: number };
