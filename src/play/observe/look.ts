import type { z } from 'zod';
import type { ScreenPoint, Size } from '../../device/frame.js';
import type { Button } from '../../profiles/match-screen.js';
import type { ScreenRule } from '../../profiles/schema.js';
import type { Cell } from '../../puzzle/board.js';
import type { BoardLook } from '../../vision/board-look.js';
import type { Lattice } from '../../vision/lattice.js';
import type { BoardFound, Refusal } from '../../vision/reading.js';
import type { Hold, readingSchema } from '../events.js';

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
  /** Only colours tell the start from the goal, so they may be the other way round. */
  readonly endsUnsure?: boolean;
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
  /** Absent for a screen that was read, in a game that no profile matches. */
  readonly game?: string;
  readonly button: Button;
  /** Set for a screen that is known by reading. It tells apart buttons with one label. */
  readonly readAs?: string;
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
  | { readonly kind: 'filled'; readonly butGoal?: boolean }
  | {
      readonly kind: 'unknown';
      readonly refusal?: Refusal;
      /** A level is in plain view, but its board has no path. */
      readonly noPath?: boolean;
    }
  | { readonly kind: 'blank'; readonly why: 'black' | 'empty' | 'corrupt' };

export interface Reading extends z.output<typeof readingSchema> {
  /** The screen's words say that a level is won, or that none are left. */
  readonly proves?: 'win' | 'end';
}

/** One frame and the phone's status, put into plain data. */
export interface Look {
  readonly kind: 'look';
  readonly capturedAtMs: number;
  readonly nowMs: number;
  readonly scene: Scene;
  /** Equal in two looks when nothing in the picture has moved. */
  readonly fingerprint: number;
  /** How long the picture as a whole has stood, whatever sparkles on it. */
  readonly settledMs?: number;
  readonly reading?: Reading | 'pending';
  /** The game's own number for the level in hand. */
  readonly gameLevel?: number;
  /** Words can't be read on this computer. */
  readonly readerFailed?: boolean;
  /** Somebody is there to help, so a stuck run waits for them. */
  readonly patient?: boolean;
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
  /** The middle of the button. */
  readonly point: ScreenPoint;
  /** Of the frame. A rotation changes it, and moves the button. */
  readonly width?: number;
  readonly atMs: number;
}

/** What the run so far says about the next frame. */
export interface Hints {
  readonly game?: string;
  /** The board being drawn on. */
  readonly known?: PlacedBoard & { readonly path?: readonly Cell[] };
  /** What this game's cells were seen, or said, to look like. */
  readonly cells?: BoardLook;
  /** Where the ends are in doubt, a drag has shown that the likelier start is the goal. */
  readonly swapEnds?: boolean;
  readonly lead?: Lead;
  /** The last level was drawn to its end, so "next" skips nothing. */
  readonly afterWin?: boolean;
  /** A button has been on its way for so long that something must be lying on its sign. */
  readonly signHidden?: boolean;
  /** A moment ago much the same picture had no board, for this reason. */
  readonly noBoard?: Refusal;
  /** The button that the last look showed, which has had its checks. */
  readonly checked?: Button;
  /** Screens whose buttons are not to be pressed, by `keyOf`. */
  readonly skip?: readonly string[];
}

export const keyOf = ({ name, readAs }: Pick<ScreenScene, 'name' | 'readAs'>): string => readAs ?? name;
