import { boxCentre } from '../../device/frame.js';
import { type Attempt, isDrawing } from './attempt-kinds.js';
import type { Action, TouchAction, Touched } from './messages.js';
import { learn, type PlayState, type Turn } from './state.js';
import { resume } from './wait.js';

export const BUDGET = 12;
/** What each use takes from a target's budget. */
export const COST = { setback: 1, press: 1, deadPress: 3, all: BUDGET };

export function spend({ tries }: Turn, target: string, cost: number): void {
  tries[target] = (tries[target] ?? 0) + cost;
}

export const isSpent = ({ tries }: PlayState, target: string): boolean => tries[target] >= BUDGET;

export function beginAttempt(turn: Turn, attempt: Attempt, touch: Omit<TouchAction, 'method'>): Action {
  const seenAtMs = turn.wait.awaits && turn.sighting?.sinceMs;
  resume(turn);
  turn.attempt = attempt;
  return { ...touch, method: attempt.method, seenAtMs };
}

/** Two frames, for the game to show the end of a touch. */
const SHOWS_MS = 34;
const REFUSED_GAP_MS = 100;

export function onTouched(turn: Turn, { began, complete, tookMs, nowMs, watched }: Touched): Action {
  turn.sighting = undefined;
  if (!began) {
    // The guard may refuse the same touch for ever.
    if (turn.attempt?.kind === 'press') spend(turn, turn.attempt.target, COST.setback);
    turn.attempt = undefined;
    turn.wait.awaits = undefined;
    return { kind: 'look', atMs: nowMs + REFUSED_GAP_MS };
  }
  const { attempt } = turn;
  endTouch(turn, tookMs, complete ? 'sent' : 'refused', watched);
  if (attempt?.kind === 'press' || attempt?.kind === 'clear')
    turn.events.push({
      event: 'pressed',
      screen: attempt.kind === 'press' ? attempt.screen.name : attempt.target,
    });
  // A line is looked at straight away: it may have fallen short, and a whole one may not stand for long.
  return { kind: 'look', atMs: nowMs + SHOWS_MS, awaits: isDrawing(attempt) ? undefined : turn.wait.awaits };
}

/** Notes that the touch is over. One that lost the link counts as sent, which rules out a second one. */
export function endTouch(
  turn: Turn,
  tookMs: number,
  how: 'sent' | 'refused' | 'link' | 'hung',
  watched: readonly number[] = [],
): void {
  const { attempt, level, nowMs } = turn;
  if (!attempt || attempt.sent) return;
  attempt.sent = { tookMs, underFinger: Math.max(0, ...watched) };
  attempt.spoiltBy = how === 'refused' ? 'covered' : how === 'link' ? how : undefined;
  turn.wait = { ...turn.wait, touchedAtMs: nowMs, idleMs: 0, awaits: undefined };
  if (attempt.kind === 'press') {
    const { name, action, source, after, button } = attempt.screen;
    spend(turn, attempt.target, COST.press);
    if (level) level.interrupted = true;
    if (action !== 'next') return;
    if (source !== 'read') turn.lastPress = { name, point: boxCentre(button.box), width: attempt.frameWidth };
    if (how === 'sent' && !after) turn.wait.awaits = 'level';
  } else if (level && isDrawing(attempt)) {
    const tiles = level.path.length;
    level.strokes++;
    level.strokeMs += tookMs;
    level.interrupted = how !== 'sent';
    if (attempt.to < tiles || how === 'refused') return;
    const longestAt = watched.lastIndexOf(attempt.sent.underFinger);
    level.wiped = attempt.sent.underFinger >= tiles - 1 && watched.slice(longestAt + 1).includes(1);
    level.whole = watched.includes(tiles) || level.wiped ? 'seen' : 'sent';
    // Only a game that waits for the lift leaves a whole line standing under the finger.
    const last = watched.at(-1);
    if (last !== undefined && (last <= 1 ? level.wiped || last === 0 : watched.at(-2) === tiles))
      learn(turn, { winsOnLift: last === tiles });
    if (how === 'sent') turn.wait.awaits = 'win';
  }
}
