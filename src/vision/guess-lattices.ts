import type { Frame } from '../device/frame.js';
import type { Cell } from '../puzzle/board.js';
import { type Colour, distance, meanColour, medianColour } from './colour.js';
import { type EdgeScan, scanEdges } from './edge-scan.js';
import { findSquares } from './flat-squares.js';
import { cellAt, type Lattice } from './lattice.js';
import type { Square } from './measure-square.js';
import { count, mean, median, slope } from './statistics.js';

/** A lattice that some like squares lie on. Its origin is one of them, so cells can be negative. */
export interface LatticeGuess {
  readonly lattice: Lattice;
  /** Where those squares are. */
  readonly seeds: readonly Cell[];
  /** Roughly their colour, and the colour between them. */
  readonly tileColour: Colour;
  readonly gapColour: Colour;
}

/** Below 2, so that every second tile of a tight board does not pass for a loose one. */
const MAX_PITCH_IN_SIDES = 1.85;
const MAX_GUESSES = 12;
/** Of the frame's shorter side: half of a tile of the largest board, in a landscape window. */
const MIN_SIDE_SHARE = 1 / 60;

/** The most likely first. */
export function guessLattices(frame: Frame): LatticeGuess[] {
  const scan = scanEdges(frame);
  const guesses: LatticeGuess[] = [];
  // Compression leaves many faint squares in any even area.
  const weight = (group: Square[]): number =>
    group.length * group[0].width * Math.min(24, distance(group[0].colour, group[0].surround));
  for (const group of groupAlike(findSquares(frame, scan)).sort((a, b) => weight(b) - weight(a))) {
    const share = group[0].width / Math.min(frame.width, frame.height);
    if (share < MIN_SIDE_SHARE) continue;
    const rough =
      share > 2 * MIN_SIDE_SHARE || group.length > 5
        ? (fromNeighbours(group) ?? fromLoneSquare(frame, group))
        : undefined;
    if (rough) guesses.push(fitGuess(frame, rough, group, scan));
    if (guesses.length === MAX_GUESSES) break;
  }
  return guesses;
}

function groupAlike(squares: readonly Square[]): Square[][] {
  const alike = (a: Square, b: Square): boolean =>
    Math.max(Math.abs(a.width - b.width), Math.abs(a.height - b.height)) <= 1.5 + a.width * 0.06 &&
    distance(a.colour, b.colour) <= Math.min(24, 2 + 0.35 * distance(a.colour, a.surround));
  const leaders = squares.map((square) => ({
    square,
    likes: count(squares, (other) => alike(square, other)),
  }));
  const groups: Square[][] = [];
  for (const { square } of leaders.sort((a, b) => b.likes - a.likes)) {
    const group = groups.find(([leader]) => alike(leader, square));
    if (group) group.push(square);
    else groups.push([square]);
  }
  return groups;
}

function latticeAt(square: Square, pitchX: number, pitchY: number): Lattice {
  return { origin: { x: square.x, y: square.y }, pitchX, pitchY, tileShare: square.width / pitchX };
}

function fromNeighbours(group: readonly Square[]): Lattice | undefined {
  const stepsX: number[] = [];
  const stepsY: number[] = [];
  const paired: Square[] = [];
  const isStep = (along: number, aside: number, side: number): boolean =>
    along > side && along < side * MAX_PITCH_IN_SIDES && Math.abs(aside) < 1 + side * 0.05;
  for (const a of group) {
    for (const b of group) {
      if (isStep(b.x - a.x, b.y - a.y, a.width)) stepsX.push(b.x - a.x);
      else if (isStep(b.y - a.y, b.x - a.x, a.height)) stepsY.push(b.y - a.y);
      else continue;
      paired.push(a);
    }
  }
  if (paired.length === 0) return undefined;
  const usual = (steps: number[]): number => {
    const middle = median(steps);
    return mean(steps.filter((step) => Math.abs(step - middle) < 1.5));
  };
  const aspect = squareAspect(group);
  const pitchX = usual(stepsX) || usual(stepsY) / aspect;
  const pitchY = usual(stepsY) || pitchX * aspect;
  const anchors = paired.filter((_, index) => index % Math.ceil(paired.length / 8) === 0);
  return anchors
    .map((anchor) => latticeAt(anchor, pitchX, pitchY))
    .reduce((a, b) => (lyingOn(b, group, 0.08).length > lyingOn(a, group, 0.08).length ? b : a));
}

/** Height over width; exactly 1 unless the picture is plainly stretched. */
function squareAspect(group: readonly Square[]): number {
  const width = median(group.map((square) => square.width));
  const height = median(group.map((square) => square.height));
  return Math.abs(height - width) > 1.5 + width * 0.02 ? height / width : 1;
}

/** The last free tiles of a board have only the drawn line for neighbours, one gap away. */
function fromLoneSquare(frame: Frame, group: readonly Square[]): Lattice | undefined {
  for (const square of group.slice(0, 4)) {
    const gaps = [-0.3, 0.3].flatMap((aside) => [
      gapBeside(frame, square, 1, 0, aside),
      gapBeside(frame, square, -1, 0, aside),
      gapBeside(frame, square, 0, 1, aside),
      gapBeside(frame, square, 0, -1, aside),
    ]);
    const found = gaps.filter((gap) => gap !== undefined).sort((a, b) => a - b);
    const gap = found.find((value, index) => found[index + 1] - value < 1.5);
    if (gap === undefined) continue;
    const aspect = squareAspect([square]);
    const pitch = (square.width + square.height / aspect) / 2 + gap;
    return latticeAt(square, pitch, pitch * aspect);
  }
  return undefined;
}

