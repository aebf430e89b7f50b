import { countTiles, isTile } from '../puzzle/board.js';
import type { LatticeGuess } from './lattice/fit.js';
import { areaOf } from './lattice/guess-lattices.js';
import { cellAt, cellCentre, type Lattice, placeOf, rebased } from './lattice.js';
import type { Outcome } from './read-lattice.js';
import { type BoardFound, type BoardReading, type NoBoard, refusal } from './reading.js';
import { sortedBy } from './statistics.js';

/** A board that is dearer than this (see cells/roles.ts) may be a misreading that another lattice puts right. */
const ORDINARY_COST = 1.5;
/** A second board of at least this share of the first one's area leaves open which is meant. */
const RIVAL_SHARE = 0.6;
/** A board must be at least this share of a grid that was refused. */
const MIN_SHARE_OF_REFUSED = 0.8;
/** Fewer like shapes are no grid, and what is wrong with them says nothing of the picture. */
const MIN_GRID = 3;

interface Entry<Reading> {
  readonly reading: Reading;
  /** In the frame's pixels. */
  readonly lattice: Lattice;
  readonly area: number;
  readonly cost: number;
  readonly seeds: number;
  /** Drawn holes included. */
  readonly cells: number;
  /** How many tiles it has, if it was refused only because more may be hidden. */
  readonly hides?: number;
}

/** Decides which of a picture's lattices speaks for it. */
export class Contest {
  readonly #scale: number;
  readonly #boards: Entry<BoardFound>[] = [];
  readonly #refusals: Entry<NoBoard>[] = [];

  /** `scale` is the frame's pixels to one of the guesses'. */
  constructor(scale: number) {
    this.#scale = scale;
  }

  /** Whether a board is found that a closer look is unlikely to overturn. */
  get isSettled(): boolean {
    const [best] = this.#standing;
    return best !== undefined && best.cost <= ORDINARY_COST && best.seeds >= MIN_GRID;
  }

  get result(): BoardReading {
    const [best, rival] = this.#standing;
    if (rival && rival.area >= RIVAL_SHARE * best.area) return refusal('several-boards');
    return best?.reading ?? sortedBy(this.#refusals, ({ area }) => -area)[0]?.reading ?? refusal('no-tiles');
  }

  /** Whether a guess could still change the result. */
  admits(guess: LatticeGuess): boolean {
    if (!this.isSettled) return true;
    const [{ reading, area }] = this.#standing;
    const scale = this.#scale;
    const cells = guess.seeds.map(({ patch: { x, y } }) =>
      cellAt(reading.lattice, { x: x * scale, y: y * scale }),
    );
    // Dots and the blocks among them make two guesses, and either may be the tiles.
    if (coincide(reading.lattice, rebased(guess.lattice, [0, 0], scale)))
      return guess.seeds.length >= MIN_GRID;
    return (
      areaOf(guess) * scale ** 2 >= RIVAL_SHARE * area && !cells.every((cell) => isTile(reading.board, cell))
    );
  }

  enter(guess: LatticeGuess, { reading, layout }: Outcome): void {
    const seeds = guess.seeds.length;
    const seedArea = (areaOf(guess) * this.#scale ** 2) / seeds;
    const entry = { lattice: rebased(guess.lattice, [0, 0], this.#scale), cost: layout?.cost ?? 0, seeds };
    if (reading.kind === 'board') {
      this.#boards.push({
        ...entry,
        reading,
        area: seedArea * countTiles(reading.board),
        cells: countTiles(reading.board) + (layout?.holes.length ?? 0),
      });
    } else if (seeds >= MIN_GRID || reading.lineEnds) {
      // A line's ends stand for its whole board, however few tiles are left free.
      const cells = reading.lineEnds && layout ? layout.tiles.length : seeds;
      const hides = ['covered', 'cropped'].includes(reading.reason.code) ? layout?.tiles.length : undefined;
      this.#refusals.push({ ...entry, reading, area: seedArea * cells, cells, hides });
    }
  }

  /** The likeliest reading of each board, largest first. A small one in an advert cannot stand in for a covered one. */
  get #standing(): Entry<BoardFound>[] {
    const isOutweighed = (board: Entry<BoardFound>): boolean =>
      this.#refusals.some(({ area, lattice, cells, seeds, hides = 0, cost }) =>
        coincide(lattice, board.lattice)
          ? board.cells < MIN_SHARE_OF_REFUSED * cells ||
            (seeds > board.seeds && hides === countTiles(board.reading.board)) ||
            (seeds >= board.seeds && cost <= board.cost && hides > countTiles(board.reading.board))
          : board.area < MIN_SHARE_OF_REFUSED * area,
      );
    const boards = sortedBy(
      this.#boards.filter((board) => !isOutweighed(board)),
      ({ cost, seeds }) => cost + 1 / seeds,
    );
    const distinct = boards.filter(
      (board, rank) => !boards.slice(0, rank).some((other) => overlap(other.reading, board.reading)),
    );
    return sortedBy(distinct, ({ area }) => -area);
  }
}

function coincide(a: Lattice, b: Lattice): boolean {
  return (
    Math.abs(a.pitchX / b.pitchX - 1) < 0.1 &&
    placeOf(a, b.origin).every((place) => Math.abs(place - Math.round(place)) < 0.15)
  );
}

/** Whether two readings are of one board. */
function overlap(a: BoardFound, b: BoardFound): boolean {
  const [row, column] = cellAt(a.lattice, cellCentre(b.lattice, b.board.start));
  const isNear = row >= -1 && row <= a.board.rows && column >= -1 && column <= a.board.columns;
  return isNear && Math.abs(a.lattice.pitchX / b.lattice.pitchX - 1) < 0.25;
}
