import { count } from '../../pixels/statistics.js';
import { boardFromData, type Cell, isInside } from '../../puzzle/board.js';
import { boundsOf, cellsOf, groupsOf, neighboursOf, plus } from '../cells.js';
import { areaOfCells, type Lattice, rebased } from '../lattice.js';
import { type BoardReading, foundIn, refusal } from '../reading.js';
import { askReader, type GridBeliefs, ringed } from '../sight/beliefs.js';
import type { Pyramid } from '../sight/pyramid.js';
import { settle } from '../sight/settle.js';
import { type Example, facesOfExample } from './example.js';
import { findLattices } from './find-lattices.js';
import { type Gallery, SAME_FACE } from './gallery.js';
import { blankBeliefs, type Likeness, overruled, withStart } from './overrule.js';
import { Sheet } from './sheet.js';

/** A lattice that explains less than this share of one that was refused has found only a part of the board. */
const LEAST_AREA = 0.9;

/** Reads a board by the likeness of its cells to a game's examples. The network judges those that are like none. */
export function readByExamples(pyramid: Pyramid, gallery: Gallery, scale: number): BoardReading {
  const { frame } = pyramid;
  const { examples, tileColours } = gallery;
  const latticeOf = ({ lattice }: Example): Lattice => rebased(lattice, [0, 0], scale);
  const shown = examples.find((example) => isOnShow(new Sheet(frame, latticeOf(example), gallery), example));
  if (shown) {
    const board = boardFromData(shown);
    return foundIn(frame, { board, lattice: latticeOf(shown), drawn: board.anyStart ? [] : [board.start] });
  }
  const [{ rhythm }, lattice] = [examples[0], latticeOf(examples[0])];
  function* lattices(): Generator<Lattice> {
    yield* findLattices(frame, tileColours, rhythm, lattice.pitchX);
    yield lattice;
  }
  return readOnLattices(pyramid, gallery, lattices());
}

export function readOnLattices(
  pyramid: Pyramid,
  gallery: Gallery,
  lattices: Iterable<Lattice>,
): BoardReading {
  let best: { area: number; reading: BoardReading } = { area: 0, reading: refusal('no-tiles') };
  for (const lattice of lattices) {
    const sheet = new Sheet(pyramid.frame, lattice, gallery);
    const tiles = sheet.tiles();
    const area = areaOfCells(lattice, tiles.length);
    if (area <= best.area * LEAST_AREA) continue;
    const beliefs = beliefsAround(pyramid, sheet, tiles);
    const reading = beliefs ? settle(pyramid, beliefs) : refusal('no-tiles');
    if (reading.kind === 'board' && (!reading.board.anyStart || gallery.anyStart)) return reading;
    if (area > best.area) best = { area, reading };
  }
  return best.reading;
}

/** Undefined where the board may reach further than its known cells show, as under a long line. */
function beliefsAround(pyramid: Pyramid, sheet: Sheet, tiles: readonly Cell[]): GridBeliefs | undefined {
  const { gallery, lattice } = sheet;
  const near = new Map([...tiles, ...tiles.flatMap(neighboursOf)].map((cell) => [`${cell}`, cell]));
  const [cells] = groupsOf(
    [...near.values()].filter((cell) => !['.', 'ground'].includes(sheet.likeness(cell))),
  );
  const grid = ringed(lattice, cells);
  const corner = plus(boundsOf(cells).first, [-1, -1]);
  const likenessOf = (cell: Cell): Likeness => sheet.likeness(plus(corner, cell));
  const likenesses = cellsOf(grid).map(likenessOf);
  const isClear =
    !likenesses.includes('?') && !gallery.hasWalls && (gallery.anyStart || likenesses.includes('S'));
  const seen = overruled(isClear ? blankBeliefs(grid) : askReader(pyramid, grid), likenessOf, gallery);
  const beliefs = gallery.anyStart ? seen : withStart(seen, likenessOf);
  const inner = { rows: grid.rows - 2, columns: grid.columns - 2 };
  const isWhole = beliefs.cells.every(
    ({ cell, tile, drawn }) => tile < 0.5 || drawn < 0 || isInside(inner, plus(cell, [-1, -1])),
  );
  return isWhole ? { ...beliefs, lattice: grid.lattice } : undefined;
}

/** Whether the frame shows the example's own board, which then needs no reading. */
function isOnShow(sheet: Sheet, example: Example): boolean {
  const board = boardFromData(example);
  const faceOf = facesOfExample(example);
  const isAsItWas = (cell: Cell): boolean => sheet.face(cell).distanceTo(faceOf(cell), SAME_FACE) < SAME_FACE;
  return (
    cellsOf(board).every((cell) => sheet.shows(cell) && isAsItWas(cell)) &&
    cellsOf(board, 1).every(
      (cell) => isAsItWas(cell) || isInside(board, cell) || sheet.likeness(cell) === '.',
    )
  );
}

/** First sight may not overrule the examples, unless the game has changed its colours and they have nothing to say. */
export function withExamples(pyramid: Pyramid, beliefs: GridBeliefs, gallery: Gallery): GridBeliefs {
  const sheet = new Sheet(pyramid.frame, beliefs.lattice, gallery);
  const areColoursKnown = count(beliefs.cells, ({ cell }) => sheet.likeness(cell) === '#') >= 2;
  return areColoursKnown ? overruled(beliefs, (cell) => sheet.likeness(cell), gallery) : beliefs;
}
