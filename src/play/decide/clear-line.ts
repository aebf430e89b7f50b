import type { BoardScene, Look, LookAt, TangleScene } from '../observe/look.js';
import { CLEARING_PACE_MS, type WayToClear, waysToClear } from '../ways-to-clear.js';
import { habitsOf } from './habits.js';
import { methodInUse, type PlayState, type Step, stopWith } from './state.js';
import { isSteady, trackStreak } from './streak.js';
import { lookAgain } from './waiting.js';

const CLEAR_MS = 2000;

/** What worked last time comes first. */
export function untriedWay(
  state: PlayState,
  scene: BoardScene | TangleScene,
  goodTiles?: number,
): WayToClear | undefined {
  const untried = waysToClear(scene, goodTiles).filter(({ name }) => !state.presses[name]);
  const { clearedBy } = habitsOf(state);
  // The start tile is the last good one of a line that went astray at once.
  const learnt: (string | undefined)[] = clearedBy === 'cut' ? ['cut', 'start'] : [clearedBy];
  return untried.find(({ name }) => learnt.includes(name)) ?? untried[0];
}

/** The game is still being given time to clear the line. */
export function isClearing({ phase, touchedAtMs }: PlayState, { capturedAtMs }: Look): boolean {
  return phase.name === 'clearing' && capturedAtMs - touchedAtMs < CLEAR_MS;
}

export function clearLine(state: PlayState, look: Look, { name, points, onTile }: WayToClear): Step {
  const touch = { atMs: look.nowMs, method: methodInUse(state) };
  return {
    state: { ...state, phase: { name: 'clearing', way: name } },
    action: onTile
      ? { kind: 'draw', ...touch, centres: points, paceMs: CLEARING_PACE_MS }
      : { kind: 'press', ...touch, point: points[0] },
    events: [],
  };
}

export function onTangle(previous: PlayState, look: LookAt<TangleScene>): Step {
  const streak = trackStreak(previous.streak, look);
  const state = { ...previous, streak };
  const way = untriedWay(state, look.scene);
  if (!way || isClearing(state, look) || !isSteady(streak, look.capturedAtMs, false))
    return lookAgain(state, look);
  return state.config.dryRun
    ? stopWith(state, { reason: 'no-board', screen: way.name })
    : clearLine(state, look, way);
}
