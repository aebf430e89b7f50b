import type { Hold } from '../events.js';
import type { Look } from '../observe/look.js';
import { habitsOf } from './habits.js';
import { isAfterWin } from './hints.js';
import { type PlayState, type Step, stopWith } from './state.js';
import { holdStill, lookFrom } from './waiting.js';
import { countWin } from './win.js';

type Unknown = Extract<Hold, { kind: 'unknown-screen' }>;

const SETTLED_MS = 300;
/** A screen that never stops moving is read all the same after this. */
const RESTLESS_MS = 1500;
/** Longer than a filled board stands in most games, so the usual way between levels is never read. */
const AFTER_TOUCH_MS = 1000;
/** Beyond what the rhythm expects. */
const OVERDUE_MS = 500;
/** A game may show a line of praise under the filled board for some seconds, and then go on by itself. */
const MAY_ADVANCE_MS = 3000;
/** A frame that might be a chat is never read, and its reading must not be waited for. */
const UNREAD_MS = 4000;

function isDueForReading(state: PlayState, look: Look): boolean {
  const { awaited, rhythm, touchedAtMs, pause, phase } = state;
  const mayAdvance =
    phase.name === 'confirming' && look.scene.kind === 'filled' && habitsOf(state).advancesByItself !== false;
  const expectedMs = awaited ? (rhythm[awaited.what]?.aimMs ?? 0) + OVERDUE_MS : 0;
  const touched = phase.name !== 'looking';
  if (
    touched &&
    look.capturedAtMs - touchedAtMs < Math.max(expectedMs, mayAdvance ? MAY_ADVANCE_MS : AFTER_TOUCH_MS)
  )
    return false;
  return (
    (look.settledMs ?? 0) >= SETTLED_MS ||
    look.capturedAtMs - (pause?.sinceMs ?? look.capturedAtMs) >= RESTLESS_MS
  );
}

/** The game is in front, on a screen that nothing knows. It is read, and later looks find the button. */
export function onUnknown(state: PlayState, look: Look, unknown: Unknown): Step {
  const { config, level, lastWon, pause } = state;
  const { proves, ...read } = typeof look.reading === 'object' ? look.reading : { proves: undefined };
  // What hides a board in mid-level, or in place of a result that a profile knows, is a cover.
  const isCovered = level && (!level.finished || state.framed) && look.scene.kind === 'unknown' && !proves;
  const hold: Unknown = { ...unknown, ...read, ...(isCovered && { refusal: { code: 'covered' } }) };
  const mayRead = config.reads && !look.readerFailed && !look.unreported.includes('app');
  const heldMs = look.nowMs - (pause?.sinceMs ?? look.nowMs);
  const isReading = mayRead && (look.reading === 'pending' || (!look.reading && heldMs < UNREAD_MS));
  if (
    level &&
    look.scene.kind === 'filled' &&
    look.scene.butGoal &&
    heldMs > UNREAD_MS &&
    !isReading &&
    !proves
  )
    // No win has come, so the line did stop short of the goal.
    return lookFrom({ ...state, level: { ...level, finished: false } }, look.nowMs);
  const wait = (next: PlayState): Step => {
    if (proves === 'end') return stopWith(next, { reason: 'end-screen', screen: 'no-more-levels' });
    const due = mayRead && isDueForReading(next, look);
    // A wait that needed a reading says nothing of the game's rhythm.
    const held = holdStill(look.reading ? { ...next, awaited: undefined } : next, look, hold, isReading);
    if (!due || held.action.kind !== 'look') return held;
    const lastLevel = level ? (look.gameLevel ?? level.gameLevel) : lastWon?.gameLevel;
    return { ...held, action: { ...held.action, read: { afterWin: isAfterWin(next), lastLevel } } };
  };
  return proves && level?.finished ? countWin(state, look, wait) : wait(state);
}
