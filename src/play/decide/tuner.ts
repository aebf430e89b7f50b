// Chooses the touch method and the pace. It hears verdicts and wins, and sees no screen.
import type { TouchMethod } from '../../device/device.js';
import type { Failure } from '../events.js';
import { COST, spend } from './attempt.js';
import type { Steered } from './messages.js';
import { afterLevel, muchSlower, QUICKEST_PACE_MS, stallPenalty } from './pacing.js';
import { type Lap, type Level, memoryOf, type PlayState, type Turn } from './state.js';
import { methodOf, stepDown, stopAtBottom } from './touch-ladder.js';

/** Outlasts a game that looks at the finger only twenty times a second. */
const STRANGER_PACE_MS = 70;
/** A stroke that gains fewer tiles than `fair` is a poor one. One that gains `proving` shows that the game can follow its pace. */
const GAIN = { fair: 3, proving: 10 };
/** So many poor strokes in a row mean that the pace is too quick. Fewer are accidents, and cheaper to go on from. */
const MOST_POOR = { unproven: 2, proven: 4 };
const WARY_LEVELS = 5;
/** A method that was only silent gets another try after three levels, and after twice as many each time. */
const DEMOTED_LEVELS = { first: 3, most: 48 };
/** Monkey has side effects, so `input` must be clearly too slow, on a stroke long enough to tell. */
const TOO_SLOW = { times: 1.25, leastTiles: 8 };

/** A run stops as it leaves the last method, so there always is one. */
export const methodInUse = ({ tuner }: PlayState): TouchMethod => methodOf(tuner.ladder) ?? 'tap';

export const oftenMisses = ({ tuner }: PlayState): boolean => (tuner.wary ?? 0) > 0;

/** While it is not known which game this is, the slowest pace that any game proved is the safe one. */
function provenPace({ config, game }: PlayState, method?: TouchMethod): number | undefined {
  const proven = Object.entries(config.provenPaces).filter(
    ([name, { touch }]) => name === (game ?? name) && touch === (method ?? touch),
  );
  return proven.length > 0 ? Math.max(...proven.map(([, { paceMs }]) => paceMs)) : undefined;
}

export function lapOf(turn: Turn): Lap {
  const { config, tuner } = turn;
  const memory = config.tunes ? memoryOf(turn) : undefined;
  const usualMs = memory?.stranger ? STRANGER_PACE_MS : config.paceMs[methodInUse(turn)];
  const paceMs = tuner.paceMs ?? provenPace(turn, methodInUse(turn)) ?? memory?.tuned?.paceMs ?? usualMs;
  tuner.lap ??= { firstPaceMs: paceMs, paceMs, poor: 0 };
  return tuner.lap;
}

function leastPace(state: PlayState): number {
  const { config, habits } = state;
  if (!config.tunes) return provenPace(state, methodInUse(state)) ?? config.paceMs[methodInUse(state)];
  const missesAreCheap = !memoryOf(state)?.stranger || habits.clearedBy !== undefined || habits.liftClears;
  // A calibration has seen anything quicker fail.
  return provenPace(state) ?? (missesAreCheap ? QUICKEST_PACE_MS : STRANGER_PACE_MS);
}

/** Goes on by the next touch method. */
export function switchMethod(turn: Turn, failure?: Failure): void {
  const { tuner } = turn;
  tuner.ladder = stepDown(tuner.ladder, failure);
  const method = methodOf(tuner.ladder);
  if (method) turn.events.push({ event: 'touch-method', method, failure });
  else if (failure || !tuner.worked) turn.stop = stopAtBottom(tuner.ladder);
  else {
    // The phone has taken touches, so it is this board that does not.
    tuner.ladder = { ...tuner.ladder, rung: 0 };
    spend(turn, 'stroke', COST.all);
  }
  const levels = Math.min(
    DEMOTED_LEVELS.most,
    tuner.demotion ? tuner.demotion.levels * 2 : DEMOTED_LEVELS.first,
  );
  if (!failure) tuner.demotion = { levels, levelsLeft: levels };
}

export function hearSuccess(turn: Turn, method: TouchMethod): void {
  const { tuner } = turn;
  [tuner.worked, tuner.silent] = [true, 0];
  // A press may have gone down the ladder by itself.
  while (tuner.ladder.methods.indexOf(method) > tuner.ladder.rung) switchMethod(turn);
}

/** The game has dropped tiles, after following the finger over `gain` of them. */
function noteDrop({ tuner }: Turn, { paceMs }: Lap, gain: number): void {
  tuner.wary = WARY_LEVELS;
  if (gain >= GAIN.proving) tuner.followedMs = Math.min(tuner.followedMs ?? paceMs, paceMs);
}

