import type { Hold } from '../events.js';
import { holdOf } from '../guard.js';
import { type Look, readingOf } from '../observe/look.js';
import { hasAnyStart, samePuzzle } from '../observe/puzzle.js';
import { isSpent } from './attempt.js';
import { isDrawing } from './attempt-kinds.js';
import { clearLine, untriedWay } from './clear.js';
import { draw } from './draw.js';
import { judge } from './judge.js';
import { isCovered, mayBeAdvert } from './level.js';
import { type Action, stopWith } from './messages.js';
import { press, waitOut } from './press.js';
import { respond } from './respond.js';
import { isSettled, trackSighting } from './sighting.js';
import { memoryOf, type Turn } from './state.js';
import { holdStill, lookAgain, readScreen } from './wait.js';
import { countWin, isAfterWin } from './win.js';

/** Another app this soon after a press was opened by it. */
const LEADS_AWAY_MS = 3000;

/** Takes notes, counts a win, waits out a hold, judges the last attempt, and begins the next, in this order. */
export function onLook(turn: Turn, look: Look): Action {
  takeNotes(turn, look);
  const { scene } = look;
  if (scene.kind === 'board' && mayBeAdvert(turn, { ...look, scene }) && isSettled(turn, look))
    return { kind: 'read', what: 'advert' };
  countWin(turn, look);
  if (turn.stop) return stopWith(turn.stop);

  const hold = holdFor(turn, look);
  if (hold) return waitOn(turn, look, hold);

  if (turn.attempt) {
    const isAnotherBoard =
      isDrawing(turn.attempt) && scene.kind === 'board' && !samePuzzle(scene, turn.level);
    const verdict = isAnotherBoard ? undefined : judge(turn, turn.attempt, look);
    if (verdict) respond(turn, turn.attempt, verdict, look);
    if (turn.stop) return stopWith(turn.stop);
    if (isAnotherBoard && isSettled(turn, look)) turn.attempt = undefined;
    // A line that has plainly fallen short needs no second look.
    if (verdict === 'partial' && scene.kind === 'board') return draw(turn, { ...look, scene });
  }

  if (scene.kind === 'screen' && scene.action === 'wait') return waitOut(turn, { ...look, scene });
  if (turn.attempt || !isSettled(turn, look)) return lookAgain(turn, look);
  if (scene.kind === 'board') return draw(turn, { ...look, scene });
  if (scene.kind === 'screen')
    return isRuledOut(turn, scene.key) ? lookAgain(turn, look) : press(turn, { ...look, scene });
  const way = scene.kind === 'unclear-line' && untriedWay(turn, scene);
  if (!way) return lookAgain(turn, look);
  return turn.config.dryRun
    ? stopWith({ reason: 'no-board', screen: way.name })
    : clearLine(turn, way, false);
}

const isRuledOut = (turn: Turn, key: string): boolean => turn.buttons[key] === 'banned' || isSpent(turn, key);

/** What any look teaches, whatever is done about it. */
function takeNotes(turn: Turn, look: Look): void {
  const { scene, hold, frame, capturedAtMs } = look;
  const { wait, events, level, attempt, buttons, config } = turn;
  if (wait.lostMs !== undefined) events.push({ event: 'reconnected' });
  wait.lostMs = undefined;
  if (level && look.followsDoubt) level.interrupted = true;
  // A wait that needed a reading says nothing of the game's rhythm.
  if (look.reading) wait.awaits = undefined;
  turn.sighting = trackSighting(turn.sighting, look);
  if (scene.kind === 'board' && !hold && scene.game && scene.game !== turn.game) {
    turn.game = scene.game;
    turn.habits = memoryOf(turn)?.habits ?? {};
    events.push({ event: 'game', game: scene.game });
  }
  if (isDrawing(attempt) && frame && frame.width !== level?.frame?.width) attempt.spoiltBy = 'rotated';
  // A button that has led to a level before is not to blame: it was the user who left.
  if (
    attempt?.kind === 'press' &&
    hold?.kind === 'other-app' &&
    capturedAtMs - wait.touchedAtMs <= LEADS_AWAY_MS
  )
    attempt.leftGame = !buttons[attempt.target] && !config.trusted?.includes(attempt.target);
}

/** Why nothing that the look shows may be touched, by the look itself or by the run so far. */
function holdFor(turn: Turn, look: Look): Hold | undefined {
  const { scene } = look;
  const { level, wait, attempt } = turn;
  const { says, words, doubt, guess } = readingOf(look) ?? {};
  const unknown = { kind: 'unknown-screen', words, doubt, guess } as const;
  const hold = holdOf(look);
  if (hold?.kind === 'unknown-screen') {
    if (wait.deadButton) return { ...unknown, doubt: 'dead-button', screen: wait.deadButton };
    const hidesLevel = level && (!level.whole || level.framed) && scene.kind === 'unknown' && says !== 'won';
    return { ...unknown, refusal: hidesLevel ? { code: 'covered' } : hold.refusal };
  }
  if (hold) return hold;
  if (scene.kind === 'board' && isCovered(turn, { ...look, scene }))
    return { ...unknown, refusal: { code: 'covered' } };
  if (scene.kind === 'board' && hasAnyStart(scene) && level?.hasNoStart && samePuzzle(scene, level))
    return { ...unknown, refusal: { code: 'no-start' } };
  if (scene.kind === 'unclear-line' && !attempt && !untriedWay(turn, scene))
    return { ...unknown, refusal: scene.refusal };
  // Unless a level has been won, a "next" that was only read might skip the level or accept an offer.
  const isUnearned =
    scene.kind === 'screen' &&
    scene.source === 'read' &&
    scene.action === 'next' &&
    says !== 'won' &&
    (level || !turn.previous?.won);
  return isUnearned ? { ...unknown, doubt: 'not-after-win' } : undefined;
}

function waitOn(turn: Turn, look: Look, hold: Hold): Action {
  const { attempt, level } = turn;
  turn.sighting = undefined;
  // Should the same board come back, this was something in the stroke's way.
  if (attempt && attempt.kind !== 'press' && look.scene.kind !== 'filled') attempt.spoiltBy ??= 'covered';
  if (hold.kind !== 'unknown-screen' && hold.kind !== 'advert') return holdStill(turn, look, hold);
  return readScreen(turn, look, hold, isAfterWin(turn) && !(level?.interrupted && level.whole !== 'seen'));
}
