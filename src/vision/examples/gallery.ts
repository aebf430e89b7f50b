import type { Frame, Rgb } from '../../device/frame.js';
import { quantile } from '../../pixels/statistics.js';
import { boardFromData, type Cell, isInside, isTile, sameCell } from '../../puzzle/board.js';
import { cellsOf, plus, SIDES } from '../cells.js';
import { FACE_SIDE, Face, MIDDLE, nearest } from '../face.js';
import type { Lattice } from '../lattice.js';
import { outlineOf } from '../outline.js';
import { type Example, facesOfExample } from './example.js';
import { Palette, tileColoursOf } from './palette.js';

/** A cell's kind is the symbol that a board's rows have for it. */
export type Kind = '#' | '.' | 'S' | 'E';

/** A game's examples, sorted by kind of cell and ready to be compared with. */
export interface Gallery {
  readonly examples: readonly Example[];
  /** Without repeats. Under `.` are holes and the ground beside the board, unless they look like tiles. */
  readonly faces: Readonly<Record<Kind, readonly Face[]>>;
  /** How unlike its nearest example a tile may be. */
  readonly tolerance: number;
  readonly leastOutline: number;
  readonly tileColours: Palette;
  /** Of holes, and of the ground that touches the board. */
  readonly groundColours: Palette;
  /** The start and the goal differ only in a detail, such as a small letter. */
  readonly hasLikeEnds: boolean;
  readonly anyStart: boolean;
  readonly mayHaveGoal: boolean;
  /** The game has walls, or the numbers that come with them. Faces can't tell those apart, so the networks are asked. */
  readonly hasWalls: boolean;
}

/** Faces nearer than this are the same. */
export const SAME_FACE = 2;
const MOST_OF_A_KIND = 32;
const LEAST_TOLERANCE = 11;
const GROUND_TOLERANCE = 32;
/** A hairline is fainter where it falls between pixels. */
const OUTLINE_SHARE = 0.3;
/** In blocks: how deep the strip of a cell is that faces its neighbour, past the neighbour's own shadow. */
const STRIP = { from: 1, to: 4 };

const galleries = new WeakMap<readonly Example[], Gallery>();

export function galleryOf(examples: readonly Example[]): Gallery {
  const gallery = galleries.get(examples) ?? prepare(examples);
  galleries.set(examples, gallery);
  return gallery;
}

/** The colours of the part of a face that lies towards one side. */
function stripOf(face: Face, [down, across]: Cell): Rgb[] {
  const colours: Rgb[] = [];
  for (let depth = STRIP.from; depth < STRIP.to; depth++) {
    const at = down + across < 0 ? depth : FACE_SIDE - 1 - depth;
    for (let along = 3; along < FACE_SIDE - 3; along++)
      colours.push(face.colourOf(down === 0 ? along * FACE_SIDE + at : at * FACE_SIDE + along));
  }
  return colours;
}

function prepare(examples: readonly Example[]): Gallery {
  const all: Record<Kind, Face[]> = { '#': [], '.': [], S: [], E: [] };
  const beside: Face[] = [];
  const ground: Rgb[] = [];
  for (const example of examples) {
    const board = boardFromData(example);
    const faceOf = facesOfExample(example);
    for (const cell of cellsOf(board, 1)) {
      const [row, column] = cell;
      const face = faceOf(cell);
      const towardsTiles = SIDES.filter((side) => isTile(board, plus(cell, side)));
      // Likeness can't tell one number from another.
      if (board.numbers?.some((numbered) => sameCell(numbered, cell))) continue;
      if (isInside(board, cell)) all[example.board[row][column] as Kind].push(face);
      else if (towardsTiles.length > 0) beside.push(face);
      if (isTile(board, cell)) continue;
      ground.push(...towardsTiles.flatMap((side) => stripOf(face, side)));
      if (isInside(board, cell)) ground.push(...MIDDLE.map((block) => face.colourOf(block)));
    }
  }
  const tiles = distinct(all['#']);
  const unlikeTiles = (faces: readonly Face[]): Face[] =>
    distinct(faces).filter((face) => nearest(face, tiles, SAME_FACE) >= SAME_FACE);
  // Tiles with a texture, or each in its own colour, differ from one another as a new one will from them.
  const some = all['#'].slice(0, MOST_OF_A_KIND);
  const spread = some.map((face) => nearest(face, some.toSpliced(some.indexOf(face), 1), 255));
  return {
    examples,
    faces: {
      '#': tiles,
      '.': [...unlikeTiles(all['.']), ...unlikeTiles(beside)],
      S: distinct(all.S),
      E: distinct(all.E),
    },
    tolerance: LEAST_TOLERANCE + (some.length > 2 ? 1.5 * quantile(spread, 0.75) : 0),
    leastOutline: OUTLINE_SHARE * Math.min(...examples.map(({ outline }) => outline)),
    tileColours: tileColoursOf(tiles),
    groundColours: new Palette(ground, GROUND_TOLERANCE),
    hasLikeEnds: all.S.some((start) => nearest(start, all.E) < 2 * LEAST_TOLERANCE),
    mayHaveGoal: examples.some(({ board }) => board.join().includes('E')),
    anyStart: examples.some(({ anyStart }) => anyStart),
    hasWalls: examples.some(({ numbers, walls }) => numbers || walls),
  };
}

/** From one cell of each kind. */
export function galleryOfCells(
  frame: Frame,
  lattice: Lattice,
  cells: { '#': Cell; S: Cell; '.'?: Cell },
): Gallery {
  const facesAt = (cell?: Cell): Face[] => (cell ? [Face.at(frame, lattice, cell)] : []);
  const tiles = facesAt(cells['#']);
  return {
    examples: [],
    faces: { '#': tiles, '.': facesAt(cells['.']), S: facesAt(cells.S), E: [] },
    tolerance: LEAST_TOLERANCE,
    leastOutline: OUTLINE_SHARE * outlineOf(frame, lattice, cells['#']),
    tileColours: tileColoursOf(tiles),
    groundColours: new Palette([], 0),
    hasLikeEnds: false,
    mayHaveGoal: true,
    anyStart: false,
    hasWalls: false,
  };
}

/** Leaves out each face that is near an earlier one. If too many remain, "near" is widened. */
function distinct(faces: readonly Face[], apart: number = SAME_FACE): Face[] {
  const kept: Face[] = [];
  for (const face of faces) if (nearest(face, kept, apart) >= apart) kept.push(face);
  return kept.length > MOST_OF_A_KIND ? distinct(kept, apart * 1.5) : kept;
}
