import { isLinkError, isTouchError } from '../device/device-error.js';
import type { PlayEvent, Stop } from './events.js';
import type { Seen } from './eyes.js';
import { guardedTouch, type Senses } from './guarded-touch.js';
import type { Observation } from './observation.js';
import { hintsOf } from './perceive.js';
import { planDrag, planTap } from './plan-stroke.js';
import { type Action, initialState, type PlayConfig, type PlayState, type Step } from './state.js';
import { step } from './step.js';

export interface RunListener {
  onEvent(event: PlayEvent): void;
  /** `seen` comes with an observation that is a look. */
  onStep?(before: PlayState, observation: Observation, next: Step, seen?: Seen): void;
}

/** Where the time went. The rest of a run is waiting. */
export interface TimeSpent {
  captureMs: number;
  recogniseMs: number;
  solveMs: number;
  touchMs: number;
}

export interface RunResult {
  readonly stop: Stop;
  readonly wins: number;
  readonly game?: string;
  readonly totalMs: number;
  readonly spent: Readonly<TimeSpent>;
  readonly lastSeen?: Seen;
}

type Effect = Exclude<Action, { kind: 'stop' }>;

/** Performs the effects that `step` asks for, until it says stop or the signal aborts. */
export async function run(senses: Senses, config: PlayConfig, listener: RunListener): Promise<RunResult> {
  const { device, eyes, clock, signal } = senses;
  const spent: TimeSpent = { captureMs: 0, recogniseMs: 0, solveMs: 0, touchMs: 0 };
  let state = initialState(config, clock.now());
  let lastSeen: Seen | undefined;

  async function perform(action: Effect): Promise<Observation> {
    if (action.kind === 'draw' || action.kind === 'press') return touch(action, lastSeen as Seen);
    await clock.sleep(action.atMs - clock.now(), signal);
    if (action.kind === 'reconnect') {
      await device.reconnect();
      return { kind: 'reconnected', nowMs: clock.now() };
    }
    lastSeen = await eyes.look(hintsOf(state, clock.now()), signal);
    const { look, captureMs, recogniseMs } = lastSeen;
    const solveMs = look.sight.kind === 'board' ? look.sight.solveMs : 0;
    spent.captureMs += captureMs;
    spent.recogniseMs += recogniseMs - solveMs;
    spent.solveMs += solveMs;
    return look;
  }

  async function touch(action: Extract<Effect, { method: unknown }>, seen: Seen): Promise<Observation> {
    const points = action.kind === 'press' ? planTap(action.point) : planDrag(action.centres, action.paceMs);
    const touched = await guardedTouch(senses, seen, { method: action.method, points }, action.atMs);
    spent.touchMs += touched.nowMs - touched.startedAtMs;
    return touched;
  }

  function asObservation(error: unknown): Observation {
    const failed = isTouchError(error);
    if (!failed && !isLinkError(error)) throw error;
    return {
      kind: failed ? 'touch-failed' : 'link-lost',
      code: error.code,
      detail: error.detail,
      nowMs: clock.now(),
    };
  }

  let action: Action = { kind: 'look', atMs: 0 };
  while (action.kind !== 'stop') {
    const observation: Observation = await perform(action).catch(asObservation);
    if (signal?.aborted) break;
    const next = step(state, observation);
    listener.onStep?.(state, observation, next, observation.kind === 'look' ? lastSeen : undefined);
    for (const event of next.events) listener.onEvent(event);
    ({ state, action } = next);
  }
  const stop: Stop = action.kind === 'stop' ? action.stop : { reason: 'interrupted' };
  return {
    stop,
    wins: state.wins,
    game: state.game,
    totalMs: clock.now() - state.startedAtMs,
    spent,
    lastSeen,
  };
}
