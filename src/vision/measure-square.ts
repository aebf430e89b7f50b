import type { Frame } from '../device/frame.js';
import { type Colour, distance, meanColour, medianColour } from './colour.js';

/** An even patch about as wide as it is tall, with any corner radius: perhaps a tile. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly colour: Colour;
  /** The colour just outside it. */
  readonly surround: Colour;
}

/** Two even runs that cross at (`atX`, `atY`). In a symmetric shape, their midpoints give its centre. */
export interface Crossing {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly atX: number;
  readonly atY: number;
}

interface Edge {
  readonly at: number;
  /** Missing where the frame ends first. */
  readonly beyond?: Colour;
}

/** A patch seen along one axis: `read` takes the position along it, then across it. */
interface Axis {
  readonly centre: number;
  readonly size: number;
  readonly limit: number;
  readonly read: (along: number, across: number) => Colour;
}

const MAX_ASPECT = 1.22;
const EVEN_PROBES = [-0.31, -0.17, 0.17, 0.31];

export function isSquarish(width: number, height: number): boolean {
  return width < height * MAX_ASPECT && height < width * MAX_ASPECT;
}

/** The square at a crossing, to a fraction of a pixel, if there is one. */
export function measureSquare(frame: Frame, crossing: Crossing, lag: number): Square | undefined {
  const { x, y, atX, atY } = crossing;
  const colour = evenColour(frame, crossing);
  if (colour === undefined) return undefined;
  const across: Axis = {
    centre: x,
    size: crossing.width,
    limit: frame.width,
    read: (at, row) => meanColour(frame, at, row, 1, 3),
  };
  const down: Axis = {
    centre: y,
    size: crossing.height,
    limit: frame.height,
    read: (at, column) => meanColour(frame, column, at, 3, 1),
  };
  const [left, right] = findEdges(across, down, atY, colour, lag);
  const [top, bottom] = left && right ? findEdges(down, across, atX, colour, lag) : [];
  if (!left || !right || !top || !bottom) return undefined;
  const outside = [left, right, top, bottom].flatMap((edge) => edge.beyond ?? []);
  // The frame's edge may close a tile, but only where the tile ends anyway.
  if (outside.length < 4 && Math.abs(right.at - left.at - (bottom.at - top.at)) > 1.5 + crossing.width * 0.05)
    return undefined;
  const contrasts = outside.map((beyond) => distance(beyond, colour));
  if (Math.min(...contrasts) < Math.min(12, Math.max(...contrasts) * 0.2)) return undefined;
  const width = right.at - left.at;
  const height = bottom.at - top.at;
  if (outside.length === 0 || !isSquarish(width, height)) return undefined;
  return {
    x: left.at + width / 2,
    y: top.at + height / 2,
    width,
    height,
    colour,
    surround: medianColour(outside),
  };
}

/** Runs can cross in an L or along two gaps as well. A few probes may differ, where a hint line passes. */
function evenColour(frame: Frame, { x, y, width, height, atX, atY }: Crossing): Colour | undefined {
  const box = width > 24 ? 3 : 1;
  const first = meanColour(frame, atX, atY, box, box);
  const like: Colour[] = [];
  let odd = 0;
  for (const down of EVEN_PROBES) {
    for (const across of EVEN_PROBES) {
      const colour = meanColour(frame, x + across * width, y + down * height, box, box);
      if (distance(colour, first) <= 24) like.push(colour);
      else if (++odd > 3) return undefined;
    }
  }
  return medianColour(like);
}

function findEdges(axis: Axis, other: Axis, run: number, colour: Colour, lag: number): (Edge | undefined)[] {
  const { centre, size, read } = axis;
  // A round tile is widest through its centre, which serves unless a line is drawn there.
  const isClear = [-0.4, -0.2, 0, 0.2, 0.4].every(
    (share) => distance(read(centre + share * size, other.centre), colour) < 8,
  );
  const reach = Math.ceil(lag + 4 + size * 0.06);
  return [-1, 1].map((step) => {
    const first = Math.floor(centre + step * (size / 2 - 2.5));
    const edge = findEdge(axis, isClear ? other.centre : run, first, step, reach);
    if (edge?.beyond === undefined) return edge;
    // Background between scattered things has edges only here and there; a tile's run along its side.
    const least = distance(edge.beyond, colour) * 0.3;
    const endsAt = (share: number): boolean =>
      [0, 1, 2].some(
        (past) => distance(read(edge.at + step * past, other.centre + share * other.size), colour) > least,
      );
    const isInside =
      distance(read(first + 0.5 - step, isClear ? other.centre : run), colour) < Math.min(least, 20) + 4;
    return isInside && endsAt(-0.25) && endsAt(0.25) ? edge : undefined;
  });
}

/** Walks outwards from pixel `first` to where the colour has made half its change. */
function findEdge(
  { read, limit }: Axis,
  across: number,
  first: number,
  step: number,
  reach: number,
): Edge | undefined {
  const inside = read(first + 0.5 - step, across);
  const changes = [0];
  let peak = 0;
  let beyond = inside;
  let at = first;
  for (; changes.length <= reach && at >= 0 && at < limit; at += step) {
    const colour = read(at + 0.5, across);
    const change = distance(colour, inside);
    // Past a thin gap lies the next cell, whose edge is not this one's.
    const turnsAside = distance(colour, beyond) + peak > change + 12;
    if (peak > 16 && changes.length > 3 && (change <= peak || turnsAside)) break;
    changes.push(change);
    if (change > peak) {
      peak = change;
      beyond = colour;
    }
  }
  if (peak < 4) return at < 0 || at >= limit ? { at: Math.max(0, at) } : undefined;
  const past = changes.findIndex((change) => change >= peak / 2);
  const fraction = (peak / 2 - changes[past - 1]) / (changes[past] - changes[past - 1]);
  return { at: first + 0.5 + step * (past - 2 + fraction), beyond };
}
