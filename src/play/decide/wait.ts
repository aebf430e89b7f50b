// Every wait ends: first in reading, then in telling the user, and at last in a stop.
import type { Hold, Stop } from '../events.js';
import { type Look, readingOf } from '../observe/look.js';
import { type Action, stopWith } from './messages.js';
import type { PlayState, Turn } from './state.js';

/** A strained phone needs a rest from capturing too. The shortest gap spares a quick phone and this computer. */
const LOOK_GAP_MS = { least: 60, idle: 200, told: 400, strained: 10_000 };
/** Games pass through unknown screens between levels; only a longer stay is told of. */
const QUIET_MS = 2000;
/** The game's own animations and a retried button get this long. */
const NOT_READY_MS = 8000;
/** A full-screen advert runs for up to a minute. */
const ADVERT_MS = 90_000;
/** A screen is read once it has stood for a moment, or has kept moving for longer, but not straight after a touch. */
const READ_AFTER_MS = { settled: 300, restless: 1500, touch: 1000 };
/** A game may praise a filled board for some seconds, and then go on by itself. */
const OVERDUE_MS = 3000;
/** A frame that might be a chat is never read, and its reading must not be waited for. */
const UNREAD_MS = 4000;
/** These end by themselves or when the user says, so they use up no patience. */
export const RESTS: readonly Hold['kind'][] = ['requested', 'hot', 'battery-low'];

export const isOverdue = ({ wait, nowMs }: PlayState): boolean => nowMs - wait.touchedAtMs > OVERDUE_MS;

/** Only a run that plays waits for somebody to help. */
export const isPatient = ({ config }: PlayState, { patient }: { patient?: boolean }): boolean =>
  patient === true && !config.dryRun && !config.toLevel && !config.trial;

export function passTime(turn: Turn, nowMs: number): void {
  const { wait, score } = turn;
  const passedMs = nowMs - turn.nowMs;
  turn.nowMs = nowMs;
  if (wait.told || wait.lostMs !== undefined) score.pausedMs += passedMs;
  if (wait.lostMs !== undefined) wait.lostMs += passedMs;
  else {
    wait.idleMs += passedMs;
    if (wait.held)
      wait.held = {
        ...wait.held,
        totalMs: wait.held.totalMs + passedMs,
        sameMs: wait.held.sameMs + passedMs,
      };
  }
}

export function resume({ wait, events }: Turn): void {
  wait.held = undefined;
  if (!wait.told) return;
  events.push({ event: 'resumed' });
  [wait.told, wait.idleMs] = [undefined, 0];
}

/** The screen is the game's, but there is nothing to touch yet. */
export function lookAgain(turn: Turn, look: Look): Action {
  const { wait, sighting } = turn;
  if (wait.told !== 'not-ready') resume(turn);
  if (wait.idleMs > NOT_READY_MS) return holdStill(turn, look, { kind: 'not-ready' });
  const gapMs = wait.idleMs > QUIET_MS ? LOOK_GAP_MS.idle : LOOK_GAP_MS.least;
  const isAnnouncement = sighting?.scene.kind === 'screen' && sighting.scene.action === 'wait';
  const isArriving = isAnnouncement || (wait.awaits === 'level' && look.scene.kind === 'screen');
  return { kind: 'look', atMs: look.capturedAtMs + gapMs, awaits: isArriving ? wait.awaits : undefined };
}

function stopFor(hold: Hold): Stop {
  if (hold.kind === 'stuck-line' || hold.kind === 'stuck-board' || hold.kind === 'same-board')
    return { reason: hold.kind };
  return hold.kind === 'unknown-screen' && hold.screen
    ? { reason: 'dead-button', screen: hold.screen }
    : { reason: 'held', hold };
}

/** Touches nothing, says so, and gives up when patience ends. `isReading` puts off the saying. */
export function holdStill(turn: Turn, look: Look, hold: Hold, isReading: boolean = false): Action {
  const { wait, config, level, score } = turn;
  const { kind } = hold;
  const held = { totalMs: 0, ...wait.held, kind, sameMs: wait.held?.kind === kind ? wait.held.sameMs : 0 };
  if (RESTS.includes(kind) || (wait.told && isPatient(turn, look))) [held.totalMs, wait.idleMs] = [0, 0];
  wait.held = held;
  // Something may be hiding tiles for now, but a dry run has its answer.
  const limitMs =
    config.dryRun && kind === 'no-path' ? 0 : config.patienceMs + (kind === 'advert' ? ADVERT_MS : 0);
  if (wait.told === kind && (kind === 'not-ready' ? wait.idleMs : held.totalMs) > limitMs)
    return stopWith(stopFor(hold));

  const isWorthTelling =
    look.hold || kind === 'not-ready' || kind === 'advert' || (held.sameMs >= QUIET_MS && !isReading);
  if (isWorthTelling && wait.told !== kind) {
    if (!wait.told) score.pausedMs += held.totalMs;
    [wait.told, wait.awaits] = [kind, undefined];
    turn.events.push({ event: 'paused', hold });
    // The user may change levels meanwhile.
    if (level && kind !== 'not-ready') level.interrupted = true;
    if (!level) score.lastNumber = undefined;
  }
  const gap = kind === 'hot' || kind === 'battery-low' ? 'strained' : wait.told === kind ? 'told' : 'least';
  return { kind: 'look', atMs: look.capturedAtMs + LOOK_GAP_MS[gap], awaits: wait.awaits };
}

/** The game is in front, on a screen that nothing knows. It is read, and a later look finds the button. */
export function readScreen(turn: Turn, look: Look, hold: Hold, afterWin: boolean): Action {
  const { config, level, habits, wait, score } = turn;
  const { scene, reading, settledMs = 0, capturedAtMs } = look;
  if (readingOf(look)?.says === 'end') return stopWith({ reason: 'end-screen', screen: 'no-more-levels' });
  const heldMs = wait.held?.kind === hold.kind ? wait.held.sameMs : 0;
  const mayRead = config.reads && !look.readerFailed && !look.unreported.includes('app');
  const isReading = mayRead && (reading === 'pending' || (!reading && heldMs < UNREAD_MS));
  // No win has come, so the line did stop short of the goal.
  if (level && scene.kind === 'filled' && scene.butGoal && heldMs > UNREAD_MS && !isReading)
    level.whole = undefined;
  const action = holdStill(turn, look, hold, isReading);
  const afterTouchMs =
    scene.kind === 'filled' && habits.advancesByItself !== false ? OVERDUE_MS : READ_AFTER_MS.touch;
  const isDue =
    (!turn.attempt || capturedAtMs - wait.touchedAtMs >= afterTouchMs) &&
    (settledMs >= READ_AFTER_MS.settled || heldMs >= READ_AFTER_MS.restless);
  if (!mayRead || !isDue || action.kind !== 'look') return action;
  const lastLevel = level
    ? (look.gameLevel ?? level.gameLevel)
    : (score.lastNumber ?? turn.previous?.gameLevel);
  return { ...action, read: { afterWin, lastLevel } };
}
