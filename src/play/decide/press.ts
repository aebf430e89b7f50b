import type { ScreenScene } from '../../screens/match.js';
import { type LookAt, readingOf } from '../observe/look.js';
import { beginAttempt, COST, spend } from './attempt.js';
import { type Action, stopWith } from './messages.js';
import { learn, type Turn } from './state.js';
import { lookAgain } from './wait.js';

/** In a recording of 一笔画完 the button takes 170 ms from its first tinge of green to rest; longer in a slower game. */
const SETTLE = { leastMs: 190, mostMs: 600, shareOfWait: 0.15 };
/** In the recording the tick takes 0.6 s of the 1.3 s from the last tile to the button. */
const ANNOUNCEMENT = { leastMs: 600, shareOfWait: 0.47 };
/** A second tap could land on the next board, so the first is given long to work. */
const DEADLINE = { movingMs: 3000, stillMs: 6000 };
/** The real tick turns into the arrow within a second. */
const LONGEST_ANNOUNCEMENT_MS = 4000;

/** Waits on a screen that only announces another. If it stays too long it is skipped, so that other rules can match. */
export function waitOut(turn: Turn, look: LookAt<ScreenScene>): Action {
  if (turn.wait.idleMs > LONGEST_ANNOUNCEMENT_MS) spend(turn, look.scene.key, COST.all);
  return lookAgain(turn, look);
}

export function press(turn: Turn, look: LookAt<ScreenScene>): Action {
  const { scene, frame, nowMs, capturedAtMs } = look;
  const { config, tuner, tries, wait, sighting, score } = turn;
  const { name, key, action, announcedBy, button } = scene;
  if (action === 'stop') return stopWith({ reason: 'end-screen', screen: name });
  if (config.dryRun) return stopWith({ reason: 'dry-run', screen: name });
  if (action === 'next' && score.wins > 0) learn(turn, { advancesByItself: false });

  // A "retry" button may work every time and still get nowhere, so it gets as few presses as a dead one.
  if (readingOf(look)?.retries) spend(turn, key, COST.deadPress);
  // Until a touch has been answered, a button that does nothing may be the method's fault.
  const { methods, rung } = tuner.ladder;
  const deadPresses = tuner.worked ? 0 : Math.floor((tries[key] ?? 0) / (COST.press + COST.deadPress));
  const method = methods[(rung + deadPresses) % methods.length];
  const { sinceMs = nowMs, movedAtMs = sinceMs, announcedAtMs } = sighting ?? {};
  const waitedMs = sinceMs - wait.touchedAtMs;
  const settleMs = Math.min(SETTLE.mostMs, Math.max(SETTLE.leastMs, waitedMs * SETTLE.shareOfWait));
  // One look may have caught a flash, and a picture that was frozen on one may have thawed only just now.
  const unannouncedMs =
    sinceMs === capturedAtMs
      ? sinceMs + Math.max(ANNOUNCEMENT.leastMs, waitedMs * ANNOUNCEMENT.shareOfWait)
      : movedAtMs + settleMs;
  const readyAtMs = announcedAtMs === undefined ? unannouncedMs : announcedAtMs + settleMs;
  const atMs = announcedBy === undefined ? nowMs : readyAtMs;
  return beginAttempt(
    turn,
    { kind: 'press', target: key, method, deadline: DEADLINE, screen: scene, frameWidth: frame?.width },
    { kind: 'press', atMs, centres: [button.point], paceMs: 0 },
  );
}
