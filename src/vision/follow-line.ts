import type { Frame } from '../device/frame.js';
import { type Cell, isTile, sameCell } from '../puzzle/board.js';
import { solve } from '../puzzle/solve.js';
import { type Face, ROUND } from './cells/face.js';
import { fitsCell } from './cells/fits.js';
import { type Bounds, cellsIn } from './cells/grid.js';
import { oddShade } from './cells/layouts.js';
import { alikeFigures, isFaint } from './cells/looks.js';
import { groupByColour } from './cells/palette.js';
import { Sampler } from './cells/sampler.js';
import { type CellView, Survey } from './cells/survey.js';
import { type Colour, distance, distanceFromBlend, medianColour, packColour } from './colour.js';
import { isBitten } from './covers/doubts.js';
import { colourAround } from './covers/hidden-side.js';
import { rebased } from './lattice.js';
import { startEvidence } from './line/direction.js';
import { ordersThrough } from './line/recoloured.js';
import { findStroke, joinsOf } from './line/stroke.js';
import { pictureOf } from './picture.js';
import type { BoardFound } from './reading.js';
import { shareOf, sortedBy } from './statistics.js';

/** With `colours`, a frame that is only dimmed or faded is told from the board itself. */
export interface KnownBoard extends Pick<BoardFound, 'board' | 'lattice' | 'colours'> {
  /** The path being drawn. It gives the order of recoloured tiles, which the picture may leave open. */
  readonly path?: readonly Cell[];
}

/** The ghost of a filled board behind a result screen is fainter than this. */
const MIN_LINE_CONTRAST = 24;
const MIN_TILE_CONTRAST = 8;
/** How far a colour may move from the known one before the screen counts as dimmed or tinted. */
const MAX_DRIFT = 12;
/** A face at the start is worth more than this against it; a head in its own colour, less. */
const MOST_EVIDENCE_AGAINST = 3;
const BLACK: Colour = 0;

/** The line now drawn on a board that was read earlier, or undefined if the frame does not plainly show that board. */
export function followLine(frame: Frame, known: KnownBoard): Cell[] | undefined {
  const { board, colours } = known;
  const picture = pictureOf(frame);
  const sampler = new Sampler(picture, rebased(known.lattice, [0, 0], 1 / picture.scale));
  const bounds: Bounds = { top: 0, left: 0, bottom: board.rows - 1, right: board.columns - 1 };
  const cells = cellsIn(bounds).filter((cell) => isTile(board, cell));
  if (!cells.every((cell) => sampler.shows(cell))) return undefined;
  for (const tiles of bareTiles(sampler, cells, known)) {
    const survey = new Survey(sampler, tiles);
    if (colours && distance(colourAround(survey, bounds), packColour(...colours.background)) > MAX_DRIFT)
      return undefined;
    const line = lineOn(
      survey,
      cells.map((cell) => survey.view(cell)),
      known,
    );
    if (line) return line;
  }
  return undefined;
}

/** Guesses at which faces are bare tiles. The last stands in for them on a full board. */
function bareTiles(sampler: Sampler, cells: readonly Cell[], { board, colours }: KnownBoard): Face[][] {
  const faces = cells.map((cell) => sampler.face(cell));
  const start = sampler.face(board.start);
  const others = faces.filter((face) => face !== start);
  const tile = colours ? packColour(...colours.tile) : undefined;
  const standIns = faces.map((face) => {
    const fill = tile ?? face.gap;
    return { ...face, fill, rim: face.gap, samples: face.samples.map(() => fill) };
  });
  const isEven = ({ samples, fill }: Face): boolean =>
    shareOf(ROUND, (spot) => distance(samples[spot], fill) <= MAX_DRIFT) > 0.9;
  const even = others.filter(isEven);
  const groups = groupByColour(even.length > 0 ? even : others, sampler);
  if (tile !== undefined) {
    const free = groups.filter((group) => group.some(({ fill }) => distance(fill, tile) <= MAX_DRIFT)).flat();
    const patterned = others.filter(({ fill }) => distance(fill, tile) <= MAX_DRIFT);
    return [free, patterned, standIns].filter(({ length }) => length > 0);
  }
  const unlikeStart = ([{ fill }]: Face[]): number => distance(fill, start.fill);
  return [...sortedBy(groups, (group) => -unlikeStart(group)).slice(0, 2), standIns];
}

