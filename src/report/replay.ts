import type { Action, Observation } from '../play/decide/messages.js';
import type { PlayState } from '../play/decide/state.js';
import { step } from '../play/decide/step.js';
import type { Stop } from '../play/events.js';
import type { Scene } from '../play/observe/look.js';
import { perceive } from '../play/observe/perceive.js';
import { type Entry, REPORT_VERSION, type StoredAction, type StoredScene } from './entries.js';
import type { Report } from './open-report.js';

type StoredStep = Extract<Entry, { entry: 'step' }>;

export interface Replay {
  readonly steps: number;
  /** How many of the steps went through recognition again. */
  readonly frames: number;
  /** How many were decided again and came out as recorded. With none, the replay proves nothing. */
  readonly checked: number;
  /** False for a report of an older play loop, whose steps are shown but not decided again. */
  readonly comparable: boolean;
  /** Part of the report is lost. Checking ends at the first step that is missing. */
  readonly damaged: boolean;
  /** Every step as it was recorded. `seenNow` comes with a stored frame. */
  readonly history: readonly { index: number; atMs: number; saw: string; did: string; seenNow?: string }[];
  /** The first step at which this version decides otherwise. */
  readonly divergence?: {
    readonly index: number;
    readonly recorded: StoredAction;
    readonly replayed: Action;
  };
  /** Absent when the run was interrupted or killed, or the replay diverged. */
  readonly stop?: Stop;
}

/** What was decided, without the times and pixels that blanking a frame can shift. */
function gistOfAction({ kind, centres, stop }: StoredAction): string {
  if (stop) return stop.reason === 'held' ? `held ${stop.hold.kind}` : stop.reason;
  return kind === 'draw' ? `draw ${centres?.length}` : kind;
}

function gistOfScene({ kind, name, drawn, path }: StoredScene): string {
  return kind === 'board' ? `board ${drawn?.length}/${path?.length}` : (name ?? kind);
}

/** Decides each step again, as far as the decisions agree and the journal makes sense. */
function decideAgain(
  begun: PlayState,
  steps: readonly StoredStep[],
  seenAgain: ReadonlyMap<number, Scene>,
): Pick<Replay, 'checked' | 'divergence'> {
  let state = begun;
  let checked = 0;
  try {
    for (const { index, observation, action: recorded } of steps) {
      if (index !== steps[0].index + checked) break;
      // A level in hand is read against its first frame, and a read screen by its glance. A report holds neither.
      const scene =
        (!state.level && observation.scene?.source !== 'read' && seenAgain.get(index)) || observation.scene;
      const next = step(state, { ...observation, scene } as Observation);
      if (gistOfAction(next.action) !== gistOfAction(recorded))
        return { checked, divergence: { index, recorded, replayed: next.action } };
      state = next.state;
      checked++;
    }
  } catch {
    // A line that was altered may hold anything.
  }
  return { checked };
}

/** Runs a report's frames through recognition again, and its observations through `step`. */
export function replay({ info, entries, frames, damaged }: Report): Replay {
  const first = entries.find(({ entry }) => entry !== 'adb');
  const begin = first?.entry === 'begin' ? first : undefined;
  const steps = entries.filter((entry) => entry.entry === 'step');
  const seenAgain = new Map<number, Scene>();
  for (const note of info.frames) {
    const frame = frames.get(note.index);
    const games = info.games.filter(({ profile }) => note.games.includes(profile.name));
    if (frame && steps.some(({ index }) => index === note.index))
      seenAgain.set(note.index, perceive(frame, games, note.hints));
  }
  const history = steps.map(({ index, observation: { kind, nowMs, scene, hold }, action }) => {
    const now = seenAgain.get(index);
    return {
      index,
      atMs: Math.round(nowMs - (begin?.startedAtMs ?? 0)),
      saw: hold?.kind ?? gistOfScene(scene ?? { kind }),
      did: gistOfAction(action),
      seenNow: now && gistOfScene(now),
    };
  });
  const comparable = info.formatVersion === REPORT_VERSION;
  const { checked, divergence } =
    comparable && begin
      ? decideAgain(begin.state as unknown as PlayState, steps, seenAgain)
      : { checked: 0, divergence: undefined };
  const hasGap = steps.some(({ index }, at) => index !== steps[0].index + at);
  const isUnfinished = comparable && !divergence && checked < steps.length;
  return {
    steps: steps.length,
    frames: seenAgain.size,
    checked,
    comparable,
    damaged: damaged || !begin || hasGap || isUnfinished,
    history,
    divergence,
    stop: divergence || isUnfinished ? undefined : steps.at(-1)?.action.stop,
  };
}
