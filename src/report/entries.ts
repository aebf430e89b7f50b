import type { Observation } from '../play/observation.js';
import type { Hints } from '../play/perceive.js';
import type { Action, PlayState } from '../play/state.js';
import type { Game } from '../profiles/game.js';

export const REPORT_VERSION = 1;

/** One line of a journal. */
export type Entry =
  /** Begins every journal file, so that a replay can start there. */
  | { readonly entry: 'state'; readonly state: PlayState }
  | {
      readonly entry: 'step';
      readonly index: number;
      readonly observation: Observation;
      readonly action: Action;
    }
  | { readonly entry: 'adb'; readonly command: string; readonly tookMs: number; readonly failure?: string };

/** A stored frame, with what recognition was told when it saw it. */
export interface FrameNote {
  readonly width: number;
  readonly height: number;
  /** Of the step that it was seen in. */
  readonly index: number;
  readonly hints: Hints;
  readonly games: readonly string[];
  /** The game and screen that it showed, which say what to blank. */
  readonly game?: string;
  readonly screen?: string;
  readonly kind: 'board' | 'screen' | 'unknown';
}

export interface RunInfo {
  readonly formatVersion: number;
  readonly version: string;
  readonly startedAt: string;
  readonly demo: boolean;
  readonly phone: {
    readonly maker: string;
    readonly model: string;
    readonly release: string;
    readonly sdk: number;
  };
  /** Words that identify the phone. They stay on this computer. */
  readonly secrets: readonly string[];
  readonly games: readonly Game[];
  readonly frames: readonly FrameNote[];
}

export const RUN_FILE = 'run.json';
/** The older half first. */
export const JOURNAL_FILES = ['journal-earlier.jsonl', 'journal.jsonl'] as const;
/** The screen at which the run gave up. */
export const STOP_PICTURE = 'stopped.png';
