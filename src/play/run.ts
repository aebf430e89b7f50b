import { isLinkError, isTouchError } from '../device/device-error.js';
import type { Observation } from './decide/observation.js';
import {
  type Action,
  hintsOf,
  initialState,
  type PlayConfig,
  type PlayState,
  type Step,
} from './decide/state.js';
import { step } from './decide/step.js';
import type { StepEvent, Stop } from './events.js';
import { guardedTouch } from './guarded-touch.js';
import type { Observer, Snapshot } from './observe/observer.js';
import { planDrag, planTap } from './plan-stroke.js';

export interface RunListener {
  onEvent(event: StepEvent): void;
  /** `snapshot` comes with an observation that is a look. */
  onStep?(before: PlayState, observation: Observation, next: Step, snapshot?: Snapshot): void;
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
  readonly totalMs: number;
  readonly spent: Readonly<TimeSpent>;
}

type Effect = Exclude<Action, { kind: 'stop' }>;

/** Performs the effects that `step` asks for, until it says stop or the signal aborts. */
export async function run(observer: Observer, config: PlayConfig, listener: RunListener): Promise<RunResult> {
  const { device, clock, signal } = observer;
  const spent: TimeSpent = { captureMs: 0, recogniseMs: 0, solveMs: 0, touchMs: 0 };
  let state = initialState(config, clock.now());

  async function perform(action: Effect): Promise<Observation> {
    if (action.kind === 'draw' || action.kind === 'press') return touch(action, observer.latest as Snapshot);
    await clock.sleep(action.atMs - clock.now(), signal);
    if (action.kind === 'reconnect') {
      await device.reconnect();
      return { kind: 'reconnected', nowMs: clock.now() };
    }
    const { look, captureMs, recogniseMs } = await observer.look(hintsOf(state, clock.now()));
    const solveMs = look.scene.kind === 'board' ? look.scene.solveMs : 0;
    spent.captureMs += captureMs;
    spent.recogniseMs += recogniseMs - solveMs;
    spent.solveMs += solveMs;
    return look;
  }

  async function touch(
    action: Extract<Effect, { method: unknown }>,
    snapshot: Snapshot,
  ): Promise<Observation> {
    const points = action.kind === 'press' ? planTap(action.point) : planDrag(action.centres, action.paceMs);
    const touched = await guardedTouch(observer, snapshot, { method: action.method, points }, action.atMs);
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
    listener.onStep?.(state, observation, next, observation.kind === 'look' ? observer.latest : undefined);
    for (const event of next.events) listener.onEvent(event);
    ({ state, action } = next);
  }
  const stop: Stop = action.kind === 'stop' ? action.stop : { reason: 'interrupted' };
  return {
    stop,
    wins: state.wins,
    totalMs: clock.now() - state.startedAtMs,
    spent,
  };
}
