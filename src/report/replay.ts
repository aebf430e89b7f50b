import type { Observation } from '../play/decide/observation.js';
import { type Action, initialState, type PlayState } from '../play/decide/state.js';
import { step } from '../play/decide/step.js';
import type { Stop } from '../play/events.js';
import { perceive } from '../play/observe/perceive.js';
import type { Report } from './bundle.js';
import { beginsLevel, type Entry } from './entries.js';

type StoredStep = Extract<Entry, { entry: 'step' }>;

export interface Replay {
  readonly steps: number;
  /** How many of the steps went through recognition again. */
  readonly frames: number;
  /** How many were decided again and came out as recorded. With none, the replay proves nothing. */
  readonly checked: number;
  /** Part of the report is lost. Checking ends at the first step that is missing. */
  readonly damaged: boolean;
  /** Every step as it was recorded. `seenNow` comes with a stored frame. */
  readonly history: readonly { index: number; atMs: number; saw: string; did: string; seenNow?: string }[];
  /** The first step at which this version decides otherwise. */
  readonly divergence?: {
    readonly index: number;
    readonly recorded: StoredStep['action'];
    readonly replayed: Action;
  };
  /** Absent when the run was interrupted or killed, or the replay diverged. */
  readonly stop?: Stop;
}

/** Long enough before a look for a board to count as steady by it. */
const LEAD_IN_MS = 200;

/** What was decided, without the times and pixels that blanking a frame can shift. */
function gistOfAction({
  kind,
  centres,
  stop,
}: Pick<StoredStep['action'], 'kind' | 'centres' | 'stop'>): string {
  if (stop) return stop.reason === 'held' ? `held ${stop.hold.kind}` : stop.reason;
  return centres ? `${kind} ${centres.length}` : kind;
}

function gistOfObservation(observation: Observation): string {
  if (observation.kind !== 'look') return observation.kind;
  const { scene, hold } = observation;
  if (hold) return hold.kind;
  if (scene.kind === 'board') return `board ${scene.drawn.length}/${scene.path.length}`;
  return scene.kind === 'screen' ? scene.name : scene.kind;
}

/** Where the start of a run has been dropped, the replay joins it at the first fresh level. */
function joinRun(begun: PlayState, steps: readonly StoredStep[]): { state: PlayState; from: number } {
  if (steps[0]?.index === 0) return { state: begun, from: 0 };
  const from = steps.findIndex(beginsLevel);
  const look = steps[from]?.observation;
  if (look?.kind !== 'look') return { state: begun, from: steps.length };
  const capturedAtMs = look.capturedAtMs - LEAD_IN_MS;
  return { state: step({ ...begun, waitingSinceMs: capturedAtMs }, { ...look, capturedAtMs }).state, from };
}

/** Runs a report's frames through recognition again, and its observations through `step`. */
export function replay({ info, entries, frames, damaged }: Report): Replay {
  const first = entries.find(({ entry }) => entry !== 'adb');
  const begin = first?.entry === 'begin' ? first : undefined;
  const steps = entries.filter((entry) => entry.entry === 'step');
  const seenAgain = new Map<number, Observation>();
  for (const note of info.frames) {
    const frame = frames.get(note.index);
    const look = steps.find(({ index }) => index === note.index)?.observation;
    const games = info.games.filter(({ profile }) => note.games.includes(profile.name));
    if (!frame || look?.kind !== 'look') continue;
    // A report holds no glances, so a screen that was read stays as it was recorded.
    seenAgain.set(
      note.index,
      'readAs' in look.scene ? look : { ...look, scene: perceive(frame, games, note.hints) },
    );
  }
  const history = steps.map(({ index, observation, action }) => {
    const now = seenAgain.get(index);
    const atMs = Math.round(observation.nowMs - (begin?.startedAtMs ?? 0));
    return {
      index,
      atMs,
      saw: gistOfObservation(observation),
      did: gistOfAction(action),
      seenNow: now && gistOfObservation(now),
    };
  });
  const gap = steps.findIndex(({ index }, at) => at > 0 && index !== steps[at - 1].index + 1);
  const unbroken = gap < 0 ? steps : steps.slice(0, gap);
  const shown = {
    steps: steps.length,
    frames: seenAgain.size,
    damaged: damaged || gap >= 0 || !begin,
    history,
  };
  if (!begin) return { ...shown, checked: 0 };

  let { state, from } = joinRun(
    { ...initialState(begin.config, begin.startedAtMs), ...begin.carried, wins: begin.wins },
    unbroken,
  );
  for (const [checked, { index, observation, action: recorded }] of unbroken.slice(from).entries()) {
    const next = step(state, seenAgain.get(index) ?? observation);
    if (gistOfAction(next.action) !== gistOfAction(recorded))
      return { ...shown, checked, divergence: { index, recorded, replayed: next.action } };
    state = next.state;
  }
  const stop = state.phase.name === 'stopped' ? state.phase.stop : undefined;
  return { ...shown, checked: unbroken.length - from, stop };
}
