import type { ScreenBox, ScreenPoint } from '../../device/frame.js';

export const TEACH_ACTIONS = ['next', 'close', 'restart', 'stop'] as const;
export type TeachAction = (typeof TEACH_ACTIONS)[number];

/** What the user says of a screen. The point is in the picture's pixels. */
export interface Answer extends ScreenPoint {
  readonly game: string;
  readonly action: TeachAction;
  readonly name?: string;
  /** Save the rule even if it matches a level screen. */
  readonly force?: boolean;
}

/** What a rule would match, in the picture's pixels. */
export interface Preview {
  readonly button: ScreenBox;
  readonly tap: ScreenPoint;
  readonly backdrop: readonly ScreenBox[];
  readonly firesOnLevel: boolean;
}

export interface TaughtRule {
  readonly game: string;
  readonly name: string;
  readonly action: TeachAction;
}

export interface PageState {
  readonly width: number;
  readonly height: number;
  readonly game: string;
  readonly games: readonly { readonly name: string; readonly title: string }[];
  readonly rules: readonly TaughtRule[];
}
