import type { ScreenBox } from '../device/frame.js';

/** Pixels side by side in one row, from `from` up to but not including `to`. */
export interface Run {
  readonly y: number;
  readonly from: number;
  readonly to: number;
}

/** Pixels that hang together. */
export interface Component {
  /** In reading order. */
  readonly runs: readonly Run[];
  readonly box: ScreenBox;
  readonly area: number;
}

/** For each pixel, how much the colour changes on the way from its left and its upper neighbour. */
export interface Steps {
  readonly columns: number;
  readonly fromLeft: Uint8Array;
  readonly fromAbove: Uint8Array;
}

/** The shapes that are all lighter, or all darker, than one level of grey. Corners join, or a thin cross would fall apart. */
export function shapesAtLevel(
  greys: Uint8Array,
  width: number,
  level: number,
): (Component & { readonly isLight: boolean })[] {
  const light: Run[] = [];
  const dark: Run[] = [];
  for (let y = 0, row = 0; row < greys.length; y++, row += width) {
    for (let x = 0; x < width; ) {
      const from = x;
      const isLight = greys[row + x] >= level;
      if (isLight) while (x < width && greys[row + x] >= level) x++;
      else while (x < width && greys[row + x] < level) x++;
      (isLight ? light : dark).push({ y, from, to: x });
    }
  }
  return [dark, light].flatMap((runs) =>
    connect(runs, () => true, 1).map((component) => ({ ...component, isLight: runs === light })),
  );
}

/** The areas of at least `leastArea` pixels that no step above `edge` crosses. */
export function smoothAreas(
  { columns, fromLeft, fromAbove }: Steps,
  edge: number,
  leastArea: number,
): Component[] {
  const runs: Run[] = [];
  for (let y = 0, row = 0; row < fromLeft.length; y++, row += columns) {
    for (let x = 0; x < columns; ) {
      const from = x++;
      while (x < columns && fromLeft[row + x] <= edge) x++;
      runs.push({ y, from, to: x });
    }
  }
  const joins = (upper: Run, { y, from, to }: Run): boolean => {
    for (let x = Math.max(from, upper.from); x < Math.min(to, upper.to); x++)
      if (fromAbove[y * columns + x] <= edge) return true;
    return false;
  };
  return connect(runs, joins, leastArea);
}

export function componentOf(runs: readonly Run[]): Component {
  let [left, right, area] = [runs[0].from, 0, 0];
  for (const { from, to } of runs) {
    left = Math.min(left, from);
    right = Math.max(right, to);
    area += to - from;
  }
  const top = runs[0].y;
  return { runs, area, box: { left, top, width: right - left, height: runs[runs.length - 1].y - top + 1 } };
}

/** Union-find over runs in reading order. `joins` is asked of those that touch, if only at a corner. */
function connect(
  runs: readonly Run[],
  joins: (upper: Run, lower: Run) => boolean,
  leastArea: number,
): Component[] {
  const parents = new Int32Array(runs.length);
  const rootOf = (index: number): number => {
    let root = index;
    while (parents[root] !== root) root = parents[root] = parents[parents[root]];
    return root;
  };
  for (let index = 0, above = 0; index < runs.length; index++) {
    const run = runs[index];
    parents[index] = index;
    while (runs[above].y < run.y - 1 || (runs[above].y < run.y && runs[above].to < run.from)) above++;
    for (let upper = above; runs[upper].y < run.y && runs[upper].from <= run.to; upper++) {
      if (!joins(runs[upper], run)) continue;
      const a = rootOf(upper);
      const b = rootOf(index);
      parents[Math.max(a, b)] = Math.min(a, b);
    }
  }
  const areas = new Int32Array(runs.length);
  runs.forEach(({ from, to }, index) => {
    areas[rootOf(index)] += to - from;
  });
  const groups = new Map<number, Run[]>();
  runs.forEach((run, index) => {
    const root = rootOf(index);
    if (areas[root] < leastArea) return;
    if (root === index) groups.set(root, [run]);
    else groups.get(root)?.push(run);
  });
  return [...groups.values()].map(componentOf);
}
