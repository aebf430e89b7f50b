import type { TouchMethod } from '../../device/device.js';
import type { ScreenPoint } from '../../device/frame.js';
import type { Cell } from '../../puzzle/board.js';
import type { Failure, Hold, StepEvent, Stop } from '../events.js';
import type { BoardScene, Hints, Lead, PlacedBoard, ScreenScene, TangleScene } from '../observe/look.js';
import { type Ladder, methodOf, stepDown, stopAtBottom } from '../touch-ladder.js';
import { FIRST_PACING, type Pacing } from './pacing.js';
import type { Beat } from './rhythm.js';

export interface PlayConfig {
  readonly levels?: number;
  readonly minutes?: number;
  readonly dryRun: boolean;
  /** How long to wait for the game, or the phone, to come back. */
  readonly patienceMs: number;
  /** Best first. */
  readonly touchMethods: readonly TouchMethod[];
  readonly paceMs: Readonly<Record<TouchMethod, number>>;
  /** Paces that a calibration proved, by game. */
  readonly provenPaces: Readonly<Record<string, { readonly touch: TouchMethod; readonly paceMs: number }>>;
}

/** The level in hand, from its first stroke until its win. */
export interface Level extends PlacedBoard {
  readonly path: readonly Cell[];
  readonly solveMs: number;
  readonly strokeMs: number;
  readonly strokes: number;
}

export interface StrokeSent {
  /** The line's length before the stroke, and what it should be after. */
  readonly from: number;
  readonly to: number;
  readonly headBefore: Cell;
  /** Something other than the pace can be blamed if it falls short. */
  readonly disturbed: boolean;
}

export type Phase =
  | { readonly name: 'looking' }
  | { readonly name: 'drawing'; readonly stroke: StrokeSent }
  | { readonly name: 'confirming'; readonly stroke: StrokeSent }
  | { readonly name: 'clearing'; readonly way: string }
  | { readonly name: 'pressing'; readonly screen: ScreenScene }
  | { readonly name: 'advancing'; readonly screen: ScreenScene }
  | { readonly name: 'stopped'; readonly stop: Stop };

/** A run of looks that showed the same thing. */
export interface Streak {
  readonly scene: BoardScene | ScreenScene | TangleScene;
  readonly sinceMs: number;
  readonly fingerprint: number;
  /** When the picture was first seen to change, which shows that the game is not frozen. */
  readonly movedAtMs?: number;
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
  readonly lastWon?: { readonly rows: readonly string[]; readonly repeats: number };
  /** The contrast of a board that has finished fading in. */
  readonly fullContrast?: number;
  /** Whether that board was framed by its game's buttons or backdrop. */
  readonly framed?: boolean;
  readonly streak?: Streak;
  /** Presses of each button since the last stroke. */
  readonly presses: Readonly<Record<string, number>>;
  readonly lead?: Lead;
  readonly pacing: Pacing;
  readonly ladder: Ladder;
  readonly rhythm: { readonly button?: Beat; readonly board?: Beat };
  /** What the rhythm is timing now, and when it was last seen not to be there yet. */
  readonly awaited?: { readonly what: 'button' | 'board'; readonly missedAtMs: number };
  /** How long a look takes. */
  readonly lookMs: number;
  /** Set while the game is out of reach; the phase resumes when it is back. */
  readonly pause?: { readonly sinceMs: number; readonly told?: Hold['kind'] };
  readonly linkLostAtMs?: number;
  /** Warnings that are given once. */
  readonly warned: readonly string[];
}

export type Action =
  | { readonly kind: 'look'; readonly atMs: number }
  | {
      readonly kind: 'draw';
      readonly atMs: number;
      readonly method: TouchMethod;
      readonly centres: readonly ScreenPoint[];
      readonly paceMs: number;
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
    pacing: FIRST_PACING,
    ladder: { methods: config.touchMethods, rung: 0 },
    rhythm: {},
    lookMs: 0,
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

/** Goes on with `next` by the following touch method, or stops when there is none. */
export function switchMethod(state: PlayState, next: (state: PlayState) => Step, failure?: Failure): Step {
  const ladder = stepDown(state.ladder, failure);
  const method = methodOf(ladder);
  if (!method) return stopWith(state, stopAtBottom(ladder));
  const pacing = failure ? state.pacing : { ...state.pacing, slowdown: 0, cleanLevels: 0 };
  return after([{ event: 'touch-method', method, failure }], next({ ...state, ladder, pacing }));
}

/** A run stops as it leaves the last method, so there always is one. */
export function methodInUse({ ladder }: PlayState): TouchMethod {
  return methodOf(ladder) ?? 'tap';
}

/** Puts events ahead of those of the step that follows from them. */
export function after(events: readonly StepEvent[], next: Step): Step {
  return { ...next, events: [...events, ...next.events] };
}

/** How long after a press a screen still counts as following straight from it. */
const LEAD_MS = 10_000;

export function hintsOf({ game, level, lead }: PlayState, nowMs: number): Hints {
  return {
    game,
    known: level && { rows: level.rows, lattice: level.lattice, colours: level.colours },
    lead: lead && nowMs - lead.atMs <= LEAD_MS ? lead : undefined,
  };
}
