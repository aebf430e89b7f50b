import type { ScreenPoint, Size } from '../../device/frame.js';
import type { Button } from '../../profiles/match-screen.js';
import type { Cell } from '../../puzzle/board.js';
import type { MatchContext, ScreenScene } from '../../screens/match.js';
import type { Reading } from '../../screens/read-unknown.js';
import type { Lattice } from '../../vision/lattice.js';
import type { BoardFound, Refusal } from '../../vision/reading.js';
import type { Hold } from '../events.js';
import type { Puzzle } from './puzzle.js';

/** A board, where it lies on the screen, and what was drawn on it. */
export interface PlacedBoard extends Puzzle {
  readonly lattice: Lattice;
  readonly colours?: BoardFound['colours'];
  /** Between tile and background; it rises while a board fades in. */
  readonly contrast: number;
  /** From the start to the head. */
  readonly drawn: readonly Cell[];
  /** A whole solution. It begins with `drawn` unless the line is a dead end. */
  readonly path: readonly Cell[];
}

export interface BoardScene extends PlacedBoard {
  readonly kind: 'board';
  /** Absent when the surroundings match no profile. */
  readonly game?: string;
  readonly deadEnd: boolean;
  readonly solveMs: number;
  /** Only colours tell the start from the goal, so they may be the other way round. */
  readonly endsUnsure?: boolean;
  readonly fadesIn: boolean;
  /** The game's own buttons or backdrop show around it, undimmed. */
  readonly framed: boolean;
  readonly restart?: Button;
  /** The user's calibration of this game and resolution no longer describes the screen. */
  readonly misfit?: boolean;
}

/** A level whose line shows no sign of which end is the start. */
export interface UnclearLineScene {
  readonly kind: 'unclear-line';
  readonly game: string;
  readonly ends: readonly ScreenPoint[];
  readonly restart?: Button;
  readonly refusal: Refusal;
}

/** What one frame shows. */
export type Scene =
  | BoardScene
  | ScreenScene
  | UnclearLineScene
  /** With `butGoal`, the goal looks as it did, which it may also do once the line has reached it. */
  | { readonly kind: 'filled'; readonly butGoal?: boolean }
  | {
      readonly kind: 'unknown';
      readonly refusal?: Refusal;
      /** A level is in plain view, but its board has no path. */
      readonly noPath?: boolean;
    }
  | { readonly kind: 'blank'; readonly why: 'black' | 'empty' | 'corrupt' };

/** One frame and the phone's status, put into plain data. */
export interface Look {
  /** The looks before it may not have shown the truth. */
  readonly followsDoubt?: true;
  readonly kind: 'look';
  readonly capturedAtMs: number;
  readonly nowMs: number;
  readonly scene: Scene;
  /** Equal in two looks when nothing in the picture has moved. */
  readonly fingerprint: number;
  /** How long the picture as a whole has stood, whatever sparkles on it. */
  readonly settledMs?: number;
  /** The latest reading since the last touch. */
  readonly reading?: Reading | 'pending';
  /** A full-screen advert is running. */
  readonly inAdvert?: boolean;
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

export const readingOf = ({ reading }: Look): Reading | undefined =>
  reading === 'pending' ? undefined : reading;

export interface KnownLevel extends PlacedBoard {
  /** When the frame was captured that later ones are compared with. */
  readonly seenAtMs: number;
  /** How many tiles of the path a finger has been sent over. */
  readonly reach: number;
}

/** What the run so far says about the next frame. */
export interface Hints extends MatchContext {
  /** Where no profile knows the game: the one among whose examples this run's won boards are. */
  readonly winsKeptAs?: string;
  /** The level in hand, or the one just won while it may still stand. */
  readonly level?: KnownLevel;
  /** The picture is on its way from one screen to the next. */
  readonly passing?: boolean;
  /** The last level was drawn to its end, so "next" skips nothing. */
  readonly afterWin?: boolean;
  readonly inAdvert?: boolean;
  /** A moment ago much the same picture had no board, for this reason. */
  readonly noBoard?: Refusal;
  /** The button that the last look showed, which has had its checks. */
  readonly checked?: Button;
}
