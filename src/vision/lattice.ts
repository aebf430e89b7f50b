import type { ScreenPoint } from '../device/frame.js';
import type { Cell } from '../puzzle/board.js';

/** Where a board's cells lie in a frame, in pixels. */
export interface Lattice {
  /** The centre of row 0, column 0. */
  readonly origin: ScreenPoint;
  readonly pitchX: number;
  readonly pitchY: number;
  /** A tile's side as a share of the pitch. */
  readonly tileShare: number;
}

export function cellCentre(lattice: Lattice, [row, column]: Cell): ScreenPoint {
  return {
    x: Math.round(lattice.origin.x + column * lattice.pitchX),
    y: Math.round(lattice.origin.y + row * lattice.pitchY),
  };
}

export function cellAt(lattice: Lattice, { x, y }: ScreenPoint): Cell {
  // Adding 0 turns -0 into 0.
  return [
    Math.round((y - lattice.origin.y) / lattice.pitchY) + 0,
    Math.round((x - lattice.origin.x) / lattice.pitchX) + 0,
  ];
}