export function hearMiss(
  turn: Turn,
  method: TouchMethod,
  { drawn, tiles, good, gain }: Record<'drawn' | 'tiles' | 'good' | 'gain', number>,
): void {
  const { tuner, habits, events, wait } = turn;
  const lap = lapOf(turn);
  const isSurprise = !oftenMisses(turn);
  hearSuccess(turn, method);
  noteDrop(turn, lap, gain);
  lap.poor = gain < GAIN.fair ? lap.poor + 1 : 0;
  // One clean break is as likely a finger on the screen as a stall, so only a second counts against the pace.
  if (isSurprise && good === drawn && lap.poor === 0) {
    events.push({ event: 'cut-short', cause: 'broken-off', drawn, tiles });
    return;
  }
  const isProven = (tuner.followedMs ?? Number.POSITIVE_INFINITY) <= lap.paceMs || stallPenalty(tuner) > 0;
  if (habits.liftClears || lap.poor >= MOST_POOR[isProven ? 'proven' : 'unproven'])
    lap.paceMs = muchSlower(lap.paceMs);
  lap.missedAtMs ??= wait.touchedAtMs;
  events.push({ event: 'missed', drawn, tiles, paceMs: lap.paceMs });
}

/** Tiles that were made good in mid-stroke cost their time, like any miss. */
export function hearSteering(turn: Turn, { repeated, gain }: Steered): void {
  const lap = lapOf(turn);
  noteDrop(turn, lap, gain);
  if (lap.missedAtMs === undefined) lap.repeatedMs = (lap.repeatedMs ?? 0) + repeated * lap.paceMs;
}

/** Silence is a dead method or a far slower game. The slow tests that follow it tell the two apart. */
export function hearSilence(
  turn: Turn,
  { drawn, tiles }: Record<'drawn' | 'tiles', number>,
  wasAtPace: boolean,
): void {
  const { tuner, level, wait } = turn;
  const lap = lapOf(turn);
  // A method that has worked gets more tries: a frozen game looks just like a dead method.
  if (++tuner.silent >= (tuner.worked && tuner.ladder.rung === 0 ? 3 : 2)) {
    // Where the ends are in doubt, the next method gets a try at each.
    [tuner.silent, tuner.lap] = [level?.endsUnsure ? 0 : 1, undefined];
    switchMethod(turn);
    return;
  }
  if (wasAtPace) [lap.paceMs, lap.missedAtMs] = [muchSlower(lap.paceMs), lap.missedAtMs ?? wait.touchedAtMs];
  if (!level?.endsUnsure) turn.events.push({ event: 'missed', drawn, tiles, paceMs: lap.paceMs });
}

/** Chooses the pace and the touch method for the next level, by how this one went. */
export function hearWin(turn: Turn, { path, strokes, strokeMs }: Level): void {
  const { tuner, config, wait, score } = turn;
  const { firstPaceMs, paceMs, missedAtMs = wait.touchedAtMs, repeatedMs = 0 } = lapOf(turn);
  const penaltyMs = (wait.touchedAtMs - missedAtMs + repeatedMs) / path.length;
  const cost = { firstPaceMs, lastPaceMs: paceMs, penaltyMs };
  const touch = methodInUse(turn);
  Object.assign(tuner, afterLevel(tuner, cost, leastPace(turn)), {
    worked: true,
    silent: 0,
    wary: (tuner.wary ?? 0) - 1,
  });
  if (strokes > 1 || repeatedMs > 0) return;
  if (tuner.demotion) tuner.demotion = { ...tuner.demotion, levelsLeft: tuner.demotion.levelsLeft - 1 };
  if (tuner.demotion?.levelsLeft === 0) tuner.ladder = { ...tuner.ladder, rung: 0 };
  if (!config.tunes) return;
  const { methods, rung } = tuner.ladder;
  const isTooSlow =
    path.length >= TOO_SLOW.leastTiles && strokeMs / path.length > TOO_SLOW.times * (tuner.paceMs ?? paceMs);
  if (touch === 'motionevent' && isTooSlow && !tuner.triedMonkey && methods.indexOf('monkey') > rung) {
    tuner.ladder = { methods: ['monkey', ...methods.filter((method) => method !== 'monkey')], rung: 0 };
    tuner.triedMonkey = true;
  }
  const isNews = touch !== tuner.told?.touch || firstPaceMs !== tuner.told.paceMs;
  if (!isNews || score.wins === 1 || touch === 'tap') return;
  // The pace that has just worked is told and remembered, and not the untried next one.
  tuner.told = { touch, paceMs: firstPaceMs };
  turn.events.push({ event: 'tuned', ...tuner.told });
}
