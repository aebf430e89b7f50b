import type { Frame } from '../device/frame.js';
import { boardToRows } from '../puzzle/board.js';
import type { CellView } from './cell-view.js';
import { type Bounds, boundsOf, within } from './cells.js';
import { distance, toRgb } from './colour.js';
import { findLayout, type Layout } from './find-layout.js';
import { guessLattices, type LatticeGuess } from './guess-lattices.js';
import { cellAt, cellCentre, type Lattice } from './lattice.js';
import type { BoardReading, Refusal } from './reading.js';
import { SampleGrid } from './sample-grid.js';
import { settleBoard } from './settle-board.js';
import { count } from './statistics.js';
import { Survey } from './survey.js';
import { learnTheme, type Theme } from './theme.js';

/** Below this, compression can wipe out a whole tile. */
const MIN_CONTRAST = 8;
const MIN_TILES = 3;
/** How many cells a drawn line may run beyond the free tiles. */
const LINE_REACH = 16;

/** Fewer tiles than this could be a row of icons, so they must be crisp, large and near the middle. */
const FEW_TILES = 10;

interface Attempt {
  readonly reading: BoardReading;
  /** In pixels: how much of the picture the lattice explains. */
  readonly area: number;
  readonly guess: LatticeGuess;
  readonly bounds: Bounds;
}

/** Reads the one-line puzzle in a frame, or says why there is none to trust. */
export function readBoard(frame: Frame): BoardReading {
  const attempts: Attempt[] = [];
  for (const guess of Math.min(frame.width, frame.height) < 12 ? [] : guessLattices(frame)) {
    if (attempts.some((attempt) => explains(attempt, guess))) continue;
    const attempt = attemptGuess(frame, guess);
    if (attempt) attempts.push(attempt);
  }
  if (attempts.length === 0) return refusal('no-tiles');
  // The largest grid speaks for the picture, so that a small one in an advert cannot stand in for a covered board.
  const largest = attempts.reduce((a, b) => (b.area > a.area ? b : a));
  const boards = attempts.flatMap(({ reading, area }) =>
    reading.kind === 'board' && area >= largest.area * 0.7 ? [reading] : [],
  );
  if (new Set(boards.map(({ board }) => boardToRows(board).join())).size > 1)
    return refusal('several-boards');
  return boards[0] ?? largest.reading;
}

function refusal(code: Refusal['code']): BoardReading {
  return { kind: 'none', reason: { code } };
}

/** Whether a guess adds nothing: its squares are scraps of a board already read, or more of the same tiles. */
function explains({ reading, guess: earlier, bounds }: Attempt, guess: LatticeGuess): boolean {
  const { lattice } = earlier;
  const centres = guess.seeds.map((seed) => cellCentre(guess.lattice, seed));
  if (!centres.every((centre) => within(bounds, cellAt(lattice, centre)))) return false;
  const isRepeat =
    Math.abs(guess.lattice.pitchX / lattice.pitchX - 1) < 0.03 &&
    distance(guess.tileColour, earlier.tileColour) < 16;
  return reading.kind === 'board' || (isRepeat && earlier.seeds.length > 2);
}

function attemptGuess(frame: Frame, guess: LatticeGuess): Attempt | undefined {
  const { lattice } = guess;
  const found = surveyAround(frame, guess);
  if (!found || !isBoardLike(frame, lattice, found.layout.cells)) return undefined;
  const { cells, outcome } = found.layout;
  const { contrast, tileColour, backgroundColour } = found.theme;
  const read = (): BoardReading => {
    if (contrast < MIN_CONTRAST) return refusal('too-faint');
    const settled = 'code' in outcome ? outcome : settleBoard(lattice, cells, outcome);
    if ('code' in settled) return refusal(settled.code);
    return {
      kind: 'board',
      ...settled,
      contrast,
      colours: { tile: toRgb(tileColour), background: toRgb(backgroundColour) },
    };
  };
  return {
    reading: read(),
    area: cells.length * lattice.pitchX * lattice.pitchY,
    guess,
    bounds: boundsOf(cells.map(({ cell }) => cell)),
  };
}

function isBoardLike({ width, height }: Frame, lattice: Lattice, cells: readonly CellView[]): boolean {
  const bare = cells.filter((view) => view.tile > 0.75);
  const clean = count(bare, (view) => view.isClean);
  if (cells.length < MIN_TILES || clean === 0 || clean < bare.length * 0.6) return false;
  if (cells.length >= FEW_TILES) return true;
  const { top, left, bottom, right } = boundsOf(cells.map(({ cell }) => cell));
  const { x, y } = cellCentre(lattice, [(top + bottom) / 2, (left + right) / 2]);
  const isCentral = Math.abs(x / width - 0.5) < 0.3 && Math.abs(y / height - 0.5) < 0.3;
  const isCrisp = clean >= bare.length - 1 && bare.some((view) => view.isClean && view.tile > 0.95);
  return isCentral && isCrisp && lattice.pitchX > Math.min(width, height) / 22;
}

/** Looks close to the seeds first, and further only if the board may go on. */
function surveyAround(
  frame: Frame,
  guess: LatticeGuess,
  margin = 2,
): { theme: Theme; layout: Layout } | undefined {
  const { lattice, seeds, gapColour } = guess;
  const [top, left] = cellAt(lattice, { x: 0, y: 0 });
  const [bottom, right] = cellAt(lattice, { x: frame.width, y: frame.height });
  const clip = (wanted: Bounds): Bounds => ({
    top: Math.max(top, wanted.top),
    left: Math.max(left, wanted.left),
    bottom: Math.min(bottom, wanted.bottom),
    right: Math.min(right, wanted.right),
  });
  const bounds = clip(boundsOf(seeds, margin));
  const grid = new SampleGrid(frame, lattice, bounds, gapColour);
  const theme = learnTheme(grid, seeds, seeds);
  if (!theme || theme.contrast < 4 || theme.noise > theme.contrast / 4) return undefined;
  const survey = new Survey(grid, theme, seeds);
  const layout = findLayout(survey);
  if (layout.cells.length === 0 || margin === LINE_REACH) return { theme, layout };
  const needed = clip(
    boundsOf(
      layout.cells.map(({ cell }) => cell),
      2,
    ),
  );
  const fits = within(bounds, [needed.top, needed.left]) && within(bounds, [needed.bottom, needed.right]);
  return fits && !('code' in layout.outcome) ? { theme, layout } : surveyAround(frame, guess, LINE_REACH);
}
