import type { Rgb } from '../../device/frame.js';
import type { BoardScene } from '../observe/look.js';
import type { PlayState } from './state.js';

/** A pop-up's scrim leaves 60% of the brightness or less. */
const MOST_LEFT = 0.7;
/** It darkens every channel alike, to within this. A new chapter's colours don't. */
const CHANNEL_SLACK = 12;
const LEAST_CONTRAST = 0.8;

const sum = ([red, green, blue]: Rgb): number => red + green + blue;

function isShadeOf(now: Rgb, before: Rgb): boolean {
  const left = sum(now) / sum(before);
  return left <= MOST_LEFT && now.every((value, at) => Math.abs(value - before[at] * left) <= CHANNEL_SLACK);
}

/** A board that has dimmed along with its surroundings lies under something, even if what shows of it can be solved. */
export function isDimmed({ framed, fullContrast = 0, fullTile }: PlayState, scene: BoardScene): boolean {
  if (scene.framed) return false;
  if (framed && scene.contrast < fullContrast * LEAST_CONTRAST) return true;
  return fullTile !== undefined && scene.colours !== undefined && isShadeOf(scene.colours.tile, fullTile);
}
