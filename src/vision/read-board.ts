import type { Frame } from '../device/frame.js';
import { countTiles, isTile } from '../puzzle/board.js';
import type { BoardLook } from './board-look.js';
import type { LatticeGuess } from './lattice/fit.js';
import { areaOf, edgesFor, guessLattices } from './lattice/guess-lattices.js';
import { meshOf } from './lattice/mesh.js';
import type { Patch } from './lattice/patches.js';
import { cellAt, cellCentre } from './lattice.js';
import { pictureOf } from './picture.js';
import { readLattice } from './read-lattice.js';
import { type BoardFound, type BoardReading, type NoBoard, refusal } from './reading.js';

export interface ReadOptions {
  /** From `lookOf` or `learnLook`. It settles doubts, and is ignored where it does not fit. */
  readonly look?: BoardLook;
}

/** A board that is dearer than this (see cells/roles.ts) may be drawn holes taken for tiles, so the search goes on. */
const ORDINARY_COST = 1;
const MIN_SIDE = 24;
/** A second board of at least this share of the first one's area leaves open which is meant. */
const RIVAL_SHARE = 0.6;

/** Reads the one-line puzzle in a frame, or says why there is none to trust. */
export function readBoard(frame: Frame, { look }: ReadOptions = {}): BoardReading {
  if (Math.min(frame.width, frame.height) < MIN_SIDE) return refusal('no-tiles');
  const picture = pictureOf(frame);
  const mesh = meshOf(picture);
  const { scale } = picture;
  let largest: { reading: NoBoard; area: number } = { reading: refusal('no-tiles'), area: 0 };
  const tried = new Set<string>();
  let cost = 0;
  let found: BoardFound | undefined;
  const isExplained = ({ x, y }: Patch): boolean =>
    found !== undefined &&
    cost <= ORDINARY_COST &&
    isTile(found.board, cellAt(found.lattice, { x: x * scale, y: y * scale }));
  for (const edge of edgesFor(picture)) {
    for (const guess of guessLattices(mesh, edge, isExplained)) {
      const area = areaOf(guess) * scale ** 2;
      if (found && cost <= ORDINARY_COST && area < RIVAL_SHARE * areaOfBoard(found)) break;
      const key = keyOfGuess(guess);
      if (tried.has(key)) continue;
      tried.add(key);
      const withLook = readLattice(picture, guess, look);
      const { reading, layout } =
        look && withLook.reading.kind === 'none' && withLook.layout === undefined
          ? readLattice(picture, guess)
          : withLook;
      if (reading.kind === 'none') {
        // A line's ends stand for its whole board, however few tiles are left free.
        const extent = reading.lineEnds && layout ? layout.tiles.length * (area / guess.seeds.length) : area;
        if (extent > largest.area && (guess.seeds.length > 2 || reading.lineEnds))
          largest = { reading, area: extent };
      } else if (found && overlap(found, reading)) {
        if (layout && layout.cost < cost) [found, cost] = [reading, layout.cost];
      } else if (found) {
        if (areaOfBoard(reading) >= RIVAL_SHARE * areaOfBoard(found)) return refusal('several-boards');
      }
      // The largest grid speaks for the picture, so that a small one in an advert cannot stand in for a covered board.
      else if (areaOfBoard(reading) >= 0.8 * largest.area) [found, cost] = [reading, layout?.cost ?? 0];
    }
    if (found) return found;
  }
  return largest.reading;
}

/** Whether two readings are of one board, on lattices of about one pitch. */
function overlap(a: BoardFound, b: BoardFound): boolean {
  const [row, column] = cellAt(a.lattice, cellCentre(b.lattice, b.board.start));
  const isNear = row >= -1 && row <= a.board.rows && column >= -1 && column <= a.board.columns;
  return isNear && Math.abs(a.lattice.pitchX / b.lattice.pitchX - 1) < 0.1;
}

/** The same for one lattice, at whichever edge it is found. */
function keyOfGuess({ lattice, seeds }: LatticeGuess): string {
  return [
    seeds.length,
    Math.round(lattice.pitchX * 4),
    Math.round(lattice.pitchY * 4),
    Math.round(lattice.tileShare * 25),
  ].join();
}

function areaOfBoard({ board, lattice }: BoardFound): number {
  return countTiles(board) * lattice.pitchX * lattice.pitchY * lattice.tileShare ** 2;
}
