import type { Size } from '../../device/frame.js';
import type { Habits, Pace } from '../../profiles/learnt.js';
import type { LastPress, ScreenScene } from '../../screens/match.js';
import type { Hold, StepEvent, Stop } from '../events.js';
import type { Awaited } from '../frames/source.js';
import type { BoardScene, KnownLevel, UnclearLineScene } from '../observe/look.js';
import type { Attempt } from './attempt-kinds.js';
import type { GameMemory, PlayConfig } from './config.js';
import type { Pacing } from './pacing.js';
import type { Ladder } from './touch-ladder.js';

/** All that the loop knows. It is plain data, so a journal can hold it. */
export interface PlayState {
  readonly config: PlayConfig;
  nowMs: number;
  game?: string;
  habits: Habits;
  /** From its first steady look until its win. */
  level?: Level;
  /** The level that was in hand before it. */
  previous?: Level;
  /** The touch that has yet to be judged. */
  attempt?: Attempt;
  /** How much of its budget each target has used since the line last got anywhere. */
  tries: Record<string, number>;
  /** By key: buttons that have led to a level, and those that only led out of the game. */
  buttons: Record<string, 'proved' | 'banned'>;
  lastPress?: LastPress;
  /** The last board whose screen was read, and found to be no advert. */
  inspected?: Pick<BoardScene, 'rows' | 'colours'>;
  sighting?: Sighting;
  wait: Wait;
  tuner: Tuner;
  score: Score;
  /** Warnings that are given once. */
  warned: string[];
}

type Mutable<Type> = { -readonly [Field in keyof Type]: Type[Field] };

export interface Level extends Mutable<KnownLevel & Pick<BoardScene, 'solveMs' | 'framed' | 'endsUnsure'>> {
  frame?: Size;
  gameLevel?: number;
  /** Its `board` event has been given. */
  announced?: boolean;
  strokes: number;
  strokeMs: number;
  /** The longest that its line has followed the path. */
  best: number;
  /** How sure it is that the line is whole: the finger went over all of it, or a look showed all of it. */
  whole?: 'sent' | 'seen';
  /** Since its last stroke began, something has come between the bot and the game. */
  interrupted?: boolean;
  /** The game wiped the board while the finger was on the last tile. */
  wiped?: boolean;
  won?: boolean;
  /** It has no marked start, and a drag on it drew nothing. */
  hasNoStart?: boolean;
  /** How many levels straight before it had the same board. */
  repeats: number;
  /** How many levels straight before it gave way to another board without being won. */
  unwon: number;
}

/** Looks in a row that showed the same thing. */
export interface Sighting {
  readonly scene: BoardScene | ScreenScene | UnclearLineScene;
  readonly sinceMs: number;
  readonly fingerprint: number;
  /** When the picture was first and last seen to change, which shows that the game is not frozen. */
  readonly movedAtMs?: number;
  readonly lastMovedAtMs?: number;
  /** Set if it came straight after the screen that announces it: since when its button has had its colour and place. */
  readonly announcedAtMs?: number;
}

interface Wait {
  /** When the last touch ended. */
  touchedAtMs: number;
  /** What that touch should bring about, while the game is still on its usual way there. */
  awaits?: Awaited;
  /** Since the last touch, or since the game came back. */
  idleMs: number;
  /** For how long looks have shown nothing to touch, and for how long for the same reason. */
  held?: { kind: Hold['kind']; totalMs: number; sameMs: number };
  /** The hold that the user has been told of. */
  told?: Hold['kind'];
  /** For how long the phone has been out of reach. */
  lostMs?: number;
  /** The name of a button that has used up its budget. */
  deadButton?: string;
}

/** What the tuner keeps from step to step. */
interface Tuner extends Pacing {
  ladder: Ladder;
  /** Some touch has been answered in this run. */
  worked?: boolean;
  /** Strokes in a row that changed nothing. */
  silent: number;
  lap?: Lap;
  /** How many more levels count as those of a game that often drops tiles. */
  wary?: number;
  /** Clean levels until the best touch method is tried again, and how many that took last time. */
  demotion?: { readonly levelsLeft: number; readonly levels: number };
  triedMonkey?: boolean;
  /** What the last `tuned` event said. */
  told?: Pace;
}

/** How the pace is doing on the level in hand. */
export interface Lap {
  readonly firstPaceMs: number;
  paceMs: number;
  /** Strokes in a row that were hardly followed. */
  poor: number;
  /** When the first stroke that missed ended. */
  missedAtMs?: number;
  /** Spent on tiles that the finger went back over, before any stroke missed. */
  repeatedMs?: number;
}

interface Score {
  readonly startedAtMs: number;
  wins: number;
  /** Time in told holds and with the phone out of reach. */
  pausedMs: number;
  /** The rest of the time, as it stood at the last win. */
  playedMs: number;
  /** The game's number for the last level won, read or counted on. Absent once the game has been out of sight. */
  lastNumber?: number;
  /** The highest number so far, and how many wins in a row have not passed it. */
  highest?: { number: number; stalled: number };
}

/** The state while one step changes it, with the events that the step gives. */
export interface Turn extends PlayState {
  readonly events: StepEvent[];
  /** Set when the goal is reached, or nothing is left to try. */
  stop?: Stop;
}

export function initialState(config: PlayConfig, nowMs: number): PlayState {
  return {
    config,
    nowMs,
    habits: config.learnt?.[config.likelyGame ?? '']?.habits ?? {},
    tries: {},
    buttons: {},
    wait: { touchedAtMs: nowMs, idleMs: 0 },
    tuner: { ladder: { methods: config.touchMethods, rung: 0 }, penalties: {}, silent: 0 },
    score: { startedAtMs: nowMs, wins: 0, pausedMs: 0, playedMs: 0 },
    warned: [],
  };
}

export function memoryOf({ config, game }: PlayState): GameMemory | undefined {
  return config.learnt?.[game ?? config.likelyGame ?? ''];
}

export function learn(turn: Turn, seen: Habits): void {
  if (Object.entries(seen).every(([habit, value]) => turn.habits[habit as keyof Habits] === value)) return;
  turn.habits = { ...turn.habits, ...seen };
  turn.events.push({ event: 'learnt', habits: turn.habits });
}