function gapBeside(frame: Frame, square: Square, dx: number, dy: number, aside: number): number | undefined {
  const { x, y, width, height, colour, surround } = square;
  const halfContrast = distance(colour, surround) / 2;
  let entered = false;
  for (let gap = 0; gap < width * 0.5; gap += 0.5) {
    const atX = x + dx * (width / 2 + gap) + dy * aside * width;
    const atY = y + dy * (height / 2 + gap) + dx * aside * height;
    const inGap = distance(meanColour(frame, atX, atY, 1, 1), surround) < halfContrast;
    if (entered && !inGap) return gap;
    entered ||= inGap;
  }
  return undefined;
}

function lyingOn(lattice: Lattice, group: readonly Square[], slackShare: number): Square[] {
  const { origin, pitchX, pitchY } = lattice;
  const slack = 1 + pitchX * slackShare;
  return group.filter((square) => {
    const [row, column] = cellAt(lattice, square);
    return (
      Math.max(Math.abs(row), Math.abs(column)) < 30 &&
      Math.abs(origin.x + column * pitchX - square.x) < slack &&
      Math.abs(origin.y + row * pitchY - square.y) < slack
    );
  });
}

function fitGuess(frame: Frame, rough: Lattice, group: readonly Square[], scan: EdgeScan): LatticeGuess {
  let lattice = rough;
  let members = group;
  for (const slackShare of [0.12, 0.06, 0.03]) {
    const near = lyingOn(lattice, group, slackShare);
    if (near.length === 0) break;
    members = near;
    lattice = leastSquares(lattice, members);
  }
  const seeds = members.map((square) => cellAt(lattice, square));
  // Just outside a square may be the tile's own border, so the middle of the gap is better where it has one.
  const midGap = ({ x, y }: Square): Colour[] =>
    [-0.5, 0.5].map((share) => meanColour(frame, x + share * lattice.pitchX, y, 1, 1));
  const isWide = lattice.pitchX * (1 - lattice.tileShare) >= 3;
  const gapColour = medianColour(members.flatMap((square) => (isWide ? midGap(square) : [square.surround])));
  return { lattice: sharpenPitch(lattice, seeds, scan), seeds, tileColour: members[0].colour, gapColour };
}

function leastSquares(lattice: Lattice, members: readonly Square[]): Lattice {
  const cells = members.map((square) => cellAt(lattice, square));
  const rows = cells.map(([row]) => row);
  const columns = cells.map(([, column]) => column);
  const xs = members.map(({ x }) => x);
  const ys = members.map(({ y }) => y);
  const aspect = squareAspect(members);
  let pitchX = slope(columns, xs) || slope(rows, ys) / aspect || lattice.pitchX;
  let pitchY = slope(rows, ys) || pitchX * aspect;
  // Pitches that differ by no more than noise are one pitch, best known along the longer axis.
  const [wide, tall] = [span(columns), span(rows)];
  if (Math.abs(pitchX - pitchY) * Math.min(wide, tall) < Math.max(1, pitchX * 0.025))
    pitchX = pitchY = wide > tall ? pitchX : pitchY;
  return {
    origin: { x: mean(xs) - mean(columns) * pitchX, y: mean(ys) - mean(rows) * pitchY },
    pitchX,
    pitchY,
    tileShare: Math.min(
      0.995,
      median(members.map(({ width, height }) => (width / pitchX + height / pitchY) / 2)),
    ),
  };
}

function span(values: readonly number[]): number {
  return Math.max(...values) - Math.min(...values);
}

/** A pitch taken from a few squares drifts across the board, so it is tuned to the edges of the whole frame. */
function sharpenPitch(lattice: Lattice, seeds: readonly Cell[], scan: EdgeScan): Lattice {
  const reach = Math.max(span(seeds.map(([row]) => row)), span(seeds.map(([, column]) => column)));
  if (reach > 3) return lattice;

  const { origin, pitchX, pitchY, tileShare } = lattice;
  const slack = reach === 0 ? 1.2 + pitchX * 0.025 : 0.6 / reach;
  let best = { change: 0, score: 0 };
  for (let step = -24; step <= 24; step++) {
    const change = (slack * step) / 24;
    const teeth =
      comb(scan.rows.profile, origin.x, pitchX + change, pitchX * tileShare, scan.lag) +
      comb(scan.columns.profile, origin.y, pitchY + change, pitchY * tileShare, scan.lag);
    const score = teeth * (1 - Math.abs(step) / 400);
    if (score > best.score) best = { change, score };
  }
  const { change } = best;
  return {
    origin,
    pitchX: pitchX + change,
    pitchY: pitchY + change,
    tileShare: Math.min(0.995, (tileShare * pitchX) / (pitchX + change)),
  };
}

/** The edge strength under both sides of every tile that this pitch predicts. */
function comb(profile: Float32Array, origin: number, pitch: number, side: number, lag: number): number {
  const strengthAt = (position: number): number => {
    const at = position - (lag % 2 === 0 ? 0.5 : 1);
    const whole = Math.floor(at);
    if (whole < 0 || whole + 1 >= profile.length) return 0;
    return profile[whole] + (profile[whole + 1] - profile[whole]) * (at - whole);
  };
  let sum = 0;
  for (let cell = -14; cell <= 14; cell++) {
    sum += strengthAt(origin + cell * pitch - side / 2) + strengthAt(origin + cell * pitch + side / 2);
  }
  return sum;
}
