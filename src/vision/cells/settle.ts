import type { ScreenBox } from '../../device/frame.js';
import { type Board, boardToRows, type Cell, sameCell } from '../../puzzle/board.js';
import { solveFrom } from '../../puzzle/solve.js';
import { toRgb } from '../colour.js';
import { doubtExtent } from '../covers/doubts.js';
import { colourAround } from '../covers/hidden-side.js';
import { cellCentre, rebased } from '../lattice.js';
import { type BoardFound, type BoardReading, refusal } from '../reading.js';
import { sortedBy } from '../statistics.js';
import { boundsOf, cellsIn, keyOf } from './grid.js';
import { type Layout, MOST_COST } from './layouts.js';

/** Real levels take well under a millisecond. A board that outlasts this is passed on for the caller to solve. */
const SOLVER_TIMEOUT_MS = 100;
/** When the likeliest layout has no path, one this much dearer may take its place. */
const MOST_FALLBACK = 2.1;
/** Two boards whose costs are nearer than this leave the picture in doubt. */
const MARGIN = 0.75;
/** A line that cannot be finished, and one whose head has no free tile beside it either. */
const STRAYED = 0.5;
const WALLED_IN = 0.4;
/** Below this, compression can wipe out a whole tile. */
const MIN_CONTRAST = 8;

interface Candidate {
  readonly layout: Layout;
  readonly found: BoardFound;
  readonly cost: number;
}

/** The reading of the likeliest layout that has a path, unless another is as likely or tiles may be hidden. */
export function settle(layouts: readonly Layout[]): { reading: BoardReading; layout: Layout } {
  const ranked = sortedBy(layouts, ({ cost }) => cost);
  const [likeliest] = ranked;
  const refuse = (code: Parameters<typeof refusal>[0], layout = likeliest): ReturnType<typeof settle> => ({
    reading: refusal(code),
    layout,
  });
  if (likeliest.cost > MOST_COST) return refuse('other-grid');
  if (likeliest.lines[0].length === likeliest.tiles.length) return refuse('filled');
  const limit = Math.min(MOST_COST, likeliest.cost + MOST_FALLBACK);
  const candidates: Candidate[] = [];
  for (const layout of ranked) {
    if (layout.cost > (candidates.length > 0 ? candidates[0].cost + MARGIN : limit)) break;
    const candidate = tryLayout(layout);
    if (candidate) candidates.push(candidate);
  }
  const [best, ...others] = sortedBy(candidates, ({ cost }) => cost);
  const layout = best?.layout ?? likeliest;
  if (layout.survey.palette.contrast < MIN_CONTRAST) return refuse('too-faint', layout);
  const doubt = doubtExtent(layout.survey, layout.tiles, layout.holes);
  if (doubt || !best) return refuse(doubt ?? 'no-path', layout);

  const rivals = others.filter(
    (other) => other.cost < best.cost + MARGIN && summaryOf(other.found) !== summaryOf(best.found),
  );
  const doubtful = rivals.filter((other) => !swapsEnds(best.layout, other.layout));
  if (doubtful.length === 0)
    return { reading: { ...best.found, ...(rivals.length > 0 && { endsUnsure: true }) }, layout };
  const { drawn } = best.found;
  if (
    doubtful.every(
      (other) => other.layout.tiles.length === layout.tiles.length && reverses(layout, other.layout),
    )
  )
    return {
      reading: {
        ...refusal('unclear-line'),
        lineEnds: [drawn[0], drawn[drawn.length - 1]].map((cell) => boxOf(best.found, cell)),
      },
      layout,
    };
  return refuse(
    [best, ...doubtful].some(({ found }) => found.drawn.length > 1) ? 'unclear-line' : 'several-starts',
    layout,
  );
}

function tryLayout(layout: Layout): Candidate | undefined {
  const { survey, tiles, lines, goal } = layout;
  const bounds = boundsOf(tiles.map(({ cell }) => cell));
  const { top, left, bottom, right } = bounds;
  const trimmed = ([row, column]: Cell): Cell => [row - top, column - left];
  const keys = new Set(tiles.map(({ cell }) => keyOf(cell)));
  const board: Board = {
    rows: bottom - top + 1,
    columns: right - left + 1,
    tiles: cellsIn(bounds).map((cell) => keys.has(keyOf(cell))),
    start: trimmed(lines[0][0]),
    ...(goal && { end: trimmed(goal) }),
  };
  const goesOn = (line: readonly Cell[]): boolean =>
    solveFrom(board, line, { timeoutMs: SOLVER_TIMEOUT_MS }).status !== 'unsolvable';
  if (lines[0].length === tiles.length || !goesOn([board.start])) return undefined;
  const orders = lines.map((line) => line.map(trimmed));
  const onward = orders[0].length === 1 ? orders[0] : orders.find(goesOn);
  const head = survey.view(lines[0][lines[0].length - 1]);
  const isWalledIn = !survey
    .neighbours(head)
    .some((next) => tiles.includes(next) && !lines[0].some((cell) => sameCell(cell, next.cell)));
  const { sampler, palette } = survey;
  const found: BoardFound = {
    kind: 'board',
    board,
    lattice: rebased(sampler.lattice, [top, left], sampler.picture.scale),
    drawn: onward ?? orders[0],
    contrast: palette.contrast,
    colours: { tile: toRgb(palette.tile), background: toRgb(colourAround(survey, bounds)) },
    ...(orders.length > 1 && { orderUnsure: true }),
  };
  return { layout, found, cost: layout.cost + (onward ? 0 : STRAYED + (isWalledIn ? WALLED_IN : 0)) };
}

function summaryOf({ board, drawn }: BoardFound): string {
  return `${boardToRows(board)} ${drawn.map(keyOf).sort()}`;
}

function swapsEnds(a: Layout, b: Layout): boolean {
  const leadsTo = (from: Layout, to: Layout): boolean =>
    from.lines[0].length === 1 && to.goal !== undefined && sameCell(from.lines[0][0], to.goal);
  return a.tiles.length === b.tiles.length && leadsTo(a, b) && leadsTo(b, a);
}

function reverses({ lines: [a] }: Layout, { lines: [b] }: Layout): boolean {
  return (
    a.length > 1 &&
    a.length === b.length &&
    sameCell(a[0], b[b.length - 1]) &&
    sameCell(b[0], a[a.length - 1])
  );
}

function boxOf({ lattice }: BoardFound, cell: Cell): ScreenBox {
  const { x, y } = cellCentre(lattice, cell);
  const [width, height] = [lattice.pitchX * lattice.tileShare, lattice.pitchY * lattice.tileShare];
  return { left: x - width / 2, top: y - height / 2, width, height };
}
