import type { ScreenPoint, Size } from '../../device/frame.js';
import type { Button } from '../../profiles/match-screen.js';
import type { ScreenRule } from '../../profiles/schema.js';
import type { Cell } from '../../puzzle/board.js';
import type { Lattice } from '../../vision/lattice.js';
import type { BoardFound, Refusal } from '../../vision/reading.js';
import type { Hold } from '../events.js';

/** A board and where it lies on the screen. */
export interface PlacedBoard {
  readonly rows: readonly string[];
  readonly lattice: Lattice;
  readonly colours?: BoardFound['colours'];
}

export interface BoardScene extends PlacedBoard {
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

export interface ScreenScene extends Pick<ScreenRule, 'name' | 'action' | 'won' | 'announcedBy' | 'after'> {
  readonly kind: 'screen';
  readonly game: string;
  readonly button: Button;
}

/** A level whose line shows no sign of which end is the start. */
export interface TangleScene {
  readonly kind: 'tangle';
  readonly game: string;
  readonly ends: readonly ScreenPoint[];
  readonly restart?: Button;
  readonly refusal: Refusal;
}

/** What one frame shows. */
export type Scene =
  | BoardScene
  | ScreenScene
  | TangleScene
  | { readonly kind: 'filled' }
  | {
      readonly kind: 'unknown';
      readonly refusal?: Refusal;
      /** A level is in plain view, but its board has no path. */
      readonly noPath?: boolean;
    }
  | { readonly kind: 'blank'; readonly why: 'black' | 'empty' | 'corrupt' };

/** One frame and the phone's status, put into plain data. */
export interface Look {
  readonly kind: 'look';
  readonly capturedAtMs: number;
  readonly nowMs: number;
  readonly scene: Scene;
  /** Equal in two looks when the picture has not changed at all. */
  readonly fingerprint: number;
  readonly frame?: Size;
  /** Why nothing may be touched, whatever the frame shows. */
  readonly hold?: Hold;
  /** What the phone did not report. */
  readonly unreported: readonly ('app' | 'screen' | 'lock')[];
}

export type LookAt<Shown> = Look & { readonly scene: Shown };

/** A press that a screen with `after` may follow. */
export interface Lead {
  readonly name: string;
  readonly point: ScreenPoint;
  readonly atMs: number;
}

/** What the run so far says about the next frame. */
export interface Hints {
  readonly game?: string;
  /** The board being drawn on. */
  readonly known?: PlacedBoard;
  readonly lead?: Lead;
}
