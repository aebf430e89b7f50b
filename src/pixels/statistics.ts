import type { Rgb } from '../device/frame.js';

/** 0 for no values. */
export function quantile(values: readonly number[], share: number): number {
  if (values.length === 0) return 0;
  return new Float32Array(values).sort()[Math.min(values.length - 1, Math.floor(values.length * share))];
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function medianColour(colours: readonly Rgb[]): Rgb {
  const [red, green, blue] = [0, 1, 2].map((channel) => median(colours.map((colour) => colour[channel])));
  return [red, green, blue];
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function mean(values: readonly number[]): number {
  return sum(values) / Math.max(1, values.length);
}

export function count<Item>(items: readonly Item[], test: (item: Item) => boolean): number {
  let passed = 0;
  for (const item of items) if (test(item)) passed++;
  return passed;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** `length` evenly spaced values, ends included. */
export function spaced(first: number, last: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + ((last - first) * index) / (length - 1));
}

/** Lowest first. */
export function sortedBy<Item>(items: readonly Item[], measure: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, value: measure(item) }))
    .sort((a, b) => a.value - b.value)
    .map(({ item }) => item);
}

/** The weights that best give each row's last number from those before it. */
export function leastSquares(rows: readonly (readonly number[])[]): number[] {
  const size = rows[0].length - 1;
  const matrix = Array.from({ length: size }, () => new Float64Array(size + 1));
  for (const row of rows)
    for (let i = 0; i < size; i++) for (let j = 0; j <= size; j++) matrix[i][j] += row[i] * row[j];
  for (const [pivot, source] of matrix.entries()) {
    // Keeps a weight that the rows say nothing of at 0.
    source[pivot] += 1e-6;
    for (const target of matrix) {
      const factor = target === source ? 0 : target[pivot] / source[pivot];
      for (let j = 0; j <= size; j++) target[j] -= factor * source[j];
    }
  }
  return matrix.map((row, index) => row[size] / row[index]);
}
