import type { Frame, ScreenPoint } from '../../device/frame.js';
import { sortedBy } from '../../pixels/statistics.js';
import { isTile, sameCell } from '../../puzzle/board.js';
import { Face } from '../face.js';
import { cellAt, type Lattice } from '../lattice.js';
import { areaOfBoard, type BoardFound } from '../reading.js';
import { findGrids } from '../sight/find-grids.js';
import { SIDES_SEARCHED } from '../sight/first-sight.js';
import { Pyramid } from '../sight/pyramid.js';
import { PHASES } from './edges.js';
import { findLattices } from './find-lattices.js';
import { galleryOfCells } from './gallery.js';
import { tileColoursOf } from './palette.js';
import { readOnLattices } from './read-by-examples.js';

/** Anywhere on a bare tile, on a drawn hole if the game has any, and on the start. */
export interface CellPoints {
  readonly tile: ScreenPoint;
  readonly hole?: ScreenPoint;
  readonly start: ScreenPoint;
}

/** Most tiles have their edges near their cell's border. */
const USUAL_PHASES = Array.from({ length: PHASES }, (_, phase) =>
  Math.min(phase, PHASES - 1 - phase) < 3 ? 100 : 0,
);

/** The largest board whose cells are as the user has pointed out. */
export function pointedBoard(frame: Frame, { tile, hole, start }: CellPoints): BoardFound | undefined {
  const pyramid = new Pyramid(frame);
  const speck = frame.width / 50;
  const colours = tileColoursOf([
    Face.at(frame, { origin: tile, pitchX: speck, pitchY: speck, tileShare: 1 }, [0, 0]),
  ]);
  const lattices: Lattice[] = [
    ...SIDES_SEARCHED.flatMap((side) => findGrids(pyramid, side)).map(({ lattice }) => ({
      ...lattice,
      tileShare: 0.9,
    })),
    ...findLattices(frame, colours, { x: USUAL_PHASES, y: USUAL_PHASES, aspect: 1, tileShare: 0.9 }),
  ];
  const boards = lattices.flatMap((lattice) => {
    const cells = {
      '#': cellAt(lattice, tile),
      S: cellAt(lattice, start),
      '.': hole && cellAt(lattice, hole),
    };
    if (sameCell(cells['#'], cells.S)) return [];
    const found = readOnLattices(pyramid, galleryOfCells(frame, lattice, cells), [lattice]);
    if (found.kind !== 'board') return [];
    const [startCell, tileCell] = [start, tile].map((point) => cellAt(found.lattice, point));
    return sameCell(startCell, found.board.start) && isTile(found.board, tileCell) ? found : [];
  });
  return sortedBy(boards, (found) => -areaOfBoard(found))[0];
}
