import type { ScreenBox, ScreenPoint } from '../device/frame.js';

export interface ReadingContext {
  /** A level was just seen to be won, so "next" skips nothing. */
  readonly afterWin: boolean;
  /** The game's number for the last level cleared. */
  readonly lastLevel?: number;
  /** The user's own labels for "next level". */
  readonly nextLabels?: readonly string[];
}

export interface Press {
  readonly point: ScreenPoint;
  /** The button or mark, around the point. */
  readonly box: ScreenBox;
  /** Its writing. A × has none. */
  readonly labelBox?: ScreenBox;
  readonly action: 'next' | 'close';
  /** The label, '×' or the level's number. */
  readonly why: string;
  /** The screen's other wording, where the same button under other words might not be safe. */
  readonly wordingBoxes?: readonly ScreenBox[];
}

/** Why nothing is pressed. docs/reading.md describes each. */
export type Doubt =
  | 'none'
  | 'several'
  | 'forbidden'
  | 'offer'
  | 'payment'
  | 'permission'
  | 'not-after-win'
  | 'dimmed'
  | 'locked';

export interface Verdict {
  readonly screen: 'level' | 'won' | 'popup' | 'chooser' | 'finished' | 'unknown';
  readonly gameLevel?: number;
  readonly levelBox?: ScreenBox;
  readonly press?: Press;
  /** Every line that was read, in reading order. */
  readonly words: string[];
  readonly doubt?: Doubt;
}

export type Decision = Pick<Verdict, 'screen' | 'press' | 'doubt'>;
