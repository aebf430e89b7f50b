import type { Frame } from '../device/frame.js';
import { boardToRows } from '../puzzle/board.js';
import { type Bounds, boundsOf, within } from './cells.js';
import { toRgb } from './colour.js';
import { findLayout, type Layout } from './find-layout.js';
import { guessLattices, type LatticeGuess } from './guess-lattices.js';
import { cellAt, cellCentre, type Lattice } from './lattice.js';
import type { BoardReading, Refusal } from './reading.js';
import { SampleGrid } from './sample-grid.js';
import { settleBoard } from './settle-board.js';
import { Survey } from './survey.js';
import { learnTheme, type Theme } from './theme.js';

/** Below this, compression can wipe out a whole tile. */
const MIN_CONTRAST = 8;
const MIN_TILES = 3;
/** How many cells a drawn line may run beyond the free tiles. */
const LINE_REACH = 16;

interface Attempt {
  readonly reading: BoardReading;
  /** In pixels: how much of the picture the lattice explains. */
  readonly area: number;
  readonly lattice: Lattice;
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

/** Squares inside a board that has been read are its holes, its start or scraps of its tiles. */
function explains({ reading, lattice, bounds }: Attempt, guess: LatticeGuess): boolean {
  return (
    reading.kind === 'board' &&
    guess.seeds.every((seed) => within(bounds, cellAt(lattice, cellCentre(guess.lattice, seed))))
  );
}

function attemptGuess(frame: Frame, guess: LatticeGuess): Attempt | undefined {
  const { lattice } = guess;
  const found = surveyAround(frame, guess);
  if (!found) return undefined;
  const {
    theme,
    layout: { cells, outcome },
  } = found;
  // A few small squares in a row are page dots or lettering.
  const smallestPitch = Math.min(frame.width, frame.height) / (cells.length < 8 ? 22 : 50);
  if (cells.length < MIN_TILES || lattice.pitchX < smallestPitch) return undefined;
  const settled =
    theme.contrast < MIN_CONTRAST
      ? ({ code: 'too-faint' } as const)
      : 'code' in outcome
        ? outcome
        : settleBoard(lattice, cells, outcome);
  const colours = { tile: toRgb(theme.tileColour), background: toRgb(theme.backgroundColour) };
  return {
    reading:
      'code' in settled
        ? refusal(settled.code)
        : { kind: 'board', ...settled, contrast: theme.contrast, colours },
    area: cells.length * lattice.pitchX * lattice.pitchY,
    lattice,
    bounds: boundsOf(cells.map(({ cell }) => cell)),
  };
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
  if (!theme || theme.contrast < 4) return undefined;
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
