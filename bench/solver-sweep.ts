// Every board up to 4×4, with every start and every end or none, against a search with no pruning.
import { areNeighbours, type Board, boardToRows, type Cell, sameCell } from '../src/puzzle/board.js';
import { type NoPathReason, solve } from '../src/puzzle/solve.js';
import { hasPath } from '../test/puzzle/brute-force.js';
import { tileCells } from './solver-boards.js';

const SIDE = 4;

function* everyBoard(rows: number, columns: number): Generator<Board> {
  for (let mask = 1; mask < 2 ** (rows * columns); mask++) {
    const tiles = Array.from({ length: rows * columns }, (_, index) => ((mask >> index) & 1) === 1);
    const cells = tileCells({ rows, columns, tiles, start: [0, 0] });
    for (const start of cells) {
      for (const end of [undefined, ...cells]) yield { rows, columns, tiles, start, end };
    }
  }
}

function reachable(from: Cell, cells: readonly Cell[]): Cell[] {
  const reached = cells.filter((cell) => sameCell(cell, from));
  for (const cell of reached) {
    reached.push(...cells.filter((next) => areNeighbours(cell, next) && !reached.includes(next)));
  }
  return reached;
}

/** Checks what a reason says about a fixed end, without the solver's graph. */
function isTrue(reason: NoPathReason, board: Board): boolean {
  const { start, end } = board;
  if (!end || reason.code === 'cut-off') return true;
  const cells = tileCells(board);
  const around = (cell: Cell): Cell[] => cells.filter((other) => areNeighbours(cell, other));
  const isMarked = (cell: Cell): boolean => sameCell(cell, start) || sameCell(cell, end);
  switch (reason.code) {
    case 'stray-dead-ends':
      return reason.cells.every((cell) => around(cell).length === 1 && !isMarked(cell));
    case 'stray-pocket':
      return around(reason.entry).some((door) => {
        const rest = cells.filter((cell) => cell !== door);
        return !reachable(reason.entry, rest).some(isMarked);
      });
    case 'fixed-end-colour':
      return (start[0] + start[1] + end[0] + end[1] + cells.length) % 2 === 0;
    case 'end-too-soon':
      return sameCell(start, end) && cells.length > 1;
    default:
      return ['parity', 'forced-moves', 'exhausted'].includes(reason.code);
  }
}

const counts: Record<string, number> = { boards: 0 };
for (let rows = 1; rows <= SIDE; rows++) {
  for (let columns = 1; columns <= SIDE; columns++) {
    for (const board of everyBoard(rows, columns)) {
      const solution = solve(board);
      const reason = solution.status === 'unsolvable' ? solution.reason : undefined;
      if (
        solution.status !== (hasPath(board) ? 'solved' : 'unsolvable') ||
        (reason && !isTrue(reason, board))
      ) {
        throw new Error(`${JSON.stringify(solution)} is wrong for ${boardToRows(board).join('/')}`);
      }
      const outcome = reason?.code ?? solution.status;
      counts[outcome] = (counts[outcome] ?? 0) + 1;
      counts.boards++;
    }
  }
}
console.table(counts);
