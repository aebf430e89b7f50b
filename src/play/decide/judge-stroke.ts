import type { StepEvent } from '../events.js';
import type { BoardScene, LookAt } from '../observe/look.js';
import { followedTiles } from '../ways-to-clear.js';
import { draw } from './draw.js';
import { habitsOf, learn } from './habits.js';
import { isPlainMiss, oftenMisses } from './misses.js';
import { afterAnswer, muchSlower, stallPenalty } from './pacing.js';
import { after, type Level, type PlayState, type Step, type StrokeSent, switchMethod } from './state.js';
import { lookAgain, lookFrom } from './waiting.js';

type BoardLook = LookAt<BoardScene>;

/**
 * A lagging game may still be working through a stroke, or have finished it behind a frozen picture,
 * and a touch would then hit the result screen. Silence from a game that has answered before is
 * likelier to be such a freeze than a dead touch method. A line that has gone astray can't be finished.
 */
const CATCH_UP_MS = { astray: 0, moving: 150, frozen: 2500, silent: 2000, suddenlySilent: 5000 };
/** A stroke that gains fewer tiles is a poor one. */
const FAIR_GAIN = 3;
/** A pace at which a stroke has gained this many is one that the game can follow. */
const PROVING_GAIN = 10;
/** So many poor strokes in a row mean that the pace is too quick. Fewer are accidents, and cheaper to go on from. */
const MOST_POOR = { unproven: 2, proven: 4 };

function catchUpMs(state: PlayState, silent: boolean, astray: boolean): number {
  const { pacing, streak } = state;
  const frozen = streak?.movedAtMs === undefined;
  if (!silent) return CATCH_UP_MS[astray ? 'astray' : frozen && !oftenMisses(state) ? 'frozen' : 'moving'];
  const isSudden = frozen && pacing.answered && pacing.unanswered === 0 && !habitsOf(state).liftClears;
  return isSudden ? CATCH_UP_MS.suddenlySilent : CATCH_UP_MS.silent;
}

/** The board is still there after a stroke. */
export function judgeStroke(state: PlayState, look: BoardLook, level: Level, stroke: StrokeSent): Step {
  if (!level.endsUnsure) return judgeLine(state, look, level, stroke);
  if (look.scene.drawn.length > 1 || (stroke.drawnUnderFinger ?? 0) > 1) {
    const sure = { ...level, endsUnsure: false };
    return judgeLine({ ...state, level: sure }, look, sure, stroke);
  }
  if (look.capturedAtMs - state.touchedAtMs < CATCH_UP_MS.moving) return lookAgain(state, look);
  if (stroke.disturbance) return draw(state, look);
  // The level begins anew from its other end. Only when neither answers is the touch method to blame.
  const swapped: PlayState = {
    ...state,
    swapEnds: !state.swapEnds,
    phase: { name: 'looking' },
    level: undefined,
    streak: undefined,
  };
  const again = (next: PlayState): Step => lookFrom({ ...next, awaited: undefined }, look.nowMs);
  return state.swapEnds ? switchMethod(swapped, again) : again(swapped);
}

function judgeLine(previous: PlayState, look: BoardLook, inHand: Level, stroke: StrokeSent): Step {
  const { drawn, deadEnd } = look.scene;
  const unchanged = drawn.join() === stroke.before.join();
  // Where misses are common, one stroke that gains nothing is just another.
  const silent =
    unchanged &&
    ((deadEnd && !habitsOf(previous).clearedBy) ||
      inHand.poorStrokes >= MOST_POOR.proven - 1 ||
      !previous.pacing.answered ||
      !oftenMisses(previous));
  const good = followedTiles(drawn, inHand.path);
  const go = (next: PlayState): Step => draw(next, look);
  const answered = (next: PlayState): PlayState => ({
    ...next,
    pacing: afterAnswer(next.pacing),
    presses: {},
  });
  if (!deadEnd && drawn.length === stroke.to) return learn(answered(previous), { liftClears: false }, go);
  if (stroke.test && drawn.length === 1 && (stroke.drawnUnderFinger ?? 0) > 1)
    return learn(answered(previous), { liftClears: true }, go);
  const waitMs = isPlainMiss(previous, look.scene) ? 0 : catchUpMs(previous, silent, good < drawn.length);
  if (look.capturedAtMs - previous.touchedAtMs < waitMs) return lookAgain(previous, look);

  const gain = good - followedTiles(stroke.before, inHand.path);
  const level = {
    ...inHand,
    finished: false,
    setbacks: inHand.setbacks + Number(gain <= 0),
    poorStrokes: gain < FAIR_GAIN ? inHand.poorStrokes + 1 : 0,
  };
  const provenMs = Math.min(
    previous.pacing.followedMs ?? Number.POSITIVE_INFINITY,
    gain >= PROVING_GAIN ? level.paceMs : Number.POSITIVE_INFINITY,
  );
  const isProven = provenMs <= level.paceMs;
  const state = {
    ...previous,
    level,
    pacing: isProven ? { ...previous.pacing, followedMs: provenMs } : previous.pacing,
  };
  const figures = { drawn: drawn.length, tiles: level.path.length };
  const rotated = level.frame?.width !== look.frame?.width;
  const cause = rotated ? 'rotated' : stroke.disturbance;
  if (cause)
    return after([{ event: 'cut-short', cause, ...figures }], go(unchanged ? state : answered(state)));

  const slowed = {
    ...level,
    missedAtMs: level.missedAtMs ?? state.touchedAtMs,
    paceMs: muchSlower(level.paceMs),
  };
  const missed = (paceMs: number): StepEvent[] => [{ event: 'missed', ...figures, paceMs }];
  const { pacing, ladder } = state;
  const resets = habitsOf(state).liftClears && pacing.answered;
  if (silent && !resets) {
    // The way of clearing that began the stroke has failed, which says nothing of the touch method.
    if (deadEnd) return go(state);
    // A method that has worked before gets more tries: a frozen game looks just like a dead method.
    const tries = pacing.answered && ladder.rung === 0 ? 3 : 2;
    if (pacing.unanswered + 1 >= tries)
      return switchMethod(
        {
          ...state,
          level: { ...level, paceMs: level.firstPaceMs, missedAtMs: undefined },
          pacing: { ...pacing, unanswered: 1 },
        },
        go,
      );
    const unanswered = {
      ...state,
      level: stroke.test ? level : slowed,
      pacing: { ...pacing, unanswered: pacing.unanswered + 1 },
    };
    return after(missed(unanswered.level.paceMs), go(unanswered));
  }
  if (resets || level.poorStrokes >= MOST_POOR[isProven || stallPenalty(pacing) > 0 ? 'proven' : 'unproven'])
    return after(missed(slowed.paceMs), go({ ...answered(state), level: slowed }));
  // One clean break is as likely a finger on the screen as a stall, so only a second counts against the pace.
  if (good === drawn.length && level.poorStrokes === 0 && !oftenMisses(state))
    return after(
      [{ event: 'cut-short', cause: 'broken-off', ...figures }],
      go({ ...answered(state), level: { ...level, brokenOff: true } }),
    );
  return after(missed(level.paceMs), go({ ...answered(state), level: { ...slowed, paceMs: level.paceMs } }));
}
