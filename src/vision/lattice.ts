import type { ScreenBox, ScreenPoint } from '../device/frame.js';
import type { BoardSize, Cell } from '../puzzle/board.js';

/** How a photograph turns and foreshortens a lattice. All four are 0 for a screenshot. */
interface Perspective {
  /** How far right each row lies of the one above it, in pixels. */
  readonly skewX: number;
  /** How far down each column lies of the one before it, in pixels. */
  readonly skewY: number;
  /** How much farther from the camera each column lies, as a share of the origin's distance. */
  readonly depthX: number;
  /** The same for each row. */
  readonly depthY: number;
}

/** Where a board's cells lie in a frame, in pixels. */
export interface Lattice {
  /** The centre of row 0, column 0. */
  readonly origin: ScreenPoint;
  readonly pitchX: number;
  readonly pitchY: number;
  /** A tile's side as a share of the pitch; the smaller share, if the two directions differ. */
  readonly tileShare: number;
  /** Left out when rows and columns run along the frame's edges. */
  readonly perspective?: Perspective;
}

const UPRIGHT: Perspective = { skewX: 0, skewY: 0, depthX: 0, depthY: 0 };

/** The exact point at a row and column, which need not be whole. */
export function pointAt(lattice: Lattice, row: number, column: number): ScreenPoint {
  const { skewX, skewY, depthX, depthY } = lattice.perspective ?? UPRIGHT;
  const depth = 1 + column * depthX + row * depthY;
  return {
    x: lattice.origin.x + (column * lattice.pitchX + row * skewX) / depth,
    y: lattice.origin.y + (row * lattice.pitchY + column * skewY) / depth,
  };
}

/** The inverse of `pointAt`. */
export function placeOf({ origin, pitchX, pitchY, perspective }: Lattice, point: ScreenPoint): Cell {
  const { skewX, skewY, depthX, depthY } = perspective ?? UPRIGHT;
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  const [a, b, c, d] = [pitchX - x * depthX, skewX - x * depthY, skewY - y * depthX, pitchY - y * depthY];
  return [(a * y - c * x) / (a * d - b * c), (d * x - b * y) / (a * d - b * c)];
}

export function cellCentre(lattice: Lattice, [row, column]: Cell): ScreenPoint {
  const { x, y } = pointAt(lattice, row, column);
  return { x: Math.round(x), y: Math.round(y) };
}

/** The upright box around a cell's centre that takes up `share` of the pitch each way. */
export function cellBox(lattice: Lattice, [row, column]: Cell, share: number = 1): ScreenBox {
  const { x, y } = pointAt(lattice, row, column);
  const [width, height] = [lattice.pitchX * share, lattice.pitchY * share];
  return { left: x - width / 2, top: y - height / 2, width, height };
}

/** In pixels, the area of so many cells. */
export const areaOfCells = ({ pitchX, pitchY }: Lattice, cells: number): number => cells * pitchX * pitchY;

export function cellAt(lattice: Lattice, point: ScreenPoint): Cell {
  const [row, column] = placeOf(lattice, point);
  // Adding 0 turns -0 into 0.
  return [Math.round(row) + 0, Math.round(column) + 0];
}

/** The same lattice, counted from another cell, in a picture `scale` times the size. */
export function rebased(lattice: Lattice, [row, column]: Cell, scale: number): Lattice {
  const { skewX, skewY, depthX, depthY } = lattice.perspective ?? UPRIGHT;
  const origin = pointAt(lattice, row, column);
  const [x, y] = [origin.x - lattice.origin.x, origin.y - lattice.origin.y];
  const depth = 1 + column * depthX + row * depthY;
  const zoom = scale / depth;
  const perspective = {
    skewX: (skewX - x * depthY) * zoom,
    skewY: (skewY - y * depthX) * zoom,
    depthX: depthX / depth,
    depthY: depthY / depth,
  };
  return {
    origin: { x: origin.x * scale, y: origin.y * scale },
    pitchX: (lattice.pitchX - x * depthX) * zoom,
    pitchY: (lattice.pitchY - y * depthY) * zoom,
    tileShare: lattice.tileShare,
    ...(lattice.perspective && { perspective }),
  };
}

/** A lattice whose first cell is a close-up: `span` cells of this one wide, around `centre`. */
export function zoomed(lattice: Lattice, centre: Cell, span: number): Lattice {
  const { origin, pitchX, pitchY } = rebased(lattice, centre, 1);
  return { origin, pitchX: pitchX * span, pitchY: pitchY * span, tileShare: 1 };
}

/** The centres of the top left and the bottom right cell, holes or not. */
export type Corners = readonly [ScreenPoint, ScreenPoint];

/** One row or column is taken to have square cells. */
export function latticeBetween([first, last]: Corners, { rows, columns }: BoardSize): Lattice {
  const [across, down] = [(last.x - first.x) / (columns - 1), (last.y - first.y) / (rows - 1)];
  return {
    origin: first,
    pitchX: columns > 1 ? across : down,
    pitchY: rows > 1 ? down : across,
    tileShare: 1,
  };
}
