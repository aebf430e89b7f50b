import type { StepEvent } from '../events.js';
import { habitsOf, memoryOf } from './habits.js';
import { afterLevel, QUICKEST_PACE_MS } from './pacing.js';
import { type Level, methodInUse, type PlayState } from './state.js';

/** Outlasts a game that looks at the finger only twenty times a second. */
const STRANGER_PACE_MS = 70;
/** A shorter stroke is mostly the cost of starting it. */
const TELLING_TILES = 8;
/** Monkey has side effects, so `input` must be clearly too slow for the pace. */
const TOO_SLOW = 1.25;

/** In a game that was not told apart, the slowest pace that any game proved is the safe one. */
function provenPace(state: PlayState): number | undefined {
  const proven = Object.entries(state.config.provenPaces)
    .filter(
      ([name, { touch }]) =>
        touch === methodInUse(state) && (state.game === undefined || name === state.game),
    )
    .map(([, { paceMs }]) => paceMs);
  return proven.length > 0 ? Math.max(...proven) : undefined;
}

function leastPace(state: PlayState): number {
  const { config } = state;
  if (!config.tunes) return provenPace(state) ?? config.paceMs[methodInUse(state)];
  // A calibration has seen anything quicker fail.
  const calibrated = Object.entries(config.provenPaces).filter(([name]) => name === (state.game ?? name));
  if (calibrated.length > 0) return Math.max(...calibrated.map(([, { paceMs }]) => paceMs));
  const { clearedBy, liftClears } = habitsOf(state);
  const missesAreCheap = !memoryOf(state)?.stranger || clearedBy !== undefined || liftClears;
  return missesAreCheap ? QUICKEST_PACE_MS : STRANGER_PACE_MS;
}

export function paceForLevel(state: PlayState): number {
  const { config, pacing } = state;
  const memory = config.tunes ? memoryOf(state) : undefined;
  const usualMs = memory?.stranger ? STRANGER_PACE_MS : config.paceMs[methodInUse(state)];
  return pacing.paceMs ?? provenPace(state) ?? memory?.tuned?.paceMs ?? usualMs;
}

/** Chooses the pace and the touch method for the next level, by how this one went. */
export function tune(state: PlayState, level: Level): { state: PlayState; events: StepEvent[] } {
  const { firstPaceMs, paceMs: lastPaceMs, missedAtMs, drawnAtMs = 0, path, strokes, strokeMs } = level;
  const penaltyMs = missedAtMs === undefined ? 0 : (drawnAtMs - missedAtMs) / path.length;
  const pacing = afterLevel(state.pacing, { firstPaceMs, lastPaceMs, penaltyMs }, leastPace(state));
  const { paceMs = lastPaceMs } = pacing;
  const demotion = state.demotion && {
    ...state.demotion,
    levelsLeft: state.demotion.levelsLeft - Number(strokes === 1),
  };
  let { ladder, triedMonkey } = state;
  if (demotion?.levelsLeft === 0) ladder = { ...ladder, rung: 0 };
  const inputIsTooSlow =
    methodInUse(state) === 'motionevent' &&
    strokes === 1 &&
    path.length >= TELLING_TILES &&
    strokeMs / path.length > TOO_SLOW * paceMs;
  if (
    state.config.tunes &&
    inputIsTooSlow &&
    !triedMonkey &&
    ladder.methods.indexOf('monkey') > ladder.rung
  ) {
    ladder = {
      ...ladder,
      methods: ['monkey', ...ladder.methods.filter((method) => method !== 'monkey')],
      rung: 0,
    };
    triedMonkey = true;
  }
  // What is told and remembered has just been seen to work.
  const proved = state.wins > 0 && strokes === 1 && state.config.tunes && methodInUse(state) !== 'tap';
  const tuned = { touch: methodInUse(state), paceMs: firstPaceMs };
  const isNew = tuned.touch !== state.tuned?.touch || tuned.paceMs !== state.tuned.paceMs;
  return {
    state: {
      ...state,
      pacing,
      ladder,
      demotion,
      triedMonkey,
      cleanLevels:
        level.brokenOff || missedAtMs !== undefined
          ? 0
          : state.cleanLevels === undefined
            ? undefined
            : state.cleanLevels + 1,
      tuned: proved ? tuned : state.tuned,
    },
    events: proved && isNew ? [{ event: 'tuned', ...tuned }] : [],
  };
}
