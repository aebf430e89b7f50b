import type { Cell } from '../../puzzle/board.js';
import { distance } from '../colour.js';
import { colourAt, type Picture } from '../picture.js';
import type { LatticeGuess, Seed } from './fit.js';
import type { Patch } from './patches.js';

const MOST_CELLS_ACROSS = 16;
const MIN_PITCH = 16;
const MIN_LINE_CONTRAST = 40;
const MOST_OBLONG = 1.7;
/** The share of a patch that its cells must account for. */
const MIN_EXPLAINED = 0.8;
/** A patch that fills less of its box is a frame or a net. */
const MIN_SOLIDITY = 0.3;
/** Where a cell is probed, in pitches from its centre. A disc covers the first four and no tile the corners. */
const INSIDE: readonly Cell[] = [
  [-0.4, 0.1],
  [0.1, 0.4],
  [0.4, -0.1],
  [-0.1, -0.4],
];
const CORNERS: readonly Cell[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/**
 * Rounded tiles that touch make one patch. This finds the finest division of its box into cells that are
 * each either outside it, or inside it with all four corners cut off.
 */
export function divideTouching(picture: Picture, patch: Patch, edge: number): LatticeGuess | undefined {
  const fillsCorner = ([down, across]: Cell): boolean => {
    const [x, y] = [patch.x + across * (patch.width / 2 - 1), patch.y + down * (patch.height / 2 - 1)];
    return distance(colourAt(picture, x, y), patch.colour) <= edge;
  };
  // A page or a square panel fills its corners.
  if (patch.solidity < MIN_SOLIDITY || CORNERS.filter(fillsCorner).length > 1) return undefined;
  for (
    let columns = Math.min(MOST_CELLS_ACROSS, Math.floor(patch.width / MIN_PITCH));
    columns >= 1;
    columns--
  ) {
    const squareRows = (patch.height / patch.width) * columns;
    for (let rows = Math.floor(squareRows * MOST_OBLONG); rows >= squareRows / MOST_OBLONG; rows--) {
      const guess = rows * columns > 1 && divide(picture, patch, edge, rows, columns);
      if (guess) return guess;
    }
  }
  return undefined;
}

function divide(
  picture: Picture,
  whole: Patch,
  edge: number,
  rows: number,
  columns: number,
): LatticeGuess | undefined {
  const [width, height] = [whole.width / columns, whole.height / rows];
  const origin = { x: whole.x - (whole.width - width) / 2, y: whole.y - (whole.height - height) / 2 };
  const isInside = (x: number, y: number): boolean => distance(colourAt(picture, x, y), whole.colour) <= edge;
  const seeds: Seed[] = [];
  let [misfits, outside] = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [x, y] = [origin.x + column * width, origin.y + row * height];
      if (!INSIDE.every((place) => isInside(x + place[1] * width, y + place[0] * height))) {
        if (++outside > rows * columns * (1 - whole.solidity * MIN_EXPLAINED)) return undefined;
        continue;
      }
      const isCut = CORNERS.every(
        (corner) => !isInside(x + corner[1] * (width / 2 - 1), y + corner[0] * (height / 2 - 1)),
      );
      // Where it meets its neighbour a tile has no gap, though a line may cross there.
      const gap = colourAt(picture, x - width / 2 + 1, y - height / 2 + 1);
      const isFull = (): boolean =>
        INSIDE.every(([down, across]) => {
          const place = [
            x + Math.round(across * 2) * (width / 2 - 3),
            y + Math.round(down * 2) * (height / 2 - 3),
          ] as const;
          return isInside(...place) || distance(colourAt(picture, ...place), gap) > MIN_LINE_CONTRAST;
        });
      if (isCut && isFull())
        seeds.push({ cell: [row, column], patch: { ...whole, x, y, width, height, solidity: 1 } });
      // A drawn line may fill a few corners.
      else if (++misfits > 1 + seeds.length / 4) return undefined;
    }
  }
  // A net of ruled lines has a large box too, but fills little of it.
  if (seeds.length < 2 || whole.solidity < 0.6 * (1 - outside / (rows * columns))) return undefined;
  return { lattice: { origin, pitchX: width, pitchY: height, tileShare: 1 }, seeds };
}
