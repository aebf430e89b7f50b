import type { ScreenPoint } from '../device/frame.js';
import { cellCentre } from '../vision/lattice.js';
import type { BoardScene, TangleScene } from './observe/look.js';

export interface WayToClear {
  readonly name: string;
  readonly point: ScreenPoint;
  readonly onTile: boolean;
}

/**
 * The touches that may clear a drawn line, best first: restart, then the start tile, which cuts the line
 * back. Where either end could be the start, both are tried, as the head does nothing.
 */
export function waysToClear(scene: BoardScene | TangleScene): WayToClear[] {
  const tiles =
    scene.kind === 'board'
      ? [{ name: 'start', point: cellCentre(scene.lattice, scene.drawn[0]), onTile: true }]
      : scene.ends.map((point, end) => ({ name: `line-end-${end + 1}`, point, onTile: true }));
  return scene.restart ? [{ name: 'restart', point: scene.restart.point, onTile: false }, ...tiles] : tiles;
}
