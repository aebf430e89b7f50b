import { isLinkError, isTouchError } from '../device/device-error.js';
import type { Frame } from '../device/frame.js';
import { hintsOf } from './decide/hints.js';
import type { Action, Observation, TouchAction } from './decide/messages.js';
import type { PlayState } from './decide/state.js';
import { type Step, step } from './decide/step.js';
import type { Stop } from './events.js';
import { showsAdvert } from './guard.js';
import { guardedTouch } from './guarded-touch.js';
import type { Observer } from './observe/observer.js';

export type StepListener = (before: PlayState, observation: Observation, next: Step) => void;

/** Where the time went. The rest of a run is waiting. */
type TimeSpent = Record<'captureMs' | 'recogniseMs' | 'solveMs' | 'touchMs', number>;

export interface RunResult {
  readonly stop: Stop;
  /** Another run can go on from it. */
  readonly state: PlayState;
  readonly spent: TimeSpent;
}

type Of<Kind> = Extract<Action, { kind: Kind }>;

/** Performs the effects that `step` asks for, until it says stop or the signal aborts. */
export async function run(observer: Observer, state: PlayState, onStep?: StepListener): Promise<RunResult> {
  const { device, clock, signal, words, screens } = observer;
  const spent: TimeSpent = { captureMs: 0, recogniseMs: 0, solveMs: 0, touchMs: 0 };
  /** The number of the level in hand, which is read while its line is drawn. */
  let numbering: { done: Promise<unknown>; gameLevel?: number } | undefined;

  async function look({ read, ...request }: Of<'look'>): Promise<Observation> {
    const { latest, games, first } = observer;
    if (read && latest?.frame && latest.mayKeep) {
      const inAdvert = showsAdvert(latest.status.foreground, games);
      screens?.consider(latest.frame, { ...read, inAdvert }, clock.now(), first?.frame);
    }
    const { look, captureMs, recogniseMs } = await observer.look(hintsOf(state), request);
    const solveMs = look.scene.kind === 'board' ? look.scene.solveMs : 0;
    spent.captureMs += captureMs;
    spent.recogniseMs += Math.max(0, recogniseMs - solveMs);
    spent.solveMs += solveMs;
    return { ...look, gameLevel: numbering?.gameLevel };
  }

  async function read({ what }: Of<'read'>): Promise<Observation> {
    const frame = observer.latest?.frame;
    observer.source.rest();
    if (frame && what === 'restart') await screens?.searchRestart(frame);
    const gameLevel = frame && what === 'number' ? await words?.levelNumber(frame, true) : undefined;
    const isAdvert = frame && what === 'advert' ? await screens?.inspect(frame) : undefined;
    return { kind: 'read', what, isAdvert, gameLevel, nowMs: clock.now() };
  }

  function readNumber(frame?: Frame): void {
    if (!frame || !words || numbering) return;
    const done = words.levelNumber(frame, false).then((gameLevel) => {
      if (numbering?.done === done) numbering.gameLevel = gameLevel;
    });
    numbering = { done };
  }

  async function touch(action: TouchAction): Promise<Observation> {
    const frame = observer.latest?.frame;
    const { level, config } = state;
    const isFirstStroke = action.kind === 'draw' && !config.trial && level?.strokes === 0;
    const meanwhile = isFirstStroke && level.gameLevel === undefined ? () => readNumber(frame) : undefined;
    if (action.seenAtMs !== undefined) observer.source.noteSeen(action.seenAtMs);
    const touched = await guardedTouch(observer, action, hintsOf(state), meanwhile);
    if (touched.began) screens?.forget();
    spent.touchMs += touched.tookMs;
    return touched;
  }

  async function perform(action: Exclude<Action, Of<'stop'>>): Promise<Observation> {
    if (action.kind === 'look') return look(action);
    if (action.kind === 'read') return read(action);
    if (action.kind !== 'reconnect') return touch(action);
    observer.source.rest();
    observer.source.noteLinkLost?.();
    await clock.sleep(action.atMs - clock.now(), signal);
    await device.reconnect();
    return { kind: 'reconnected', nowMs: clock.now() };
  }

  function asObservation(error: unknown): Observation {
    const failed = isTouchError(error);
    if (!failed && !isLinkError(error)) throw error;
    const kind = failed ? 'touch-failed' : 'link-lost';
    return { kind, code: error.code, detail: error.detail, nowMs: clock.now(), patient: observer.patient };
  }

  let action: Action = { kind: 'look' };
  while (action.kind !== 'stop') {
    let observation: Observation = await perform(action).catch(asObservation);
    if (signal?.aborted) break;
    let next = step(state, observation);
    if (numbering && observation.kind === 'look' && next.state.score.wins > state.score.wins) {
      // The reader may still be loading at the first win.
      await numbering.done;
      observation = { ...observation, gameLevel: numbering.gameLevel };
      next = step(state, observation);
    }
    if (next.events.some(({ event }) => event === 'board' || event === 'level')) numbering = undefined;
    onStep?.(state, observation, next);
    ({ state, action } = next);
  }
  observer.source.rest();
  return { stop: action.kind === 'stop' ? action.stop : { reason: 'interrupted' }, state, spent };
}
