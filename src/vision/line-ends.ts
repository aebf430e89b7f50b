import { ALONG_SIDE, type CellView, STRAY_BACKGROUND } from './cell-view.js';
import { opposite, SIDES, type Side } from './cells.js';
import { distance, medianColour } from './colour.js';
import { isConcentric, isSittingCat, placesOn, reachesOut } from './figures.js';
import type { Join, Piece } from './joins.js';
import { OTHER } from './label-samples.js';
import { MIDDLE } from './sample-grid.js';
import { count, median } from './statistics.js';
import type { Theme } from './theme.js';

/** In samples, of 11: narrower than this, a line lies on its tiles and does not replace them. */
const BAND_WIDTH = 8;
/** A line no wider than this, over bare tiles, may be the game's hint. */
const HINT_WIDTH = 3;

/** A badge or a button and the cells that it touches can pass for a line this long. */
const SHORT_LINE = 3;

/** A start keeps a colour of its own over this share of its tile. A smaller dot marks the head in some games. */
const MARKER_SHARE = 0.3;

type EndLook = 'bare' | 'marker' | 'face';

/** What the picture says of a line's direction: `certain` for a cat, `likely` for a marked start. */
export interface Direction {
  readonly line: readonly CellView[];
  readonly evidence: 'certain' | 'likely' | 'none';
}

/** Undefined for what only looks like a short line: a start with a button or a badge lying against it. */
export function directLine(piece: Piece, line: readonly CellView[], theme: Theme): Direction | undefined {
  const ends = [line[0], line[line.length - 1]];
  const joins = ends.map((end) => (piece.get(end) ?? [])[0]);
  const seen = ends.map((end, index) => lookOfEnd(end, joins[index], theme));
  if (line.length <= SHORT_LINE && !seen.includes('bare') && seen.includes('face')) return undefined;
  // A badge is lower than a tile, so background shows in its cell. In a line, only a white face looks like that.
  if (
    line.length <= SHORT_LINE &&
    ends.some((end, index) => end.background > STRAY_BACKGROUND && seen[index] !== 'face')
  )
    return undefined;
  const looks = seen.includes('bare')
    ? seen
    : seen.map((look, index) => (look === 'face' && isOverlaid(ends[index], joins[index]) ? 'bare' : look));
  const from = (end: number, evidence: Direction['evidence']): Direction => ({
    line: end === 0 ? line : line.toReversed(),
    evidence,
  });
  if (count(looks, (look) => look === 'face') === 1) {
    const head = looks.indexOf('face');
    const tail = 1 - head;
    // A body that runs on past its last cell shows that the pitch is off.
    if (ends[tail].openness(opposite(joins[tail].side)) === 0) return undefined;
    // The face moves to the head and the tail stays behind; an icon with neither tail nor feet may be either.
    const hasTail = SIDES.some((side) => side !== joins[tail].side && reachesOut(ends[tail], side));
    const hasFeet = reachesOut(ends[head], opposite(joins[head].side));
    const { side, colour, width } = joins[head];
    const hasBody = (depth: number): boolean =>
      count(ALONG_SIDE, (along) => distance(ends[head].colourFrom(side, along, depth), colour) <= 30) >= 4;
    if (width >= BAND_WIDTH && hasBody(2) && (hasTail || hasFeet || facesForward(ends[head], joins[head])))
      return from(tail, 'certain');
    // A tail says as much of a slimmer cat, or of one whose face nearly fills its tile.
    if (hasBody(1) && ends[tail].other > 0.9 && hasTail) return from(tail, 'likely');
  } else if (count(looks, (look) => look === 'marker') === 1 && looks.includes('bare')) {
    return from(looks.indexOf('marker'), 'likely');
  }
  return from(0, 'none');
}

function lookOfEnd(end: CellView, join: Join, theme: Theme): EndLook {
  const half = join.width / 2;
  const isBand = join.width >= BAND_WIDTH;
  const inArm = ([row, column]: readonly [number, number]): boolean => {
    const [along, aside] =
      join.side % 2 === 0 ? [row - MIDDLE, column - MIDDLE] : [column - MIDDLE, row - MIDDLE];
    return (
      Math.abs(aside) <= half + 0.5 &&
      (join.side === 0 || join.side === 3 ? -along : along) >= (isBand ? half - 1 : 0)
    );
  };
  const limit = Math.max(16, 3 * theme.noise);
  const places = placesOn(end).filter((place) => !inArm(place));
  // Within the line's width an end should have the line's colour, and outside it look like the next cell's corners.
  const under = join.to.colour(2, 2);
  const odd = count(places, ([row, column]) => {
    const radius = Math.hypot(row - MIDDLE, column - MIDDLE);
    const colour = end.colour(row, column);
    if (radius < half - 0.7) return distance(colour, join.colour) > limit;
    const outside = isBand || Math.max(Math.abs(row - MIDDLE), Math.abs(column - MIDDLE)) > half + 1;
    return (
      outside &&
      end.label(row, column) === OTHER &&
      (!isBand || distance(colour, join.colour) > limit) &&
      (join.to.tile > 0.2 || distance(colour, under) > limit)
    );
  });
  if (odd < 4) return 'bare';
  if (!isConcentric(end, theme, inArm)) return 'face';
  // The count above skips the line's soft edge, where most of a marker little wider than the line lies.
  const foreign = places
    .filter(([row, column]) => end.label(row, column) === OTHER)
    .map(([row, column]) => end.colour(row, column))
    .filter((colour) => distance(colour, join.colour) > limit && distance(colour, under) > limit);
  const usual = medianColour(foreign);
  const marked = count(foreign, (colour) => distance(colour, usual) <= limit);
  return Math.max(odd, marked) >= places.length * MARKER_SHARE ? 'marker' : 'bare';
}

/** A badge or a button reaches in from well outside the cell, farther than a cat's feet reach out. */
function isOverlaid(end: CellView, join: Join): boolean {
  const reachesIn = (side: Side, along: number): boolean =>
    [1, 0, -1, -2, -3].every(
      (depth) =>
        end.labelFrom(side, along, depth) === OTHER &&
        distance(end.colourFrom(side, along, depth), join.colour) > 30,
    );
  return (
    distance(end.colour(MIDDLE, MIDDLE), join.colour) <= 30 &&
    SIDES.some((side) => side !== join.side && count(ALONG_SIDE, (along) => reachesIn(side, along)) >= 3)
  );
}

/** A cat's face is on the front half of its tile, whereas an icon is centred. */
function facesForward(end: CellView, join: Join): boolean {
  const differing = (side: Side): number =>
    count(
      ALONG_SIDE.flatMap((along) => [2, 3, 4].map((depth) => end.colourFrom(side, along, depth))),
      (colour) => distance(colour, join.colour) > 24,
    );
  return differing(join.side) === 0 && differing(opposite(join.side)) >= 3;
}

/** A cat that draws leaves a band, so a thin line from a sitting cat is the game's hint. */
export function isHint(piece: Piece, theme: Theme): boolean {
  const widths = [...piece.values()].flat().map(({ width }) => width);
  const figures = [...piece.keys()].filter((view) => view.tile < 0.5);
  return (
    median(widths) <= HINT_WIDTH &&
    figures.length === 1 &&
    !isConcentric(figures[0], theme) &&
    isSittingCat(figures[0], theme)
  );
}
