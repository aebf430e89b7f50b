import type { ScreenBox, ScreenPoint } from '../device/frame.js';

export interface ReadingContext {
  /** A level was just seen to be won, so "next" skips nothing. */
  readonly afterWin: boolean;
  /** The game's number for the last level cleared. */
  readonly lastLevel?: number;
  /** The user's own labels for "next level". */
  readonly nextLabels?: readonly string[];
  /** An advert is known to be running, from its maker's activity or an earlier frame. */
  readonly inAdvert?: boolean;
  /** Whether these words, in this place or another, were on the screen while the level was played. */
  readonly wasOnLevel?: (box: ScreenBox, text: string) => boolean;
}

export interface Press {
  readonly point: ScreenPoint;
  /** The button or mark, around the point. */
  readonly box: ScreenBox;
  /** Its writing. A × has none. */
  readonly labelBox?: ScreenBox;
  /** `retry` is a lone 重试 after a network error. */
  readonly action: 'next' | 'close' | 'retry';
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
  | 'identity'
  | 'not-after-win'
  | 'dimmed'
  | 'locked'
  | 'advert';

export interface ScreenReading {
  readonly screen: 'level' | 'won' | 'popup' | 'chooser' | 'finished' | 'unknown';
  readonly gameLevel?: number;
  readonly press?: Press;
  /** Every line that was read, in reading order. */
  readonly words: string[];
  readonly doubt?: Doubt;
  /** A full-screen advert. Its press, if any, is its own way out. */
  readonly advert?: true;
  /** What the words announce. Nothing in an advert is a win. */
  readonly says?: 'won' | 'failed';
  /** A way on that was not pressed, for want of proof. */
  readonly guess?: Press;
}

export type Decision = Pick<ScreenReading, 'screen' | 'press' | 'doubt' | 'advert' | 'says' | 'guess'>;
