import type { Cell } from '../../puzzle/board.js';
import { range } from '../statistics.js';

/** Up, right, down, left: a cell's sides are numbered in this order. */
export const SIDES = [0, 1, 2, 3] as const;
export type Side = (typeof SIDES)[number];

export const STEPS: readonly Cell[] = [
  [-1, 0],
  [0, 1],
  [1, 0],
  [0, -1],
];

export function beside([row, column]: Cell, side: Side): Cell {
  return [row + STEPS[side][0], column + STEPS[side][1]];
}

export function opposite(side: Side): Side {
  return SIDES[(side + 2) % 4];
}

/** Rows and columns, ends included. */
export interface Bounds {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boundsOf(cells: readonly Cell[], margin = 0): Bounds {
  const rows = cells.map(([row]) => row);
  const columns = cells.map(([, column]) => column);
  return {
    top: Math.min(...rows) - margin,
    left: Math.min(...columns) - margin,
    bottom: Math.max(...rows) + margin,
    right: Math.max(...columns) + margin,
  };
}

export function within({ top, left, bottom, right }: Bounds, [row, column]: Cell): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}

/** Row by row. */
export function cellsIn({ top, left, bottom, right }: Bounds): Cell[] {
  return range(top, bottom).flatMap((row) => range(left, right).map((column): Cell => [row, column]));
}

/** Splits items into the groups that `neighbours` links. */
export function connectedGroups<Item>(items: readonly Item[], neighbours: (item: Item) => Item[]): Item[][] {
  const left = new Set(items);
  const groups: Item[][] = [];
  for (const first of left) {
    left.delete(first);
    const group = [first];
    for (const item of group) group.push(...neighbours(item).filter((next) => left.delete(next)));
    groups.push(group);
  }
  return groups;
}

/** A place in lattice units: `out` from a cell's centre towards one side, and `along` that side. */
export function towards(cell: Cell, side: Side, out: number, along = 0): Cell {
  const step = STEPS[side];
  return [cell[0] + step[0] * out + step[1] * along, cell[1] + step[1] * out - step[0] * along];
}

/** For use in maps. No lattice is a thousand cells wide. */
export function keyOf(cell: Cell): number {
  return cell[0] * 1024 + cell[1];
}

export function cellsApart(a: Cell, b: Cell): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2);
}
