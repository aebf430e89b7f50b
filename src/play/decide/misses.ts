import type { BoardScene } from '../observe/look.js';
import type { PlayState } from './state.js';

/** After this many clean levels a miss is a surprise again. */
const TRUSTED_AFTER_LEVELS = 4;

/** Strokes have been falling short lately, so the next may well do so too. */
export function oftenMisses({ level, cleanLevels = TRUSTED_AFTER_LEVELS }: PlayState): boolean {
  return cleanLevels < TRUSTED_AFTER_LEVELS || level?.brokenOff === true || level?.missedAtMs !== undefined;
}

/** A game that drops moves has at most the newest still to show, so a line this far short will stay short. */
const SURELY_SHORT = 3;

/** Where misses are common, one look at a line that has moved on and stopped well short is enough. */
export function isPlainMiss(state: PlayState, { drawn }: BoardScene): boolean {
  const { phase, pacing } = state;
  if (phase.name !== 'confirming' || !oftenMisses(state) || pacing.followedMs === undefined) return false;
  const { to, before, test } = phase.stroke;
  return !test && to - drawn.length >= SURELY_SHORT && drawn.join() !== before.join();
}
