import type { BoardScene, Look, LookAt, TangleScene } from '../observe/look.js';
import { type WayToClear, waysToClear } from '../ways-to-clear.js';
import { methodInUse, type PlayState, type Step, stopWith } from './state.js';
import { isSteady, trackStreak } from './streak.js';
import { lookAgain } from './waiting.js';

const CLEAR_MS = 2000;

export function untriedWay({ presses }: PlayState, scene: BoardScene | TangleScene): WayToClear | undefined {
  return waysToClear(scene).find(({ name }) => !presses[name]);
}

/** The game is still being given time to clear the line. */
export function isClearing({ phase, touchedAtMs }: PlayState, { capturedAtMs }: Look): boolean {
  return phase.name === 'clearing' && capturedAtMs - touchedAtMs < CLEAR_MS;
}

export function clearLine(state: PlayState, look: Look, { name, point }: WayToClear): Step {
  return {
    state: { ...state, phase: { name: 'clearing', way: name } },
    action: { kind: 'press', atMs: look.nowMs, method: methodInUse(state), point },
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
