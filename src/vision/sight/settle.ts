// From beliefs to one board: the likeliest that has a path, unless another is nearly as likely.
import type { Frame } from '../../device/frame.js';
import { median } from '../../pixels/statistics.js';
import { solve, solveFrom } from '../../puzzle/solve.js';
import { cellBox, type Lattice } from '../lattice.js';
import { outlineOf } from '../outline.js';
import { type BoardReading, foundIn, type Refusal, refusal } from '../reading.js';
import { type Belief, type GridBeliefs, markOdds, SURE } from './beliefs.js';
import { type Candidate, candidatesOf } from './candidates.js';
import { numberedTiles, wallsAmong } from './numbers-and-walls.js';
import type { Pyramid } from './pyramid.js';
import { withSigns } from './signs.js';
import { tilingsOf } from './tilings.js';

/** As odds: how far the solver's proof may overrule the network, and how far ahead of its rival a board must be. */
const OVERRULED = 3;
const MARGIN = 1.5;
const LEAST_BOARD = 0.6;
const FEWEST_TILES = 3;
/** A row of buttons or a title is much like a board of a few tiles, so there the network must be all but certain. */
const FEW = { tiles: 6, leastChance: 0.95, leastOdds: 2.5 };
/** Of 255, in any channel. */
const LEAST_CONTRAST = 8;
const SOLVE_OPTIONS = { timeoutMs: 300 };

const sameTiles = (a: readonly Belief[], b: readonly Belief[]): boolean =>
  a.length === b.length && a.every((tile) => b.includes(tile));

/** Why one of two candidates can't be chosen. Undefined where they differ only as `endsUnsure` or `orderUnsure` allow. */
function conflictOf(one: Candidate, other: Candidate): Refusal['code'] | undefined {
  if (!sameTiles(one.tiles, other.tiles)) return 'unclear-tiles';
  const hasSwappedEnds = one.goal && one.line[0] === other.goal && one.goal === other.line[0];
  if (one.line.length < 2 && other.line.length < 2) return hasSwappedEnds ? undefined : 'several-starts';
  const isReordered =
    sameTiles(one.line, other.line) && one.line[0] === other.line[0] && one.goal === other.goal;
  return isReordered ? undefined : 'unclear-line';
}

/** What is wrong with the likeliest candidate, whether or not it has a path. */
function faultOf(
  frame: Frame,
  lattice: Lattice,
  candidate: Candidate,
  numbered: readonly Belief[] = [],
): Refusal['code'] | undefined {
  const { tiles, line, goal } = candidate;
  const outline = median(tiles.map(({ cell }) => outlineOf(frame, lattice, cell)));
  if (Math.max(outline, foundIn(frame, candidate).contrast) < LEAST_CONTRAST) return 'too-faint';
  const explained = [...line, goal, ...numbered];
  const stray = tiles.find(
    (tile) => Math.max(tile.drawn, markOdds(tile)) > MARGIN && !explained.includes(tile),
  );
  return stray && (tiles.some(({ drawn }) => drawn > 0) ? 'unclear-line' : 'several-starts');
}

function choose(frame: Frame, candidates: readonly Candidate[]): BoardReading {
  const least = candidates[0].odds - OVERRULED;
  const possible = candidates.filter(
    ({ odds, board }) => odds >= least - MARGIN && solve(board, SOLVE_OPTIONS).status !== 'unsolvable',
  );
  if (possible.length === 0 || possible[0].odds < least) return refusal('no-path');
  const close = possible.filter(({ odds }) => odds > possible[0].odds - MARGIN);
  // Of lines over the same tiles, one that can be finished was meant.
  const alike = close.filter(({ line }) => sameTiles(line, close[0].line));
  const open = alike.filter(
    ({ board, drawn }) => solveFrom(board, drawn, SOLVE_OPTIONS).status !== 'unsolvable',
  );
  const [chosen, ...rivals] =
    open.length > 0 ? [...open, ...close.filter((one) => !alike.includes(one))] : close;
  const { line, goal, drawn, lattice, board } = chosen;
  // A sure goal is no reason to take a bare tile for the start.
  if (line.length === 1 && !board.numbers && line[0].marks.start < -MARGIN) return refusal('several-starts');
  const conflict = rivals.map((rival) => conflictOf(chosen, rival)).find(Boolean);
  if (conflict === 'unclear-line' && rivals.every((rival) => alike.includes(rival)) && line.length > 1)
    return {
      ...refusal(conflict),
      lineEnds: [drawn[0], drawn[drawn.length - 1]].map((cell) => cellBox(lattice, cell, lattice.tileShare)),
    };
  if (conflict) return refusal(conflict);
  const areEndsSure =
    line.length !== 1 || !goal || board.numbers || [line[0], goal].some((end) => markOdds(end) >= SURE);
  return {
    ...foundIn(frame, chosen),
    ...(!areEndsSure && { endsUnsure: true }),
    ...(line.length > 1 &&
      alike.some((one) => one !== chosen && one.line[0] === line[0]) && { orderUnsure: true }),
  };
}

export function settle(pyramid: Pyramid, beliefs: GridBeliefs): BoardReading {
  if (beliefs.board < LEAST_BOARD) return refusal(beliefs.otherGrid > 0.3 ? 'other-grid' : 'no-tiles');
  const { frame } = pyramid;
  const { tilings, doubt } = tilingsOf(withSigns(pyramid, beliefs), frame);
  const tiles = tilings[0]?.tiles ?? [];
  if (tiles.length < (beliefs.hasExamples ? 2 : FEWEST_TILES)) return refusal('no-tiles');
  if (tiles.length < FEW.tiles && Math.min(beliefs.board, ...tiles.map(({ tile }) => tile)) < FEW.leastChance)
    return refusal('no-tiles');
  const numbered = numberedTiles(tiles);
  const walls = wallsAmong(tiles, numbered?.length !== 0);
  const candidates = candidatesOf(tilings, {
    lattice: beliefs.lattice,
    numbered: numbered ?? [],
    walls: walls ?? [],
  });
  const [likeliest] = candidates;
  // One straight row is likelier a title or a bar of buttons than a puzzle, unless its start is beyond doubt.
  const { rows, columns } = likeliest.board;
  if (likeliest.odds < FEW.leastOdds && Math.min(rows, columns) === 1 && !beliefs.hasExamples)
    return refusal('no-tiles');
  // One bare tile between two odd things is no evidence of a grid.
  if (likeliest.goal && tiles.length <= FEWEST_TILES) return refusal('no-tiles');
  if (!doubt && likeliest.line.length === tiles.length) return refusal('filled');
  const unclear = !numbered ? 'unclear-number' : !walls ? 'unclear-wall' : undefined;
  const fault = doubt ?? unclear ?? faultOf(frame, beliefs.lattice, likeliest, numbered);
  const reading = fault ? refusal(fault) : choose(frame, candidates);
  return reading.kind === 'board' ? reading : { ...reading, seen: foundIn(frame, likeliest) };
}
