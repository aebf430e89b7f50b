import type { CellView } from './cell-view.js';
import { connectedGroups, opposite, SIDES, type Side } from './cells.js';
import { blendOf, type Colour, distance, medianColour } from './colour.js';
import { fitsCell } from './figures.js';
import { BACKGROUND, OTHER, UNSEEN } from './label-samples.js';
import { MIDDLE, PER_CELL } from './sample-grid.js';
import { count, quantile, range } from './statistics.js';
import type { Survey } from './survey.js';

/** A line crossing the gap between two cells. */
export interface Join {
  readonly side: Side;
  readonly to: CellView;
  /** In samples, of the 11 across a tile. */
  readonly width: number;
  readonly colour: Colour;
}

/** Marked cells that joins tie together: a drawn line, a lone figure or something lying over the board. */
export type Piece = ReadonlyMap<CellView, readonly Join[]>;

const ACROSS_TILE = range(1, PER_CELL - 1);
const CORE = [MIDDLE - 1, MIDDLE, MIDDLE + 1];

export function findPieces(survey: Survey, marked: readonly CellView[]): Piece[] {
  const joins = new Map<CellView, Join[]>(marked.map((view) => [view, []]));
  for (const view of marked) {
    for (const side of [1, 2] as const) {
      const to = survey.neighbour(view, side);
      const crossing = to && joins.has(to) ? measureCrossing(survey, view, to, side) : undefined;
      if (!to || !crossing) continue;
      joins.get(view)?.push({ ...crossing, side, to });
      joins.get(to)?.push({ ...crossing, side: opposite(side), to: view });
    }
  }
  const joinsOf = (view: CellView): Join[] => joins.get(view) ?? [];
  const groups = (): CellView[][] => connectedGroups(marked, (view) => joinsOf(view).map(({ to }) => to));
  for (const group of groups()) {
    const all = group.flatMap(joinsOf);
    // Where nearly all joins share a colour, the others belong to a badge that touches the line.
    const usual = medianColour(all.map(({ colour }) => colour));
    const alike = all.filter(({ colour }) => distance(colour, usual) <= 30);
    // Unless they lead to a start in a colour of its own, which has bled into the gap.
    const toStart = all
      .filter(({ to }) => joinsOf(to).length === 1 && to.other > 0.5 && fitsCell(to))
      .flatMap((join) => [join, ...joinsOf(join.to)]);
    const line =
      alike.length >= all.length * 0.66 && alike.every(({ colour }) => distance(colour, usual) <= 20)
        ? [...new Set([...alike, ...toStart])]
        : all;
    // A cat's tail and feet cross gaps too, but are narrower than its body.
    const widest = quantile(
      line.map(({ width }) => width),
      0.75,
    );
    const kept = new Set(line.filter(({ width }) => width >= widest * 0.58));
    for (const view of group)
      joins.set(
        view,
        joinsOf(view).filter((join) => kept.has(join)),
      );
  }
  return groups().map((group) => new Map(group.map((view) => [view, joinsOf(view)])));
}

function measureCrossing(
  survey: Survey,
  from: CellView,
  to: CellView,
  side: Side,
): Pick<Join, 'width' | 'colour'> | undefined {
  const { noise } = survey.theme;
  const carries = (along: number): boolean => {
    const label = from.labelFrom(side, along, 0);
    if (label === BACKGROUND || label === UNSEEN) return false;
    const gap = from.colourFrom(side, along, 0);
    const continues = (view: CellView, viewSide: Side): boolean => {
      const inner = view.colourFrom(viewSide, along, 2);
      return distance(gap, inner) <= Math.min(20 + 2 * noise, 0.3 * distance(inner, view.backdrop));
    };
    if (continues(from, side) || continues(to, opposite(side))) return true;
    // Where a line meets a start of another colour, the gap can be a blend of the two with no background in it.
    const [near, far] = [from.colourFrom(side, along, 1), to.colourFrom(opposite(side), along, 1)];
    const { share, miss } = blendOf(gap, near, far);
    const isOnBoth =
      from.labelFrom(side, along, 1) === OTHER && to.labelFrom(opposite(side), along, 1) === OTHER;
    return (
      isOnBoth &&
      distance(near, far) > 40 &&
      share > 0 &&
      share < 1 &&
      miss < 0.3 * blendOf(from.backdrop, near, far).miss
    );
  };
  const carrying = ACROSS_TILE.filter(carries);
  if (carrying.length < 3 || count(CORE, (along) => carrying.includes(along)) < 2) return undefined;
  return {
    width: carrying.length,
    colour: medianColour(carrying.map((along) => from.colourFrom(side, along, 0))),
  };
}

/** Whether the line goes on from this end into a tile that is not marked, as under a head mark of the tile's colour. */
export function runsOn(survey: Survey, piece: Piece, end: CellView): boolean {
  const [{ colour }] = piece.get(end) ?? [];
  return SIDES.some((side) => {
    const next = survey.neighbour(end, side);
    if (!next || piece.has(next) || !next.showsTile) return false;
    const limit = Math.min(30, distance(colour, survey.theme.tileColour) / 2);
    return [-2, 0, 1, 2, 3].every((depth) =>
      CORE.every((along) => distance(next.colourFrom(opposite(side), along, depth), colour) <= limit),
    );
  });
}

/** The piece's cells from one end to the other, if it is a single line that stays on its cells. */
export function traceLine(piece: Piece): CellView[] | undefined {
  const ends = [...piece.keys()].filter((view) => piece.get(view)?.length === 1);
  if (ends.length !== 2) return undefined;
  if ([...piece].some(([view, joins]) => joins.length > 2 || view.unseen > 0)) return undefined;
  // A border or bar runs on at both ends.
  if (ends.every((end) => piece.get(end)?.every(({ side }) => end.openness(opposite(side)) < 0.2)))
    return undefined;
  const blocked = [...piece].flatMap(([view, joins]) =>
    SIDES.filter((side) => !joins.some((join) => join.side === side) && view.openness(side) < 0.4),
  );
  // What a cat holds in its paws can fill a gap, and so can a badge; a bar across the board fills them all.
  if (blocked.length > Math.min(5, Math.ceil(piece.size / 2))) return undefined;
  const line = [ends[0]];
  while (line.length < piece.size) {
    const next = piece.get(line[line.length - 1])?.find(({ to }) => to !== line[line.length - 2]);
    if (!next) return undefined;
    line.push(next.to);
  }
  return line;
}