function lineOn(survey: Survey, views: readonly CellView[], known: KnownBoard): Cell[] | undefined {
  const { board } = known;
  const start = survey.view(board.start);
  const stroke = findStroke(survey, views);
  if (stroke === 'tangled') return undefined;
  const rest = views.filter((view) => view !== start && !stroke?.views.includes(view));
  const painted = rest.filter(
    (view) =>
      view.kind !== 'tile' && !isFaint(survey, view) && !(board.end && sameCell(view.cell, board.end)),
  );
  const beside = [...new Set(views.flatMap((view) => survey.neighbours(view)))].filter(
    (view) => !views.includes(view),
  );
  const strays =
    beside.some(
      (view) => view.kind === 'tile' && (view.marks.length === 0 || !survey.isBackdrop(view, view.fill)),
    ) ||
    stroke?.views.some((view) =>
      joinsOf(survey, view).some(
        ({ to }) => beside.includes(to) && to.kind !== 'figure' && fitsCell(survey, to),
      ),
    );
  if (strays || rest.some(({ kind }) => kind === 'void' || kind === 'clutter')) return undefined;
  const isFree = rest.some(({ kind }) => kind === 'tile');
  const contrast = isFree
    ? survey.palette.contrast
    : distance(stroke?.colour ?? start.fill, survey.palette.gap);
  if (contrast < (isFree ? MIN_TILE_CONTRAST : MIN_LINE_CONTRAST)) return undefined;
  if (rest.some((view) => isBitten(survey, view))) return undefined;

  if (!stroke) {
    const isMarked = start.kind === 'figure' || oddShade(survey, views)[0] === start;
    return isMarked ? recolouredLine(survey, views, painted, known) : undefined;
  }
  const line = stroke.views[0] === start ? stroke.views : stroke.views.toReversed();
  const isFromStart =
    line[0] === start && startEvidence(survey, { ...stroke, views: line }) > -MOST_EVIDENCE_AGAINST;
  return isFromStart && painted.length === 0 ? line.map(({ cell }) => cell) : undefined;
}

function recolouredLine(
  survey: Survey,
  views: readonly CellView[],
  painted: readonly CellView[],
  { board, path }: KnownBoard,
): Cell[] | undefined {
  if (painted.length === 0) return [board.start];
  const { tile, gap, tolerance } = survey.palette;
  const [body, head = [], ...more] = sortedBy(alikeFigures(survey, painted), ({ length }) => -length);
  if (head.length > 1 || more.length > 0) return undefined;
  const colour = medianColour(body.map(({ fill }) => fill));
  const isLine = (cell: Cell): boolean => distance(survey.view(cell).fill, colour) <= tolerance;
  const cells = painted.map(({ cell }) => cell);
  if (board.end && isLine(board.end) && cells.length === views.length - 2) cells.push(board.end);
  if (!views.some(({ kind }) => kind === 'tile')) {
    // Bare tiles that are all dimmed or faded look recoloured too, but then the start is not in their colour.
    const isFaded = [BLACK, gap].some((towards) => distanceFromBlend(colour, tile, towards) <= tolerance);
    if (isFaded && !isLine(board.start)) return undefined;
  }
  const planned = path?.slice(0, cells.length + 1);
  if (planned && cells.every((cell) => planned.some((other) => sameCell(cell, other)))) return planned;
  if (cells.length === views.length - 1) {
    // On a full board any order will do.
    const solution = solve(board, { timeoutMs: 1000 });
    return solution.status === 'solved' ? solution.path : undefined;
  }
  const { orders, isComplete } = ordersThrough(
    board.start,
    cells,
    body.length > 1 ? head[0]?.cell : undefined,
  );
  return isComplete && orders.length === 1 ? orders[0] : undefined;
}
