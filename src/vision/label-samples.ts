import { brightness, type Colour, distance, scaled } from './colour.js';
import { OFF_FRAME, PER_CELL, type SampleGrid } from './sample-grid.js';
import { clamp } from './statistics.js';
import type { Theme } from './theme.js';

export const OTHER = 0;
export const TILE = 1;
export const BACKGROUND = 2;
export const UNSEEN = 3;

/** Says of every sample whether it shows a bare tile, the background, something else or nothing. */
export function labelSamples(grid: SampleGrid, theme: Theme): Uint8Array {
  const { colours, width } = grid;
  const labels = new Uint8Array(colours.length);
  for (let at = 0, y = 0; at < colours.length; y++) {
    for (let x = 0; x < width; x++, at++) {
      const colour = colours[at];
      if (colour === OFF_FRAME) labels[at] = UNSEEN;
      else if (distance(colour, theme.background.at(x, y)) <= theme.backgroundTolerance)
        labels[at] = BACKGROUND;
      else if (theme.tile && distance(colour, theme.tile.at(x, y)) <= theme.tileTolerance) labels[at] = TILE;
    }
  }
  // Shadows and curved gradients drift away from the fitted colours, whereas an object begins with an edge.
  spread(
    grid,
    theme,
    labels,
    BACKGROUND,
    (at) => labels[at] === OTHER || (labels[at] === TILE && isEvenAcross(grid, theme, at)),
  );
  labelEnclosedBackground(grid, theme, labels);
  labelShadedTiles(grid, theme, labels);
  spread(
    grid,
    theme,
    labels,
    TILE,
    (at) => labels[at] === OTHER && (at % width) % PER_CELL !== 0 && Math.floor(at / width) % PER_CELL !== 0,
  );
  return labels;
}

function spread(
  grid: SampleGrid,
  theme: Theme,
  labels: Uint8Array,
  label: number,
  mayTake: (at: number) => boolean,
): void {
  const { colours, width } = grid;
  // JPEG turns a gradient into steps of up to 6.
  const usualStep = clamp(theme.contrast / 16, 3, 6) + 2 * theme.noise;
  const shadowStep = label === BACKGROUND ? Math.min(5, theme.contrast / 4) : 0;
  const stepLimit = Math.max(shadowStep, Math.min(usualStep, theme.contrast / 8));
  const jumpLimit = Math.min(24, theme.contrast * 0.6);
  const pending: number[] = [];
  const reach = (from: number, to: number): void => {
    if (labels[to] === label || distance(colours[from], colours[to]) > jumpLimit) return;
    if (!mayTake(to) || !grid.blends(from, to, stepLimit)) return;
    labels[to] = label;
    pending.push(to);
  };
  const isInland = (at: number): boolean =>
    labels[at - 1] === label &&
    labels[at + 1] === label &&
    labels[at - width] === label &&
    labels[at + width] === label;
  for (let first = 0; first < labels.length; first++) {
    if (labels[first] !== label || isInland(first)) continue;
    for (let at: number | undefined = first; at !== undefined; at = pending.pop()) {
      if (at % width > 0) reach(at, at - 1);
      if (at % width < width - 1) reach(at, at + 1);
      if (at >= width) reach(at, at - width);
      if (at + width < labels.length) reach(at, at + width);
    }
  }
}

/** Hairline gaps let nothing spread into a hole, but it has the colour of the background to its left and right. */
function labelEnclosedBackground({ colours, width }: SampleGrid, theme: Theme, labels: Uint8Array): void {
  const limit = Math.min(4, theme.backgroundTolerance);
  for (let first = 0; first < labels.length; first += width) {
    let left = -1;
    for (let right = first; right < first + width; right++) {
      if (labels[right] !== BACKGROUND) continue;
      for (let at = left + 1; left >= 0 && at < right; at++) {
        if (
          labels[at] === OTHER &&
          Math.max(distance(colours[at], colours[left]), distance(colours[at], colours[right])) <= limit
        )
          labels[at] = BACKGROUND;
      }
      left = right;
    }
  }
}

/** Background in shadow can have the tile's colour, but then the gaps on either side have it too. */
function isEvenAcross({ colours, width }: SampleGrid, theme: Theme, at: number): boolean {
  const place = (at % width) % PER_CELL;
  const limit = theme.backgroundTolerance / 2;
  const matches = (gap: Colour): boolean => gap === OFF_FRAME || distance(colours[at], gap) <= limit;
  return place === 0 || (matches(colours[at - place]) && matches(colours[at - place + PER_CELL]));
}

/** A shadow darkens a tile by as much as it darkens the gap beside it. */
function labelShadedTiles({ colours, width }: SampleGrid, theme: Theme, labels: Uint8Array): void {
  const { tile, background, tileTolerance } = theme;
  if (!tile) return;
  for (let at = 0; at < labels.length; at++) {
    const x = at % width;
    const place = x % PER_CELL;
    if (labels[at] === TILE || labels[at] === UNSEEN || place === 0) continue;
    const gap = at - place + (place > PER_CELL / 2 ? PER_CELL : 0);
    // In shadow, a light tile can even have the unshaded background's colour.
    if (labels[gap] !== BACKGROUND || distance(colours[at], colours[gap]) < theme.contrast * 0.4) continue;
    const y = (at - x) / width;
    const gain = (brightness(colours[gap]) + 1) / (brightness(background.at(x, y)) + 1);
    if (gain < 0.98 && distance(colours[at], scaled(tile.at(x, y), gain)) <= tileTolerance * gain)
      labels[at] = TILE;
  }
}
