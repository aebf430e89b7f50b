import type { ScreenPoint } from '../device/frame.js';
import { type Cell, sameCell } from '../puzzle/board.js';
import { cellCentre } from '../vision/lattice.js';
import type { BoardScene, TangleScene } from './observe/look.js';

export interface WayToClear {
  readonly name: string;
  /** One finger-down, through all of these. */
  readonly points: readonly ScreenPoint[];
  readonly onTile: boolean;
}

/** Slow enough for a game that follows only a slow drag. */
export const CLEARING_PACE_MS = 150;

/** How many tiles at the start of a line follow the path. */
export function followedTiles(drawn: readonly Cell[], path: readonly Cell[]): number {
  const astray = drawn.findIndex((cell, at) => !path[at] || !sameCell(cell, path[at]));
  return astray < 0 ? drawn.length : astray;
}

/**
 * The touches that may take a line back, least costly first: its last good tile, which cuts it there in some
 * games; restart; the start tile; dragging back along it. Where either end could be the start, both are tried.
 */
export function waysToClear(scene: BoardScene | TangleScene, goodTiles: number = 0): WayToClear[] {
  const restart = scene.restart ? [{ name: 'restart', points: [scene.restart.point], onTile: false }] : [];
  if (scene.kind === 'tangle')
    return [
      ...restart,
      ...scene.ends.map((point, end) => ({ name: `line-end-${end + 1}`, points: [point], onTile: true })),
    ];
  const line = scene.drawn.map((cell) => cellCentre(scene.lattice, cell));
  return [
    ...(goodTiles > 1 ? [{ name: 'cut', points: [line[goodTiles - 1]], onTile: true }] : []),
    ...restart,
    { name: 'start', points: [line[0]], onTile: true },
    { name: 'retrace', points: line.slice(Math.max(0, goodTiles - 1)).reverse(), onTile: true },
  ];
}
