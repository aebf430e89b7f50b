// What the server sends the page. Sentences arrive in the page's language.

import type { Finding } from '../bot/diagnose/finding.js';
import type { PastRun } from '../bot/history/history.js';
import type { SavedRule, TaughtRule } from '../bot/teach/answer.js';
import type { PhoneSession } from '../bot/window/phone-session.js';
import type { SetupStep } from '../bot/window/readiness.js';
import type { Goal, RunStanding } from '../bot/window/run-standing.js';
import type { ScreenPoint, Size } from '../device/frame.js';
import type { Hold } from '../play/events.js';
import type { BoardData, Cell } from '../puzzle/board.js';
import type { AlertFormat } from '../store/alert-target.js';
import type { Catalogue } from '../text/catalogue.js';
import type { Lattice } from '../vision/lattice.js';

export interface Notice {
  readonly tone: 'plain' | 'good' | 'attention' | 'bad';
  readonly text: string;
}

export type Question = { readonly about: 'app' } | ScreenQuestion;

export interface ScreenQuestion extends Pick<Extract<Hold, { kind: 'unknown-screen' }>, 'words' | 'guess'> {
  readonly about: 'screen';
  /** Why nothing on it was pressed. */
  readonly doubt?: string;
  /** Why its board was refused, if it seems to have one. */
  readonly refusal?: string;
}

export interface RunView
  extends Pick<
    RunStanding,
    'goal' | 'levels' | 'gameLevel' | 'levelMs' | 'elapsedMs' | 'progress' | 'recent'
  > {
  /** Its title. */
  readonly game?: string;
  /** Why it ended. */
  readonly outcome?: Notice;
}

export interface PhoneView extends Pick<PhoneSession, 'serial' | 'activity' | 'paused' | 'step'> {
  readonly key: string;
  readonly demo: boolean;
  /** The user may put it away. */
  readonly dismissible: boolean;
  readonly maker?: string;
  readonly model?: string;
  readonly android?: string;
  readonly connected: boolean;
  readonly notice?: Notice;
  readonly question?: Question;
  /** Changes with the screen. Absent unless the game is in front. */
  readonly pictureId?: number;
  /** What the next run is to reach. */
  readonly goal: Goal;
  readonly run?: RunView;
  /** From an earlier launch, until this one has a run. */
  readonly earlierRun?: PastRunView;
  readonly findings?: readonly {
    readonly check: string;
    readonly status: Finding['status'];
    readonly text: string;
  }[];
  /** Something to notify of, once for each `kind` in a row. */
  readonly alert?: { readonly kind: string; readonly text: string };
}

export interface SettingsView {
  readonly notify: boolean;
  readonly dim: boolean;
  readonly alert?: { readonly host: string; readonly format: AlertFormat; readonly chosen?: AlertFormat };
  /** Why the latest alert did not arrive. */
  readonly alertProblem?: string;
  /** Why the settings could not be read. */
  readonly problem?: string;
}

export interface Status {
  readonly settings: SettingsView;
  readonly phones: readonly PhoneView[];
  /** What stands in the way while no phone is listed. */
  readonly step: SetupStep;
  readonly problem?: string;
}

export interface Paired {
  /** adb has found the phone's own port by itself. */
  readonly connected: boolean;
}

/** `src` may be smaller than the size, which is that of the coordinates. */
export interface Picture extends Size {
  readonly src?: string;
}

export interface LivePicture extends Picture {
  readonly id: number;
  readonly route?: { readonly points: readonly ScreenPoint[]; readonly tileSize: number };
}

export interface LessonState extends Size {
  /** Counts the screens that were opened; 0 before the first. */
  readonly lesson: number;
  readonly game: string;
  /** The app or the picture shows that it is that game. Otherwise it is a guess. */
  readonly isGameKnown: boolean;
  readonly games: readonly { readonly name: string; readonly title: string }[];
  readonly rules: readonly TaughtRule[];
}

/** Posting `undo` to the route of that name takes the change back. */
export interface Undoable {
  readonly undo: number;
}

export interface Saved extends Undoable {
  readonly saved: SavedRule;
}

/** Where a taught rule or board belongs. */
export interface Origin {
  readonly demo: boolean;
  /** The demo's rules are left out of an export, unless the window shows the demo alone. */
  readonly exportable: boolean;
  readonly gameTitle: string;
}

export interface RuleView extends TaughtRule, Origin {
  readonly picture: Picture;
  readonly point: ScreenPoint;
}

export interface BoardView extends Pick<RuleView, 'game' | 'name' | 'picture'>, Origin {
  readonly route?: LivePicture['route'];
}

export interface HintView extends Omit<BoardData, 'board'> {
  readonly rows?: readonly string[];
  readonly lattice?: Lattice;
  /** The line in the picture. */
  readonly drawn?: readonly Cell[];
  readonly path?: readonly Cell[];
  readonly drawnTiles?: number;
  readonly deadEnd?: boolean;
  /** The end of a line that can't be finished, from the last tile that may stay. */
  readonly takeBack?: readonly Cell[];
  /** Why there is no board, or no path. */
  readonly problem?: string;
  readonly problems?: Catalogue<string>;
  /** The tiles that the problem is about. */
  readonly culprits?: readonly Cell[];
  readonly picture?: Picture;
  readonly centres?: readonly (readonly ScreenPoint[])[];
}

export interface PastRunView extends Omit<PastRun, 'stop'> {
  readonly outcome: Notice;
}

export interface Refused {
  readonly error: string;
  readonly errors: Catalogue<string>;
  /** The same request with `force` would pass. */
  readonly mayForce?: boolean;
}
