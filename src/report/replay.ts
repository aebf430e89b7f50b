import type { Stop } from '../play/events.js';
import type { Observation } from '../play/observation.js';
import { perceive } from '../play/perceive.js';
import type { Action, PlayState } from '../play/state.js';
import { step } from '../play/step.js';
import type { Report } from './bundle.js';

export interface Replay {
  readonly steps: number;
  /** How many of the steps went through recognition again. */
  readonly frames: number;
  /** The first step at which this version decides otherwise. */
  readonly divergence?: { readonly index: number; readonly recorded: Action; readonly replayed: Action };
  /** Absent when the run was interrupted or killed, or the replay diverged. */
  readonly stop?: Stop;
}

/** What was decided, without the times and pixels that blanking a frame can shift. */
function gist(action: Action): string {
  if (action.kind === 'draw') return `draw ${action.centres.length}`;
  if (action.kind !== 'stop') return action.kind;
  return action.stop.reason === 'held' ? `held ${action.stop.hold.kind}` : action.stop.reason;
}

/** Runs a report's observations through `step` again, and its frames through recognition. */
export function replay({ info, entries, frames }: Report): Replay {
  let state: PlayState | undefined;
  let steps = 0;
  let recognised = 0;
  const seeAgain = (observation: Observation, index: number): Observation => {
    const note = info.frames.find((candidate) => candidate.index === index);
    const frame = note && frames.get(index);
    if (!note || !frame || observation.kind !== 'look') return observation;
    recognised++;
    const games = info.games.filter(({ profile }) => note.games.includes(profile.name));
    return { ...observation, sight: perceive(frame, games, note.hints) };
  };
  for (const entry of entries) {
    if (entry.entry === 'state') state ??= entry.state;
    if (entry.entry !== 'step' || !state) continue;
    const next = step(state, seeAgain(entry.observation, entry.index));
    steps++;
    if (gist(next.action) !== gist(entry.action)) {
      return {
        steps,
        frames: recognised,
        divergence: { index: entry.index, recorded: entry.action, replayed: next.action },
      };
    }
    state = next.state;
  }
  return { steps, frames: recognised, stop: state?.phase.name === 'stopped' ? state.phase.stop : undefined };
}
