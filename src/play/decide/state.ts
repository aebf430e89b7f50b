import type { TouchMethod } from '../../device/device.js';
import type { Rgb, ScreenPoint, Size } from '../../device/frame.js';
import type { Habits, Pace } from '../../profiles/learnt.js';
import type { Cell } from '../../puzzle/board.js';
import type { Failure, Hold, StepEvent, Stop } from '../events.js';
import type { BoardScene, Lead, PlacedBoard, ScreenScene, TangleScene } from '../observe/look.js';
import { type Ladder, methodOf, stepDown, stopAtBottom } from '../touch-ladder.js';
import { FIRST_PACING, type Pacing } from './pacing.js';
import type { Beat } from './rhythm.js';

export interface PlayConfig {
  readonly levels?: number;
  readonly minutes?: number;
  /** The game's own number of the last level to clear. */
  readonly until?: number;
  readonly dryRun: boolean;
  /** Press what has to be pressed to get to a level, and stop there. */
  readonly toLevel?: boolean;
  /** Unknown screens may be read. */
  readonly reads?: boolean;
  /** Play may go quicker than it starts. */
  readonly tunes?: boolean;
  /** How long to wait for the game, or the phone, to come back. */
  readonly patienceMs: number;
  /** Best first. */
  readonly touchMethods: readonly TouchMethod[];
  readonly paceMs: Readonly<Record<TouchMethod, number>>;
  /** Paces that a calibration proved, by game. */
  readonly provenPaces: Readonly<Record<string, { readonly touch: TouchMethod; readonly paceMs: number }>>;
  /** What earlier runs learnt, by game. */
  readonly learnt?: Readonly<Record<string, GameMemory>>;
  /** Buttons that have led to a level in earlier runs, by `keyOf`. */
  readonly trusted?: readonly string[];
  /** Whose memory serves for boards that no profile matches. */
  readonly likelyGame?: string;
}

export interface GameMemory {
  readonly habits: Habits;
  readonly tuned?: Pace;
  /** Nothing is known of it but its app, so a miss may be hard to make good. */
  readonly stranger?: boolean;
}

/** The level in hand, from its first stroke until its win. */
export interface Level extends PlacedBoard {
  readonly path: readonly Cell[];
  readonly solveMs: number;
  readonly strokeMs: number;
  readonly strokes: number;
  /** Strokes that got nowhere. They have a budget. */
  readonly setbacks: number;
  readonly firstPaceMs: number;
  readonly paceMs: number;
  /** When the first stroke that missed ended, and when the latest stroke did. */
  readonly missedAtMs?: number;
  readonly drawnAtMs?: number;
  /** Its line has been drawn to the end, and not been seen short since. */
  readonly finished?: boolean;
  /** The game has been out of sight since, so the user may have changed levels. */
  readonly unwatched?: boolean;
  /** Its first stroke just stopped, with no cause to be seen. */
  readonly brokenOff?: boolean;
  /** Strokes in a row that were hardly followed. */
  readonly poorStrokes: number;
  /** A way to cut its line at the last good tile was on offer. */
  readonly couldCut?: boolean;
  /** No drag has shown yet that its start is the start. */
  readonly endsUnsure?: boolean;
  readonly frame?: Size;
  readonly gameLevel?: number;
}

export interface StrokeSent {
  /** The line before the stroke, and what its length should be after. */
  readonly to: number;
  readonly before: readonly Cell[];
  /** A few slow tiles, to see whether the game answers at all. */
  readonly test?: boolean;
  /** What, other than the pace, can be blamed if it falls short. */
  readonly disturbance?: 'covered' | 'link';
  /** The longest line seen while the finger was down. */
  readonly drawnUnderFinger?: number;
}

export type Phase =
  | { readonly name: 'looking' }
  | { readonly name: 'drawing'; readonly stroke: StrokeSent }
  | { readonly name: 'confirming'; readonly stroke: StrokeSent }
  | { readonly name: 'clearing'; readonly way: string }
  | { readonly name: 'pressing'; readonly screen: ScreenScene; readonly frame?: Size }
  | { readonly name: 'advancing'; readonly screen: ScreenScene }
  | { readonly name: 'stopped'; readonly stop: Stop };

/** A run of looks that showed the same thing. */
export interface Streak {
  readonly scene: BoardScene | ScreenScene | TangleScene;
  readonly sinceMs: number;
  readonly fingerprint: number;
  /** When the picture was first seen to change, which shows that the game is not frozen. */
  readonly movedAtMs?: number;
  readonly lastMovedAtMs?: number;
  readonly announced: boolean;
}

