import { boxContains } from '../../device/frame.js';
import type { Cell } from '../../puzzle/board.js';
import type { ScreenScene } from '../../screens/match.js';
import type { BoardScene, Look } from '../observe/look.js';
import type { Attempt, Drawing } from './attempt-kinds.js';
import { isSettled } from './sighting.js';
import type { PlayState } from './state.js';
import { oftenMisses } from './tuner.js';

export type Verdict = 'confirmed' | 'partial' | 'no-effect' | 'obscured';

/** A lagging game may still be working through a stroke, or have finished it behind a frozen picture. */
const CATCH_UP = { movingMs: 150, stillMs: 2500 };
/** A game that drops moves has at most the newest still to show, so a line this far short will stay short. */
const SURELY_SHORT = 3;

/** How many tiles at the start of a line follow the path. */
export function followedTiles(drawn: readonly Cell[], path: readonly Cell[]): number {
  const astray = drawn.findIndex((cell, at) => String(cell) !== String(path[at]));
  return astray < 0 ? drawn.length : astray;
}

/** A button that is going away may pass for another screen's, so its place counts as well as its key. */
function isStillThere(pressed: ScreenScene, scene: ScreenScene): boolean {
  const isByPlace = scene.source === 'profile' && !scene.after;
  return scene.key === pressed.key || (isByPlace && boxContains(scene.button.box, pressed.button.point));
}

/** What came of an attempt, by a look that shows a board or a known screen. Undefined while it is too early to say. */
export function judge(state: PlayState, attempt: Attempt, look: Look): Verdict | undefined {
  const { scene, capturedAtMs } = look;
  const { wait, sighting } = state;
  const hasPassed = (
    { movingMs, stillMs }: Attempt['deadline'],
    fromMs: number = wait.touchedAtMs,
  ): boolean => capturedAtMs - fromMs >= (sighting?.movedAtMs === undefined ? stillMs : movingMs);
  const failed = (verdict: Verdict, isDue: boolean): Verdict | undefined =>
    isDue ? (attempt.spoiltBy ? 'obscured' : verdict) : undefined;

  if (scene.kind === 'screen' && scene.action === 'wait') return undefined;
  if (attempt.kind === 'press')
    return scene.kind === 'screen' && isStillThere(attempt.screen, scene)
      ? failed('no-effect', hasPassed(attempt.deadline, Math.max(wait.touchedAtMs, sighting?.sinceMs ?? 0)))
      : 'confirmed';
  if (scene.kind === 'board' && attempt.kind !== 'clear' && isPlainMiss(state, attempt, scene))
    return failed('partial', true);
  if (!isSettled(state, look)) return undefined;
  if (scene.kind === 'screen') return 'obscured';
  if (attempt.kind === 'clear')
    return scene.kind === 'board' && !needsClearing(state, scene)
      ? 'confirmed'
      : failed('no-effect', hasPassed(attempt.deadline));
  if (scene.kind !== 'board') return 'obscured';

  const { drawn, deadEnd } = scene;
  // Some games show a line only under the finger.
  const shown = drawn.length > 1 || attempt.kind === 'stroke' ? drawn.length : attempt.sent?.underFinger;
  if (!deadEnd && shown === attempt.to) return 'confirmed';
  if (String(drawn) === String(attempt.before) && (attempt.sent?.underFinger ?? 0) <= drawn.length)
    return failed('no-effect', hasPassed(attempt.deadline));
  // Only a whole stroke that has kept to the path may have been finished behind a frozen picture.
  const isAstray = followedTiles(drawn, state.level?.path ?? []) < drawn.length;
  const mayBeFrozen = attempt.kind === 'stroke' && !oftenMisses(state);
  return failed(
    'partial',
    isAstray || hasPassed(mayBeFrozen ? CATCH_UP : { ...CATCH_UP, stillMs: CATCH_UP.movingMs }),
  );
}

/** Where misses are common, one look at a line that has moved on and stopped well short is enough. */
function isPlainMiss(state: PlayState, { kind, to, before }: Drawing, { drawn, rows }: BoardScene): boolean {
  const isExpected = kind === 'stroke' && oftenMisses(state) && state.tuner.followedMs !== undefined;
  const hasMovedOn =
    drawn.length > 1 && String(drawn) !== String(before) && String(rows) === String(state.level?.rows);
  return isExpected && hasMovedOn && to - drawn.length >= SURELY_SHORT;
}

/** A trial wants a fresh board. A game that twice ignores a stroke from the head may take strokes only from the start. */
export function needsClearing({ config, tuner }: PlayState, { deadEnd, drawn }: BoardScene): boolean {
  return (
    deadEnd ||
    (drawn.length > 1 && (config.trial !== undefined || (tuner.worked === true && tuner.silent >= 2)))
  );
}
