import { z } from 'zod';
import type { ScreenBox, ScreenPoint } from '../../device/frame.js';

export const TEACH_ACTIONS = ['next', 'close', 'restart', 'stop'] as const;
export type TeachAction = (typeof TEACH_ACTIONS)[number];

export const answerSchema = z.object({
  x: z.number().min(0),
  y: z.number().min(0),
  /** Left out, the game that the screen most likely belongs to. */
  game: z.string().optional(),
  action: z.enum(TEACH_ACTIONS),
  name: z.string().optional(),
  /** Save the rule in spite of a warning, such as that it matches a level screen. */
  force: z.boolean().optional(),
});

/** What the user says of a screen. The point is in the picture's pixels. */
export type Answer = Readonly<z.output<typeof answerSchema>>;

/** What a rule would match, in the picture's pixels. */
export interface Preview {
  readonly button: ScreenBox;
  readonly tap: ScreenPoint;
  readonly backdrop: readonly ScreenBox[];
  readonly firesOnLevel: boolean;
  /** The name that the rule would get. */
  readonly name: string;
  /** What the button says. */
  readonly words?: string;
  /** What a button that is taught as restart says instead. */
  readonly notRestart?: string;
  /** The taught rules that take this screen now. */
  readonly replaces: readonly string[];
}

export interface TaughtRule {
  readonly game: string;
  readonly name: string;
  readonly action: TeachAction;
  readonly words?: string;
  /** A newer rule for the same screen, which is used instead. */
  readonly replacedBy?: string;
}

export interface SavedRule extends TaughtRule {
  readonly file: string;
  /** The name that was asked for, if it was taken or too long. */
  readonly renamedFrom?: string;
  readonly replaces?: readonly string[];
}

/** Takes a change back. */
export type Undo = () => void;

export interface Change<Saved> {
  readonly saved: Saved;
  readonly undo: Undo;
}
