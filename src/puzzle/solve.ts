import { type Board, boardToRows, type Cell, countTiles, isFixedEnd, isTile } from './board.js';
import { isLegalLine, isSolution } from './check-path.js';
import { type NoPathReason, parityReason, shapeReason } from './no-path.js';
import { Graph } from './search/graph.js';
import { Search } from './search/search.js';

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

/** A path from the start over every tile, to the end if one is fixed, or the reason that none exists. Deterministic. */
export function solve(board: Board, { timeoutMs = DEFAULT_TIMEOUT_MS }: SolveOptions = {}): Solution {
  const deadline = performance.now() + timeoutMs;
  if (board.tiles.length !== board.rows * board.columns || !isTile(board, board.start)) {
    throw new RangeError('A board needs rows × columns cells, and its start on a tile');
  }
  if (board.end && !isTile(board, board.end)) throw new RangeError('A fixed end must be on a tile');
  if (countTiles(board) === 1) return checked(board, [board.start]);
  if (isFixedEnd(board, board.start)) return END_TOO_SOON;
  const graph = new Graph(board);
  const parity = parityReason(board);
  if (parity) {
    const shape = shapeReason(graph);
    // The end's colour means nothing when the colours do not balance.
    return { status: 'unsolvable', reason: shape && shape.code !== 'end-colour' ? shape : parity };
  }
  const search = new Search(graph, deadline);
  const outcome = search.run();
  if (outcome === 'timeout') return { status: 'timeout' };
  if (outcome !== 'none') return checked(board, outcome);
  const guesses = search.guessCount;
  const proof: NoPathReason = guesses === 0 ? { code: 'forced-moves' } : { code: 'exhausted', guesses };
  return { status: 'unsolvable', reason: shapeReason(graph) ?? proof };
}

/** A whole path that begins with `drawn`. A reason speaks of the tiles left, with the head as start. */
export function solveFrom(board: Board, drawn: readonly Cell[], options?: SolveOptions): Solution {
  if (drawn.length === 0) return solve(board, options);
  if (!isLegalLine(board, drawn)) return { status: 'unsolvable', reason: { code: 'illegal-line' } };
  const behindHead = drawn.slice(0, -1);
  if (behindHead.some((cell) => isFixedEnd(board, cell))) return END_TOO_SOON;
  const tiles = [...board.tiles];
  for (const [row, column] of behindHead) tiles[row * board.columns + column] = false;
  const rest = solve({ ...board, tiles, start: drawn[drawn.length - 1] }, options);
  return rest.status === 'solved' ? checked(board, [...behindHead, ...rest.path]) : rest;
}

function checked(board: Board, path: Cell[]): Solution {
  if (!isSolution(board, path)) {
    throw new Error(`The solver's path breaks the rules on ${boardToRows(board).join('/')}`);
  }
  return { status: 'solved', path };
}
