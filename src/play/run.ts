import { isLinkError, isTouchError } from '../device/device-error.js';
import { hintsOf } from './decide/hints.js';
import type { Observation } from './decide/observation.js';
import { type Action, initialState, type PlayConfig, type PlayState, type Step } from './decide/state.js';
import { step } from './decide/step.js';
import type { StepEvent, Stop } from './events.js';
import { guardedTouch, watchedTouch } from './guarded-touch.js';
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
  /** How much of that the game or the phone was out of reach. */
  readonly pausedMs: number;
  readonly spent: Readonly<TimeSpent>;
}

type Of<Kind> = Extract<Action, { kind: Kind }>;

/** Performs the effects that `step` asks for, until it says stop or the signal aborts. */
export async function run(observer: Observer, config: PlayConfig, listener: RunListener): Promise<RunResult> {
  const { device, clock, signal, words, screens } = observer;
  const spent: TimeSpent = { captureMs: 0, recogniseMs: 0, solveMs: 0, touchMs: 0 };
  let state = initialState(config, clock.now());
  /** The number of the level in hand, which is read while its line is drawn. */
  let numbering: { done: Promise<unknown>; gameLevel?: number } | undefined;

  async function look({ atMs, againInMs, read }: Of<'look'>): Promise<Observation> {
    const { frame, mayKeep } = observer.latest ?? {};
    if (read && frame && mayKeep) screens?.consider(frame, read, clock.now());
    await clock.sleep(atMs - clock.now(), signal);
    const plan = {
      againInMs,
      touchMayFollow: againInMs === undefined && !state.pause?.told && state.wins > 0,
    };
    const { look, captureMs, recogniseMs } = await observer.look(hintsOf(state, clock.now()), plan);
    const solveMs = look.scene.kind === 'board' ? look.scene.solveMs : 0;
    spent.captureMs += captureMs;
    spent.recogniseMs += Math.max(0, recogniseMs - solveMs);
    spent.solveMs += solveMs;
    return { ...look, gameLevel: numbering?.gameLevel };
  }

  async function read({ what }: Of<'read'>): Promise<Observation> {
    const frame = observer.latest?.frame;
    observer.dropFrameAhead();
    if (frame && what === 'restart') await screens?.searchRestart(frame);
    const gameLevel = frame && what === 'number' ? await words?.levelNumber(frame, true) : undefined;
    return { kind: 'read', gameLevel, nowMs: clock.now() };
  }

  async function touch(action: Of<'draw' | 'press'>): Promise<Observation> {
    const snapshot = observer.latest as Snapshot;
    const { frame } = snapshot;
    const { level, phase } = state;
    const begins = frame && phase.name === 'drawing' && level?.strokes === 0;
    if (begins && screens) screens.levelFrame = frame;
    const onDown = (): void => {
      if (!begins || numbering || !words || level.gameLevel !== undefined) return;
      const done = words.levelNumber(frame, false).then((gameLevel) => {
        if (numbering?.done === done) numbering.gameLevel = gameLevel;
      });
      numbering = { done };
    };
    const watchMs = action.kind === 'draw' ? action.watchMs : undefined;
    const points =
      action.kind === 'press' ? planTap(action.point) : planDrag(action.centres, action.paceMs, watchMs);
    const stroke = { method: action.method, points };
    const touched = await (watchMs ? watchedTouch : guardedTouch)(
      observer,
      snapshot,
      stroke,
      action.atMs,
      onDown,
    );
    if (touched.began) screens?.forget();
    spent.touchMs += touched.nowMs - touched.startedAtMs;
    return touched;
  }

  async function perform(action: Exclude<Action, Of<'stop'>>): Promise<Observation> {
    if (action.kind === 'look') return look(action);
    if (action.kind === 'read') return read(action);
    if (action.kind !== 'reconnect') return touch(action);
    observer.dropFrameAhead();
    await clock.sleep(action.atMs - clock.now(), signal);
    await device.reconnect();
    return { kind: 'reconnected', nowMs: clock.now() };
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

  let pausedMs = 0;
  let steppedAtMs = clock.now();
  let action: Action = { kind: 'look', atMs: 0 };
  while (action.kind !== 'stop') {
    let observation: Observation = await perform(action).catch(asObservation);
    if (signal?.aborted) break;
    let next = step(state, observation);
    if (numbering && observation.kind === 'look' && next.state.wins > state.wins) {
      // The reader may still be loading at the first win.
      await numbering.done;
      observation = { ...observation, gameLevel: numbering.gameLevel };
      next = step(state, observation);
    }
    if (next.events.some(({ event }) => event === 'board' || event === 'level')) numbering = undefined;
    if (state.pause?.told || state.linkLostAtMs !== undefined) pausedMs += clock.now() - steppedAtMs;
    else if (next.state.pause?.told) pausedMs += clock.now() - (state.pause?.sinceMs ?? steppedAtMs);
    steppedAtMs = clock.now();
    listener.onStep?.(state, observation, next, observation.kind === 'look' ? observer.latest : undefined);
    for (const event of next.events) listener.onEvent(event);
    ({ state, action } = next);
  }
  observer.dropFrameAhead();
  const stop: Stop = action.kind === 'stop' ? action.stop : { reason: 'interrupted' };
  return { stop, wins: state.wins, totalMs: clock.now() - state.startedAtMs, pausedMs, spent };
}
