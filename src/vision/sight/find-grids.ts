import { distance, type ScreenPoint } from '../../device/frame.js';
import { shortSide } from '../../pixels/boxes.js';
import { sortedBy } from '../../pixels/statistics.js';
import type { BoardSize, Cell } from '../../puzzle/board.js';
import { boundsOf, plus, SIDES } from '../cells.js';
import { areaOfCells, type Lattice, rebased } from '../lattice.js';
import { runFinder } from '../network/networks.js';
import { type Centre, fitLattice } from './fit-lattice.js';
import type { Pyramid } from './pyramid.js';

/** Some rows and columns of a lattice, from its origin on. */
export interface Grid extends BoardSize {
  readonly lattice: Lattice;
}

interface FoundGrid extends Grid {
  /** How many of its cells were seen, and the area that those cover. */
  readonly seen: number;
  readonly area: number;
}

/** Where the finder sees the centre of a cell. */
interface Peak extends ScreenPoint {
  readonly pitch: number;
  readonly score: number;
}

/** In pixels of the finder's view: its coarsest block, its stride, and the pitch that it counts from. */
const FINDER = { block: 16, stride: 4, usualPitch: 18 };
/** A view is no larger, however long the picture. */
const MOST_PIXELS = 250_000;
/** As the network's score before its sigmoid: about one chance in four. */
const LEAST_SCORE = -1;
/** In pitches, how far a centre may be from where its neighbour, or the cell beyond a hole, expects it. */
const REACH = [0.3, 0.2];
const MOST_PEAKS = 1500;

function peaksIn(pyramid: Pyramid, side: number): Peak[] {
  const { frame } = pyramid;
  const step = Math.max(shortSide(frame) / side, Math.sqrt((frame.width * frame.height) / MOST_PIXELS));
  const block = step * FINDER.block;
  const blocks = { origin: { x: block / 2, y: block / 2 }, pitchX: block, pitchY: block, tileShare: 1 };
  const size = { rows: Math.ceil(frame.height / block), columns: Math.ceil(frame.width / block) };
  const { width, height, channels, data } = runFinder(pyramid.view(blocks, size, FINDER.block));
  const seen: Peak[] = [];
  for (let place = 0; place < width * height; place++) {
    if (data[place * channels] < LEAST_SCORE) continue;
    const [score, across, down, logPitch] = data.subarray(place * channels);
    const pitch = FINDER.usualPitch * Math.exp(logPitch) * step;
    const [x, y] = [place % width, Math.floor(place / width)].map((at) => (at + 0.5) * FINDER.stride * step);
    seen.push({ x: x + across * pitch, y: y + down * pitch, pitch, score });
  }
  const peaks: Peak[] = [];
  for (const peak of sortedBy(seen, ({ score }) => -score))
    if (peaks.length < MOST_PEAKS && peaks.every((other) => distance(peak, other) > 0.55 * other.pitch))
      peaks.push(peak);
  return peaks;
}

/** Takes from `free` the peaks that can be reached from the seed cell by cell. Each step is expected to be like the last, which follows a photo's slant. */
function linked(seed: Peak, free: Set<Peak>): Centre[] {
  const ways = [
    { x: 0, y: seed.pitch },
    { x: seed.pitch, y: 0 },
  ];
  const placed = new Map([['0,0', { ...seed, cell: [0, 0] as Cell, ways }]]);
  free.delete(seed);
  for (const from of placed.values())
    for (const [hops, reach] of REACH.entries())
      for (const side of SIDES) {
        const axis = side[0] === 0 ? 1 : 0;
        const steps = side[axis] * (hops + 1);
        const cell = plus(from.cell, axis === 0 ? [steps, 0] : [0, steps]);
        if (placed.has(`${cell}`)) continue;
        const expected = { x: from.x + from.ways[axis].x * steps, y: from.y + from.ways[axis].y * steps };
        const peak = [...free].find(
          (one) =>
            distance(one, expected) < reach * from.pitch &&
            Math.abs(Math.log(one.pitch / from.pitch)) < reach,
        );
        if (!peak) continue;
        free.delete(peak);
        const way = { x: (peak.x - from.x) / steps, y: (peak.y - from.y) / steps };
        placed.set(`${cell}`, { ...peak, cell, ways: from.ways.with(axis, way) });
      }
  return [...placed.values()];
}

/** The grids that show when the frame's shorter side is shrunk to `side` pixels. */
export function findGrids(pyramid: Pyramid, side: number): FoundGrid[] {
  const free = new Set(peaksIn(pyramid, side));
  const grids = [];
  for (const seed of free) {
    if (seed.score < 0) break;
    const centres = linked(seed, free);
    if (centres.length < 2) continue;
    const { first, ...size } = boundsOf(centres.map(({ cell }) => cell));
    const lattice = rebased(fitLattice(centres, seed.pitch), first, 1);
    grids.push({ ...size, lattice, seen: centres.length, area: areaOfCells(lattice, centres.length) });
  }
  return grids;
}
