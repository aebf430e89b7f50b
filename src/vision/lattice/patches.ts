import { type Colour, distance } from '../colour.js';
import { colourAt, type Picture } from '../picture.js';
import type { Mesh } from './mesh.js';

/** An area of even colour, by the box around it, in pixels. */
export interface Patch {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colour: Colour;
  /** The share of its box that it fills: 1 for a square, 0.79 for a disc. */
  readonly solidity: number;
}

/** Nodes side by side in one row, joined to others as a tree. */
interface Runs {
  readonly parent: number[];
  readonly row: number[];
  readonly first: number[];
  readonly last: number[];
}

/** Smaller areas are lettering, or the blur along an edge. */
const MIN_NODES_ACROSS = 3;
const MIN_PIXELS_ACROSS = 7;

/** The areas that no change of colour above `edge` crosses. */
export function findPatches(mesh: Mesh, edge: number): Patch[] {
  const runs = joinRuns(mesh, edge);
  const { row, first, last } = runs;
  // A region's root is its top run. These name the runs that reach farthest the other three ways.
  const [leftmost, rightmost, lowest, nodes, leftUntil, rightUntil] = [0, 1, 2, 3, 4, 5].map(
    () => new Int32Array(row.length),
  );
  for (let run = 0; run < row.length; run++) {
    const root = rootOf(runs.parent, run);
    if (root === run || first[run] < first[leftmost[root]]) leftmost[root] = run;
    if (root === run || last[run] > last[rightmost[root]]) rightmost[root] = run;
    if (first[run] === first[leftmost[root]]) leftUntil[root] = row[run];
    if (last[run] === last[rightmost[root]]) rightUntil[root] = row[run];
    lowest[root] = run;
    nodes[root] += last[run] - first[run] + 1;
  }
  const { picture, step, span } = mesh;
  const fewest = Math.max(MIN_NODES_ACROSS, MIN_PIXELS_ACROSS / step);
  const middle = (run: number): number => ((first[run] + last[run]) >> 1) * step;
  const patches: Patch[] = [];
  for (let top = 0; top < row.length; top++) {
    if (nodes[top] < fewest ** 2) continue;
    const [left, right, bottom] = [leftmost[top], rightmost[top], lowest[top]];
    const [across, down] = [last[right] - first[left] + 1, row[bottom] - row[top] + 1];
    if (Math.min(across, down) < fewest) continue;
    const reach = (x: number, y: number, dx: number, dy: number): number =>
      distanceToEdge(picture, x, y, dx, dy, span, edge);
    // Halfway down each side, clear of rounded corners.
    const [leftY, rightY] = [(row[left] + leftUntil[top]) >> 1, (row[right] + rightUntil[top]) >> 1];
    const x0 = first[left] * step - reach(first[left] * step, leftY * step, -1, 0);
    const x1 = last[right] * step + reach(last[right] * step, rightY * step, 1, 0) + 1;
    const y0 = row[top] * step - reach(middle(top), row[top] * step, 0, -1);
    const y1 = row[bottom] * step + reach(middle(bottom), row[bottom] * step, 0, 1) + 1;
    patches.push({
      x: (x0 + x1) / 2,
      y: (y0 + y1) / 2,
      width: x1 - x0,
      height: y1 - y0,
      colour: colourAt(picture, middle(top), (row[top] + 1) * step),
      solidity: nodes[top] / (across * down),
    });
  }
  return patches;
}

function joinRuns({ columns, rows, fromLeft, fromAbove }: Mesh, edge: number): Runs {
  const runs: Runs = { parent: [], row: [], first: [], last: [] };
  const { parent } = runs;
  const runAbove = new Int32Array(columns);
  for (let row = 0, node = 0, run = -1; row < rows; row++) {
    for (let column = 0, joined = -1; column < columns; column++, node++) {
      if (column === 0 || fromLeft[node] > edge) {
        if (column > 0) runs.last.push(column - 1);
        parent.push(++run);
        runs.row.push(row);
        runs.first.push(column);
        joined = -1;
      }
      if (row > 0 && runAbove[column] !== joined && fromAbove[node] <= edge) {
        joined = runAbove[column];
        const a = rootOf(parent, joined);
        const b = rootOf(parent, run);
        parent[Math.max(a, b)] = Math.min(a, b);
      }
      runAbove[column] = run;
    }
    runs.last.push(columns - 1);
  }
  return runs;
}

function rootOf(parent: number[], run: number): number {
  let root = run;
  while (parent[root] !== root) root = parent[root] = parent[parent[root]];
  return root;
}

/** From a pixel to the middle of the edge that lies within `span` of it, to a fraction of a pixel. */
function distanceToEdge(
  picture: Picture,
  x: number,
  y: number,
  dx: number,
  dy: number,
  span: number,
  edge: number,
): number {
  const inside = colourAt(picture, x, y);
  const change = (way: number): number => distance(inside, colourAt(picture, x + dx * way, y + dy * way));
  let way = 1;
  while (way < span && change(way) <= edge) way++;
  const full = Math.max(change(way), change(way + 1), 1);
  return change(way) === 0 ? way - 1 : way - change(way) / full;
}
