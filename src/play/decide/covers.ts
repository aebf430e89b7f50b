import { distance, type Rgb } from '../../device/frame.js';
import { boardFromRows, countTiles } from '../../puzzle/board.js';
import { cellCentre } from '../../vision/lattice.js';
import type { BoardScene, PlacedBoard } from '../observe/look.js';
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
function isDimmed({ framed, fullContrast = 0, fullTile }: PlayState, scene: BoardScene): boolean {
  if (scene.framed) return false;
  if (framed && scene.contrast < fullContrast * LEAST_CONTRAST) return true;
  return fullTile !== undefined && scene.colours !== undefined && isShadeOf(scene.colours.tile, fullTile);
}

/** Whether one board lies within another, around the same start. With `exactly`, its holes are the other's too. */
export function isPartOf(smaller: PlacedBoard, larger: PlacedBoard, exactly: boolean = false): boolean {
  const [part, whole] = [smaller, larger].map(({ rows }) => boardFromRows(rows));
  const { pitchX } = larger.lattice;
  const shift = distance(cellCentre(smaller.lattice, part.start), cellCentre(larger.lattice, whole.start));
  if (countTiles(whole) <= countTiles(part) || shift > pitchX / 10) return false;
  if (Math.abs(smaller.lattice.pitchX - pitchX) > pitchX / 50) return false;
  const [down, across] = [whole.start[0] - part.start[0], whole.start[1] - part.start[1]];
  return smaller.rows.every((row, y) =>
    [...row].every(
      (symbol, x) => (symbol === '.' && !exactly) || symbol === larger.rows[y + down]?.[x + across],
    ),
  );
}

/** What only the run so far can tell: the board has dimmed, or lost whole rows or columns since it was begun. */
export function isCovered(state: PlayState, scene: BoardScene): boolean {
  return isDimmed(state, scene) || (state.level !== undefined && isPartOf(scene, state.level, true));
}
