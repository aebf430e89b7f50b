// What follows each verdict. The next touch is then chosen afresh, from what the screen shows.
import { WAYS_TO_CLEAR } from '../../profiles/learnt.js';
import type { Look } from '../observe/look.js';
import { hasAnyStart } from '../observe/puzzle.js';
import { BUDGET, COST, isSpent, spend } from './attempt.js';
import type { Attempt, Clearing, Drawing, Pressing } from './attempt-kinds.js';
import { followedTiles, type Verdict } from './judge.js';
import { swapEnds } from './level.js';
import { learn, type Turn } from './state.js';
import { hearMiss, hearSilence, hearSuccess, oftenMisses } from './tuner.js';

type Response<Tried> = (turn: Turn, attempt: Tried, look: Look) => void;
type Row<Tried> = Partial<Record<Verdict, Response<Tried>>>;

/** Returns how far the line has got. A line that is no longer than it has been before costs budget. */
function noteProgress(
  turn: Turn,
  { before, target }: Drawing,
  { scene }: Look,
): { drawn: number; tiles: number; good: number; gain: number } {
  const { level } = turn;
  const [line, path] = [scene.kind === 'board' ? scene.drawn : before, level?.path ?? []];
  const good = followedTiles(line, path);
  if (String(line) !== String(before)) turn.tries = { stroke: turn.tries.stroke ?? 0 };
  else if (target !== 'stroke') spend(turn, target, COST.all);
  if (level && good > level.best) [level.best, turn.tries.stroke] = [good, 0];
  else spend(turn, 'stroke', COST.setback);
  return { drawn: line.length, tiles: path.length, good, gain: good - followedTiles(before, path) };
}

/** The game has drawn a line from where the stroke began. */
function trustStart(turn: Turn): void {
  if (!turn.level) return;
  turn.level.endsUnsure &&= false;
  if (hasAnyStart(turn.level)) learn(turn, { anyStart: true });
}

const followed: Response<Drawing> = (turn, attempt, look) => {
  trustStart(turn);
  learn(turn, { liftClears: noteProgress(turn, attempt, look).drawn === 1 });
  hearSuccess(turn, attempt.method);
};

const fellShort: Response<Drawing> = (turn, attempt, look) => {
  trustStart(turn);
  const figures = noteProgress(turn, attempt, look);
  if (figures.drawn === 1 && (attempt.sent?.underFinger ?? 0) > 1) learn(turn, { liftClears: true });
  hearMiss(turn, attempt.method, figures);
};

const ignored: Response<Drawing> = (turn, attempt, look) => {
  const { level, habits, tuner } = turn;
  // Where a lift clears the line, or misses are common, a stroke that gains nothing is just another miss.
  const isMiss = habits.liftClears || (oftenMisses(turn) && (tuner.lap?.poor ?? 0) < 3);
  if (attempt.kind === 'stroke' && tuner.worked && isMiss) return fellShort(turn, attempt, look);
  const figures = noteProgress(turn, attempt, look);
  // The way of clearing that began the stroke has failed, which says nothing of the touch method.
  if (attempt.target !== 'stroke') return;
  if (level?.endsUnsure) swapEnds(turn, level);
  // Each touch method has had its try, so the board may have a start that was not seen, or be no level at all.
  const isLastTry = tuner.worked || tuner.ladder.rung === tuner.ladder.methods.length - 1;
  if (level && hasAnyStart(level) && !habits.anyStart && isLastTry) {
    level.hasNoStart = true;
    return;
  }
  hearSilence(turn, figures, attempt.kind === 'stroke');
};

const cutShort: Response<Drawing> = (turn, attempt, look) => {
  const { drawn, tiles, gain } = noteProgress(turn, attempt, look);
  if (gain !== 0) hearSuccess(turn, attempt.method);
  if (look.scene.kind === 'board')
    turn.events.push({ event: 'cut-short', cause: attempt.spoiltBy ?? 'covered', drawn, tiles });
};

const reportTrial =
  (verdict: Verdict): Response<Drawing> =>
  (turn, { method, to, sent }, { scene }) => {
    spend(turn, 'trial', COST.all);
    const answered = verdict !== 'no-effect';
    if (answered) learn(turn, { liftClears: scene.kind === 'board' && scene.drawn.length === 1 });
    const [paceMs, msPerTile] = [turn.config.trial?.paceMs ?? 0, (sent?.tookMs ?? 0) / to];
    turn.events.push({
      event: 'trial',
      method,
      paceMs,
      tiles: to,
      followed: verdict === 'confirmed',
      answered,
      msPerTile,
    });
  };

const cleared: Response<Clearing> = (turn, { target, method, isCheapest }) => {
  const clearedBy = WAYS_TO_CLEAR.find((way) => way === target);
  if (clearedBy && isCheapest) learn(turn, { clearedBy });
  hearSuccess(turn, method);
};

const wentOn: Response<Pressing> = (turn, { target, method, screen }) => {
  if (isSpent(turn, target)) turn.wait.deadButton = screen.name;
  hearSuccess(turn, method);
};

const stayed: Response<Pressing> = (turn, { target, screen, leftGame }) => {
  if (leftGame) {
    turn.buttons[target] = 'banned';
    turn.events.push({ event: 'led-away', screen: screen.name });
    return;
  }
  spend(turn, target, COST.deadPress);
  if (!isSpent(turn, target)) return;
  turn.wait.deadButton = screen.name;
  // A shipped button is known to work, so with no touch ever answered the phone is to blame.
  if (screen.source === 'profile' && !turn.tuner.worked) turn.stop = { reason: 'touches-ignored' };
};

const drawing: Row<Drawing> = {
  confirmed: followed,
  partial: fellShort,
  'no-effect': ignored,
  obscured: cutShort,
};

const RESPONSES: { [Kind in Attempt['kind']]: Row<Attempt & { kind: Kind }> } = {
  stroke: drawing,
  test: drawing,
  trial: {
    confirmed: reportTrial('confirmed'),
    partial: reportTrial('partial'),
    'no-effect': reportTrial('no-effect'),
    obscured: (turn) => spend(turn, 'stroke', BUDGET / 3),
  },
  clear: { confirmed: cleared, 'no-effect': (turn, { target }) => spend(turn, target, COST.all) },
  press: { confirmed: wentOn, 'no-effect': stayed },
};

export function respond(turn: Turn, attempt: Attempt, verdict: Verdict, look: Look): void {
  turn.attempt = undefined;
  (RESPONSES[attempt.kind] as Row<Attempt>)[verdict]?.(turn, attempt, look);
}
