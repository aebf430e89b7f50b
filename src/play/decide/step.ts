import type { Failure, StepEvent } from '../events.js';
import type { Look } from '../observe/look.js';
import { endTouch, onTouched } from './attempt.js';
import { type Action, type Observation, stopWith } from './messages.js';
import { onLook } from './on-look.js';
import type { PlayState, Turn } from './state.js';
import { hearSteering, switchMethod } from './tuner.js';
import { isPatient, passTime } from './wait.js';

export interface Step {
  readonly state: PlayState;
  readonly action: Action;
  readonly events: readonly StepEvent[];
}

const RECONNECT_GAP_MS = 500;
/** Replugging a cable and allowing debugging again takes a while, however short the patience. */
const LEAST_RECONNECT_MS = 15_000;

/** Every decision of the bot. It is pure: time and the screen arrive in the observation, and it changes only a copy. */
export function step({ config, ...rest }: PlayState, observation: Observation): Step {
  const turn: Turn = { ...structuredClone(rest), config, events: [] };
  passTime(turn, observation.nowMs);
  const action = decide(turn, observation);
  const { events, stop: _, ...state } = turn;
  const timeIsUp =
    state.nowMs - state.score.startedAtMs >= (config.minutes ?? Number.POSITIVE_INFINITY) * 60_000;
  // A stroke that has been drawn still gets its verdict.
  const awaitsVerdict = state.level?.whole && !state.wait.told && action.kind === 'look';
  if (!timeIsUp || awaitsVerdict || action.kind === 'stop') return { state, action, events };
  return {
    state,
    action: stopWith({ reason: 'minutes' }),
    events: events.filter(({ event }) => event !== 'board'),
  };
}

function decide(turn: Turn, observation: Observation): Action {
  switch (observation.kind) {
    case 'look':
      return withWarnings(turn, observation, onLook(turn, observation));
    case 'touched':
      if (observation.steered) hearSteering(turn, observation.steered);
      return onTouched(turn, observation);
    case 'touch-failed': {
      [turn.attempt, turn.sighting, turn.wait.idleMs] = [undefined, undefined, 0];
      switchMethod(turn, { code: observation.code, detail: observation.detail });
      return turn.stop ? stopWith(turn.stop) : { kind: 'look' };
    }
    case 'link-lost':
      return onLinkLost(turn, observation);
    case 'read':
      turn.wait.idleMs = 0;
      if (observation.what === 'advert' && !observation.isAdvert)
        turn.inspected = turn.sighting?.scene.kind === 'board' ? turn.sighting.scene : undefined;
      if (observation.what !== 'number' || !turn.level) return { kind: 'look' };
      // The number is only ever waited for when the run has to stop at one.
      [turn.level.gameLevel, turn.score.highest] = [observation.gameLevel, undefined];
      return observation.gameLevel === undefined ? stopWith({ reason: 'no-level-number' }) : { kind: 'look' };
    case 'reconnected':
      // The link counts as mended only once a look has come through it.
      turn.wait.touchedAtMs = turn.nowMs;
      return { kind: 'look' };
  }
}

/** Most warnings wait for a touch, as a board that is still fading in fits no calibration. */
function withWarnings(
  { warned, events }: Turn,
  { scene, unreported, readerFailed }: Look,
  action: Action,
): Action {
  const misfit = scene.kind === 'board' && scene.misfit ? (['calibration'] as const) : [];
  const due = [
    ...(readerFailed ? (['reader'] as const) : []),
    ...('method' in action ? [...unreported, ...misfit] : []),
  ];
  const fresh = due.filter((about) => !warned.includes(about));
  warned.push(...fresh);
  events.unshift(...fresh.map((about) => ({ event: 'warning', about }) as const));
  return action;
}

function onLinkLost(turn: Turn, lost: Failure & { readonly patient?: boolean }): Action {
  const failure = { code: lost.code, detail: lost.detail };
  const { lostMs } = turn.wait;
  if (!isPatient(turn, lost) && (lostMs ?? 0) > Math.max(turn.config.patienceMs, LEAST_RECONNECT_MS))
    return stopWith({ reason: 'device', failure });
  // A method that keeps hanging is judged like one that is ignored.
  endTouch(turn, 0, failure.code === 'timeout' ? 'hung' : 'link');
  turn.sighting = undefined;
  turn.wait = { ...turn.wait, lostMs: lostMs ?? 0, awaits: undefined };
  if (lostMs === undefined) turn.events.push({ event: 'disconnected', failure });
  return { kind: 'reconnect', atMs: turn.nowMs + (lostMs === undefined ? 0 : RECONNECT_GAP_MS) };
}