export interface PlayState {
  readonly config: PlayConfig;
  readonly phase: Phase;
  readonly startedAtMs: number;
  /** When the last touch ended. Deadlines and the rhythm count from here. */
  readonly touchedAtMs: number;
  readonly waitingSinceMs: number;
  readonly wins: number;
  readonly lastWinAtMs: number;
  readonly game?: string;
  readonly level?: Level;
  readonly lastWon?: PlacedBoard & {
    readonly repeats: number;
    readonly gameLevel?: number;
  };
  /** The game's number for the board on show, when it had to be read before drawing. */
  readonly numbered?: { readonly rows: readonly string[]; readonly gameLevel: number };
  /** The game has been out of sight since the last win. */
  readonly lostCount?: boolean;
  /** Holds for the level in hand, or the one about to begin. */
  readonly swapEnds?: boolean;
  /** Learnt in this run. */
  readonly habits: Habits;
  /** Buttons that have led to a level in this run, and those that led out of the game before they had. */
  readonly trusted: readonly string[];
  readonly banned: readonly string[];
  /** The contrast and the tile colour of a board that has finished fading in. */
  readonly fullContrast?: number;
  readonly fullTile?: Rgb;
  /** Whether that board was framed by its game's buttons or backdrop. */
  readonly framed?: boolean;
  readonly streak?: Streak;
  /** Presses of each button since the last stroke. */
  readonly presses: Readonly<Record<string, number>>;
  readonly lead?: Lead;
  readonly pacing: Pacing;
  readonly ladder: Ladder;
  /** Clean levels until the best touch method is tried again, and how many that took last time. */
  readonly demotion?: { readonly levelsLeft: number; readonly levels: number };
  readonly triedMonkey?: boolean;
  readonly tuned?: Pace;
  /** Levels in a row that were drawn with one stroke, since one that was not. */
  readonly cleanLevels?: number;
  readonly rhythm: { readonly button?: Beat; readonly board?: Beat };
  /** What the rhythm is timing now, and when it was last seen not to be there yet. */
  readonly awaited?: {
    readonly what: 'button' | 'board';
    readonly missedAtMs: number;
    readonly heraldAtMs?: number;
  };
  /** Set while the game is out of reach; the phase resumes when it is back. */
  readonly pause?: { readonly sinceMs: number; readonly told?: Hold['kind'] };
  readonly linkLostAtMs?: number;
  /** Warnings that are given once. */
  readonly warned: readonly string[];
}

export type Action =
  | {
      readonly kind: 'look';
      readonly atMs: number;
      /** The look after it will be needed this much later. */
      readonly againInMs?: number;
      /** Begin to read the screen that the last look showed. */
      readonly read?: { readonly afterWin: boolean; readonly lastLevel?: number };
    }
  | { readonly kind: 'read'; readonly what: 'number' | 'restart' }
  | {
      readonly kind: 'draw';
      readonly atMs: number;
      readonly method: TouchMethod;
      readonly centres: readonly ScreenPoint[];
      readonly paceMs: number;
      /** Look while the finger is down, and keep it on the last tile this much longer. */
      readonly watchMs?: number;
    }
  | {
      readonly kind: 'press';
      readonly atMs: number;
      readonly method: TouchMethod;
      readonly point: ScreenPoint;
    }
  | { readonly kind: 'reconnect'; readonly atMs: number }
  | { readonly kind: 'stop'; readonly stop: Stop };

export interface Step {
  readonly state: PlayState;
  readonly action: Action;
  readonly events: readonly StepEvent[];
}

export function initialState(config: PlayConfig, nowMs: number): PlayState {
  return {
    config,
    phase: { name: 'looking' },
    startedAtMs: nowMs,
    touchedAtMs: nowMs,
    waitingSinceMs: nowMs,
    wins: 0,
    lastWinAtMs: nowMs,
    presses: {},
    habits: {},
    trusted: [],
    banned: [],
    pacing: FIRST_PACING,
    ladder: { methods: config.touchMethods, rung: 0 },
    rhythm: {},
    warned: [],
  };
}

export function stopWith(state: PlayState, stop: Stop): Step {
  return {
    state: { ...state, phase: { name: 'stopped', stop } },
    action: { kind: 'stop', stop },
    events: [],
  };
}

/** A method that was only silent gets another try after three levels, and after twice as many each time. */
const MOST_DEMOTED_LEVELS = 48;

/** Goes on with `next` by the following touch method, or stops when there is none. */
export function switchMethod(state: PlayState, next: (state: PlayState) => Step, failure?: Failure): Step {
  const ladder = stepDown(state.ladder, failure);
  const method = methodOf(ladder);
  if (!method) return stopWith(state, stopAtBottom(ladder));
  const levels = failure ? 0 : Math.min(MOST_DEMOTED_LEVELS, (state.demotion?.levels ?? 1.5) * 2);
  const demotion = failure ? state.demotion : { levels, levelsLeft: levels };
  return after([{ event: 'touch-method', method, failure }], next({ ...state, ladder, demotion }));
}

/** A run stops as it leaves the last method, so there always is one. */
export function methodInUse({ ladder }: PlayState): TouchMethod {
  return methodOf(ladder) ?? 'tap';
}

/** Puts events ahead of those of the step that follows from them. */
export function after(events: readonly StepEvent[], next: Step): Step {
  return { ...next, events: [...events, ...next.events] };
}
