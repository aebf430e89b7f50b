import { areNeighbours, type Cell, sameCell } from '../../puzzle/board.js';

/** Bounds the search through a large block of recoloured tiles. */
const MOST_STEPS = 3000;
const MOST_ORDERS = 12;

/** Ways in which a line from `start` could have run through all of `others`. Recoloured tiles keep no order. */
export function ordersThrough(
  start: Cell,
  others: readonly Cell[],
  head?: Cell,
): { orders: Cell[][]; isComplete: boolean } {
  const cells = [start, ...others];
  const neighbours = cells.map((cell) =>
    cells.flatMap((other, index) => (areNeighbours(cell, other) ? index : [])),
  );
  const isUsed = cells.map((_, index) => index === 0);
  const exits = (index: number): number => neighbours[index].filter((next) => !isUsed[next]).length;
  const [orders, line]: [Cell[][], number[]] = [[], [0]];
  let steps = 0;
  const isSpent = (): boolean => steps > MOST_STEPS || orders.length >= MOST_ORDERS;
  const extend = (from: number): void => {
    if (line.length === cells.length && (!head || sameCell(cells[from], head)))
      orders.push(line.map((index) => cells[index]));
    // Fewest exits first, which finds a way through a block at once.
    for (const next of neighbours[from]
      .filter((index) => !isUsed[index])
      .sort((a, b) => exits(a) - exits(b))) {
      if (isSpent()) return;
      steps++;
      isUsed[next] = true;
      line.push(next);
      extend(next);
      line.pop();
      isUsed[next] = false;
    }
  };
  extend(0);
  return { orders, isComplete: !isSpent() };
}
