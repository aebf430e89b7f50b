import { brightness } from '../colour.js';
import type { Mesh } from './mesh.js';

/** The surroundings reach this share of the picture's shorter side each way: about a tile. */
const SURROUNDINGS = 1 / 14;
/** In levels of brightness. Without it, the grain on a flat page would make patches. */
const BIAS = 1;
const CUT = 255;

/**
 * The mesh, cut also wherever the picture turns from darker than its surroundings to lighter.
 * That closes the outline of a faint, blurred tile, through which any threshold for edges leaks.
 */
export function cutByShade(mesh: Mesh): Mesh {
  const { picture, step, columns, rows } = mesh;
  const greys = Float32Array.from(mesh.fromLeft, (_, node) =>
    brightness(picture.pixels[(Math.floor(node / columns) * picture.width + (node % columns)) * step]),
  );
  const radius = Math.ceil(Math.min(columns, rows) * SURROUNDINGS);
  const means = averaged(averaged(greys, rows, columns, radius), columns, rows, radius);
  const isDark = (node: number): boolean => greys[node] < means[node] - BIAS;
  const cut = (links: Uint8Array, back: number): Uint8Array =>
    links.map((change, node) => (node >= back && isDark(node) !== isDark(node - back) ? CUT : change));
  return { ...mesh, fromLeft: cut(mesh.fromLeft, 1), fromAbove: cut(mesh.fromAbove, columns) };
}

/** A running mean along each row, with rows and columns swapped, so that twice makes a square's mean. */
function averaged(values: Float32Array, rows: number, columns: number, radius: number): Float32Array {
  const means = new Float32Array(values.length);
  const sums = new Float64Array(columns + 1);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++)
      sums[column + 1] = sums[column] + values[row * columns + column];
    for (let column = 0; column < columns; column++) {
      const from = Math.max(0, column - radius);
      const to = Math.min(columns, column + radius + 1);
      means[column * rows + row] = (sums[to] - sums[from]) / (to - from);
    }
  }
  return means;
}
