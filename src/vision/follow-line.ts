import type { Frame } from '../device/frame.js';
import { type Cell, isTile, sameCell } from '../puzzle/board.js';
import { solve } from '../puzzle/solve.js';
import type { CellView } from './cell-view.js';
import { beside, boundsOf, cellsIn, SIDES } from './cells.js';
import { type Colour, distance, meanColour, medianColour, packColour } from './colour.js';
import { fitsCell } from './figures.js';
import { doubtExtent } from './hidden-tiles.js';
import { findPieces, traceLine } from './joins.js';
import { directLine, isHint } from './line-ends.js';
import { startCandidates } from './pick-start.js';
import type { BoardFound } from './reading.js';
import { areRecoloured, onlyOrder } from './recoloured-line.js';
import { MIDDLE, SampleGrid } from './sample-grid.js';
import { Survey } from './survey.js';
import { learnTheme, probeCell } from './theme.js';

/** With `colours`, a frame that is only dimmed or faded is told from the board itself. */
type KnownBoard = Pick<BoardFound, 'board' | 'lattice' | 'colours'>;

/** The ghost of a filled board behind a result screen is fainter than this. */
const MIN_LINE_CONTRAST = 24;
const MIN_TILE_CONTRAST = 8;
/** How far the background may move from its known colour before the screen counts as dimmed or tinted. */
const MAX_DRIFT = 12;
/** More than noise or shading explains: a line lies on the tile. */
const MAX_UNEVENNESS = 12;

/** The line now drawn on a board that was read earlier, or undefined if the frame does not plainly show that board. */
export function followLine(frame: Frame, known: KnownBoard): Cell[] | undefined {
  const { board, lattice, colours } = known;
  const whole = { top: 0, left: 0, bottom: board.rows - 1, right: board.columns - 1 };
  const cells = cellsIn(whole).filter((cell) => isTile(board, cell));
  const grid = new SampleGrid(frame, lattice, boundsOf(cells, 1), colourAround(frame, known, cells));
  const others = cells.filter((cell) => !sameCell(cell, board.start));
  const free = freeCells(grid, others, board.start, colours && packColour(...colours.tile));
  const theme = learnTheme(grid, cells, free);
  if (!theme || theme.contrast < (free.length > 0 ? MIN_TILE_CONTRAST : MIN_LINE_CONTRAST)) return undefined;

  const survey = new Survey(grid, theme, free.length > 0 ? free : cells);
  const views = survey.views.filter(({ cell }) => isTile(board, cell));
  const backdrop = medianColour(views.map((view) => view.backdrop));
  if (
    colours &&
    distance(backdrop, packColour(...colours.background)) > MAX_DRIFT + 2 * theme.background.spread
  )
    return undefined;
  const start = views.find(({ cell }) => sameCell(cell, board.start));
  const line = start && lineFrom(survey, start, views, known);
  if (!line) return undefined;
  const left = views.filter((view) => !line.includes(view));
  const extra = views.some((view) =>
    survey.neighbours(view).some((next) => !isTile(board, next.cell) && next.showsTile),
  );
  if (extra || !left.every((view) => view.showsTile) || doubtExtent(survey, views, left)) return undefined;
  return line.map(({ cell }) => cell);
}

/** Just outside the board's outline. */
function colourAround(frame: Frame, { board, lattice }: KnownBoard, cells: readonly Cell[]): Colour {
  const { origin, pitchX, pitchY } = lattice;
  const outside = cells
    .flatMap((cell) => SIDES.map((side) => beside(cell, side)))
    .filter((cell) => !isTile(board, cell));
  return medianColour(
    outside.map(([row, column]) =>
      meanColour(frame, origin.x + column * pitchX, origin.y + row * pitchY, 1, 1),
    ),
  );
}

/** The cells that show the bare tile: those in its known colour, or else in the even colour least like the start's. */
function freeCells(grid: SampleGrid, cells: readonly Cell[], start: Cell, known: Colour | undefined): Cell[] {
  const probes = cells.map((cell) => ({ cell, ...probeCell(grid, cell) }));
  const like = (colour: Colour): Cell[] =>
    probes
      .filter((probe) => probe.unevenness <= MAX_UNEVENNESS && distance(probe.colour, colour) <= 10)
      .map(({ cell }) => cell);
  if (known !== undefined) return like(known);
  const standsAlone = ({ cell, colour }: (typeof probes)[number]): boolean =>
    SIDES.every((side) =>
      [4, 8].some(
        (along) => distance(grid.colours[grid.fromSide(grid.corner(cell), side, along, 0)], colour) > 6,
      ),
    );
  const startColour = grid.colours[grid.fromSide(grid.corner(start), 0, MIDDLE - 2, MIDDLE - 2)];
  const bare = probes.filter((probe) => probe.unevenness <= MAX_UNEVENNESS && standsAlone(probe));
  if (bare.length === 0) return [];
  const farthest = Math.max(...bare.map(({ colour }) => distance(colour, startColour)));
  const usual = medianColour(
    bare.filter(({ colour }) => distance(colour, startColour) >= farthest - 20).map(({ colour }) => colour),
  );
  return farthest <= 4 && probeCell(grid, start).unevenness <= 4 ? [] : like(usual);
}

function lineFrom(
  survey: Survey,
  start: CellView,
  views: readonly CellView[],
  { board }: KnownBoard,
): CellView[] | undefined {
  const { theme } = survey;
  const pieces = findPieces(
    survey,
    views.filter((view) => view.isMarked || view === start),
  );
  const piece = pieces.find((candidate) => candidate.has(start));
  if (!piece || pieces.some((other) => other !== piece && other.size >= 3)) return undefined;
  const hinted = isHint(piece, theme);
  const painted = views.filter(
    (view) => view !== start && !(hinted && piece.has(view)) && view.isMarked && fitsCell(view),
  );
  if (piece.size > 1 && !hinted) {
    const line = traceLine(piece);
    if (!line || painted.some((view) => !piece.has(view))) return undefined;
    const directed = directLine(piece, line, theme);
    if (!directed || (directed.evidence === 'certain' && directed.line[0] !== start)) return undefined;
    return line[0] === start ? line : line[line.length - 1] === start ? line.toReversed() : undefined;
  }
  const tiles = views.filter((view) => view.showsTile);
  if (painted.length === 0 || !areRecoloured(survey, painted)) {
    return tiles.length > 0 && startCandidates(survey, tiles).includes(start) ? [start] : undefined;
  }
  if (!fitsCell(start)) return undefined;
  if (painted.length < views.length - 1) return onlyOrder(survey, start, painted);
  // Recoloured tiles keep no order, and on a full board any order will do.
  const solution = solve(board, { timeoutMs: 1000 });
  return solution.status === 'solved' ? solution.path.flatMap((cell) => survey.view(cell) ?? []) : undefined;
}
