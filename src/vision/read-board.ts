import type { Frame } from '../device/frame.js';
import { boardToRows } from '../puzzle/board.js';
import { type CellView, STRAY_BACKGROUND } from './cell-view.js';
import { type Bounds, beside, boundsOf, connectedGroups, SIDES, within } from './cells.js';
import { distance, medianColour, toRgb } from './colour.js';
import { findLayout, type Layout } from './find-layout.js';
import { guessLattices, type LatticeGuess } from './guess-lattices.js';
import { cellAt, cellCentre, type Lattice } from './lattice.js';
import type { BoardReading, Refusal } from './reading.js';
import { SampleGrid } from './sample-grid.js';
import { settleBoard } from './settle-board.js';
import { count } from './statistics.js';
import { Survey } from './survey.js';
import { learnTheme } from './theme.js';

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
  const cells = guess.seeds.map((seed) => cellAt(lattice, cellCentre(guess.lattice, seed)));
  const isRepeat =
    Math.abs(guess.lattice.pitchX / lattice.pitchX - 1) < 0.03 &&
    distance(guess.tileColour, earlier.tileColour) < 16;
  if (isRepeat && earlier.seeds.length > 2)
    return cells.some((cell) =>
      [cell, ...SIDES.map((side) => beside(cell, side))].some((near) => within(bounds, near)),
    );
  return reading.kind === 'board' && cells.every((cell) => within(bounds, cell));
}

function attemptGuess(frame: Frame, guess: LatticeGuess): Attempt | undefined {
  const { lattice } = guess;
  const survey = deservesSurvey(frame, guess) ? surveyAround(frame, guess, LINE_REACH) : undefined;
  if (!survey) return undefined;
  const { cells, outcome } = layoutOf(survey, guess);
  if (!isBoardLike(frame, lattice, cells)) return undefined;
  const { contrast, tileColour } = survey.theme;
  const read = (): BoardReading => {
    if (contrast < MIN_CONTRAST) return refusal('too-faint');
    if ('code' in outcome) return refusal(outcome.code);
    const settled = settleBoard(lattice, cells, outcome);
    if ('reason' in settled) return settled;
    return {
      kind: 'board',
      ...settled,
      contrast,
      colours: {
        tile: toRgb(tileColour),
        background: toRgb(medianColour(cells.map((view) => view.backdrop))),
      },
    };
  };
  return {
    reading: read(),
    area: cells.length * lattice.pitchX * lattice.pitchY,
    guess,
    bounds: boundsOf(cells.map(({ cell }) => cell)),
  };
}

/** A few free tiles say little of a gradient under the rest of the board, so a refusal gets a second look. */
function layoutOf(survey: Survey, { seeds }: LatticeGuess): Layout {
  const first = findLayout(survey);
  if (!('code' in first.outcome) || first.cells.length === 0) return first;
  const filled = survey.views.filter(
    (view) =>
      view.isMarked &&
      view.background < STRAY_BACKGROUND &&
      view.unseen === 0 &&
      SIDES.some((side) => view.openness(side) > 0.5),
  );
  const [cells] = connectedGroups([...first.cells, ...filled], (view) => survey.neighbours(view));
  const isMostlyDrawn = ({ length }: readonly CellView[]): boolean => length >= 2 * seeds.length + MIN_TILES;
  if (!isMostlyDrawn(cells)) return first;
  const theme = learnTheme(
    survey.grid,
    cells.map(({ cell }) => cell),
    seeds,
  );
  const second = theme && findLayout(new Survey(survey.grid, theme, seeds));
  // If no long line turns up, those cells were a cover, which has now been learnt as background.
  return second && isMostlyDrawn(second.cells) ? second : first;
}

function isBoardLike({ width, height }: Frame, lattice: Lattice, cells: readonly CellView[]): boolean {
  const bare = cells.filter((view) => view.tile > 0.75);
  const clean = count(bare, (view) => view.isClean);
  if (cells.length < MIN_TILES || clean === 0 || clean < bare.length * 0.6) return false;
  if (cells.length >= FEW_TILES) return true;
  const { top, left, bottom, right } = boundsOf(cells.map(({ cell }) => cell));
  const { x, y } = cellCentre(lattice, [(top + bottom) / 2, (left + right) / 2]);
  const isCentral = Math.abs(x / width - 0.5) < 0.3 && Math.abs(y / height - 0.5) < 0.3;
  const isWhole = (view: CellView): boolean =>
    view.tile > 0.88 && SIDES.every((side) => view.outline(side) > 0.4 && view.openness(side) > 0.4);
  const isCrisp = clean >= bare.length - 1 && bare.some(isWhole);
  return isCentral && isCrisp && lattice.pitchX > Math.min(width, height) / 22;
}

function surveyAround(
  frame: Frame,
  { lattice, seeds, gapColour }: LatticeGuess,
  margin: number,
): Survey | undefined {
  const [top, left] = cellAt(lattice, { x: 0, y: 0 });
  const [bottom, right] = cellAt(lattice, { x: frame.width, y: frame.height });
  const wanted = boundsOf(seeds, margin);
  const bounds = {
    top: Math.max(top, wanted.top),
    left: Math.max(left, wanted.left),
    bottom: Math.min(bottom, wanted.bottom),
    right: Math.min(right, wanted.right),
  };
  const grid = new SampleGrid(frame, lattice, bounds, gapColour);
  const theme = learnTheme(grid, seeds, seeds);
  return theme && theme.contrast >= MIN_CONTRAST / 2 ? new Survey(grid, theme, seeds) : undefined;
}

/** Most guesses from a few squares are scraps of lettering or pictures, which a close look rules out cheaply. */
function deservesSurvey(frame: Frame, guess: LatticeGuess): boolean {
  if (guess.seeds.length >= 6) return true;
  const survey = surveyAround(frame, guess, 1);
  if (!survey || survey.theme.noise > survey.theme.contrast / 3) return false;
  return guess.seeds.some((seed) => survey.view(seed)?.isClean);
}
