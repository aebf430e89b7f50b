import {
  areNeighbours,
  type Board,
  boardToRows,
  type Cell,
  countTiles,
  indexOfCell,
  isFixedEnd,
  isInside,
  isTile,
  sameCell,
} from './board.js';
import { isLegalLine, isSolution } from './check-path.js';
import { type NoPathReason, parityReason, shapeReason } from './no-path.js';
import { Graph } from './search/graph.js';
import { search } from './search/search.js';

export type { NoPathReason };

export type Solution =
  | { readonly status: 'solved'; readonly path: Cell[] }
  | { readonly status: 'unsolvable'; readonly reason: NoPathReason }
  | { readonly status: 'timeout' };

export interface SolveOptions {
  /** 10 seconds unless given; `Infinity` for no limit. */
  readonly timeoutMs?: number;
}

export const DEFAULT_TIMEOUT_MS = 10_000;

const END_TOO_SOON: Solution = { status: 'unsolvable', reason: { code: 'end-too-soon' } };

/** A path over every tile that keeps all the board's rules, or the reason that none exists. Deterministic. */
export function solve(board: Board, { timeoutMs = DEFAULT_TIMEOUT_MS }: SolveOptions = {}): Solution {
  const deadline = performance.now() + timeoutMs;
  assertWellFormed(board);
  if (countTiles(board) === 1) return checked(board, [board.start]);
  if (!board.anyStart && isFixedEnd(board, board.start)) return END_TOO_SOON;
  const parity = parityReason(board);
  if (parity) {
    const shape = shapeReason(board);
    // The end's colour means nothing when the colours do not balance.
    return { status: 'unsolvable', reason: shape && shape.code !== 'end-colour' ? shape : parity };
  }
  const outcome = search(new Graph(board), deadline);
  if (outcome === 'timeout') return { status: 'timeout' };
  if (Array.isArray(outcome)) return checked(board, outcome);
  const proof: NoPathReason =
    outcome === 0 ? { code: 'forced-moves' } : { code: 'exhausted', guesses: outcome };
  return { status: 'unsolvable', reason: shapeReason(board) ?? orderReason(board, deadline) ?? proof };
}

function assertWellFormed(board: Board): void {
  const { start, end, anyStart, numbers = [], walls = [] } = board;
  if (board.tiles.length !== board.rows * board.columns || !isTile(board, start)) {
    throw new RangeError('A board needs rows × columns cells, and its start on a tile');
  }
  if (end && !isTile(board, end)) throw new RangeError('A fixed end must be on a tile');
  if (!walls.every(([a, b]) => isInside(board, a) && isInside(board, b) && areNeighbours(a, b))) {
    throw new RangeError('A wall must stand between two neighbouring cells');
  }
  if (numbers.length === 0) return;
  const numbered = new Set(numbers.filter((cell) => isTile(board, cell)).map(String));
  if (numbered.size < numbers.length) throw new RangeError('Each number needs a tile of its own');
  const endsOnLast = numbers.length === 1 || isFixedEnd(board, numbers[numbers.length - 1]);
  if (anyStart || !sameCell(start, numbers[0]) || !endsOnLast) {
    throw new RangeError('The first number must be the start, and the last the end');
  }
}

/** Tells a player to check the numbers, where they alone rule out every path. */
function orderReason({ numbers, ...unnumbered }: Board, deadline: number): NoPathReason | undefined {
  const isToBlame = numbers && Array.isArray(search(new Graph(unnumbered), deadline));
  return isToBlame ? { code: 'number-order' } : undefined;
}

/** A whole path that begins with `drawn`. A reason speaks of the tiles left, with the head as start. */
export function solveFrom(board: Board, drawn: readonly Cell[], options?: SolveOptions): Solution {
  if (drawn.length === 0) return solve(board, options);
  if (!isLegalLine(board, drawn)) return { status: 'unsolvable', reason: { code: 'illegal-line' } };
  const [behindHead, head] = [drawn.slice(0, -1), drawn[drawn.length - 1]];
  if (behindHead.some((cell) => isFixedEnd(board, cell))) return END_TOO_SOON;
  const tiles = [...board.tiles];
  for (const cell of behindHead) tiles[indexOfCell(board, cell)] = false;
  const ahead = board.numbers?.filter((cell) => tiles[indexOfCell(board, cell)] && !sameCell(cell, head));
  const numbers = ahead && [head, ...ahead];
  const rest = solve({ ...board, tiles, start: head, anyStart: false, numbers }, options);
  return rest.status === 'solved' ? checked(board, [...behindHead, ...rest.path]) : rest;
}

function checked(board: Board, path: Cell[]): Solution {
  if (!isSolution(board, path)) {
    throw new Error(`The solver's path breaks the rules on ${boardToRows(board).join('/')}`);
  }
  return { status: 'solved', path };
}
