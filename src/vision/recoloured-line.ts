import type { CellView } from './cell-view.js';
import { brightness, distance, medianColour, scaled } from './colour.js';
import { figureColour, fitsCell } from './figures.js';
import { clamp } from './statistics.js';
import type { Survey } from './survey.js';
import { probeCell } from './theme.js';

/** A line that leaves its order open branches at once, so a short search settles it. */
const MAX_STEPS = 20_000;

/** Whether these cells are tiles painted evenly in one colour, and not merely in shadow. */
export function areRecoloured({ grid, theme }: Survey, views: readonly CellView[]): boolean {
  const probes = views.map(({ cell }) => probeCell(grid, cell));
  const usual = medianColour(probes.map(({ colour }) => colour));
  const limit = Math.max(10, 3 * theme.noise);
  const gain = clamp(brightness(usual) / (brightness(theme.tileColour) + 1), 0.72, 1);
  const isShadow = theme.tile !== undefined && distance(usual, scaled(theme.tileColour, gain)) <= 8;
  return (
    !isShadow &&
    views.every((view) => view.tile < 0.3 && fitsCell(view)) &&
    probes.every(({ colour, unevenness }) => unevenness <= limit && distance(colour, usual) <= limit)
  );
}

/** The one order in which a line from `start` can have passed through `painted`, if there is just one. */
export function onlyOrder(
  survey: Survey,
  start: CellView,
  painted: readonly CellView[],
): CellView[] | undefined {
  const left = new Set(painted);
  const neighbours = new Map([start, ...painted].map((view) => [view, survey.neighbours(view)]));
  const line = [start];
  const orders: CellView[][] = [];
  let steps = 0;
  const extend = (): void => {
    if (left.size === 0) orders.push([...line]);
    for (const next of neighbours.get(line[line.length - 1]) ?? []) {
      if (orders.length > 1 || steps > MAX_STEPS || !left.delete(next)) continue;
      steps++;
      line.push(next);
      extend();
      line.pop();
      left.add(next);
    }
  };
  extend();
  return orders.length === 1 && steps <= MAX_STEPS ? orders[0] : undefined;
}

/** The line in a game that only recolours tiles, when one of `figures` stands out as its start. */
export function recolouredLine(survey: Survey, figures: readonly CellView[]): CellView[] | undefined {
  if (figures.length < 3) return undefined;
  const usual = medianColour(figures.map(figureColour));
  const oddness = (view: CellView): number =>
    Math.max(distance(figureColour(view), usual), distance(view.colour(6, 6), usual));
  const [start, ...painted] = figures.toSorted((a, b) => oddness(b) - oddness(a));
  if (oddness(start) < 20 || !fitsCell(start) || !areRecoloured(survey, painted)) return undefined;
  // Otherwise the free tiles could be taken for the line, and the line for the free tiles.
  const colour = figureColour(start);
  return distance(colour, usual) < distance(colour, survey.theme.tileColour)
    ? onlyOrder(survey, start, painted)
    : undefined;
}
