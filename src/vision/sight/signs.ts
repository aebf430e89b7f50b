import type { Frame, Rgb } from '../../device/frame.js';
import { colourAt, colourDistance } from '../../pixels/colour.js';
import { median, medianColour, sortedBy } from '../../pixels/statistics.js';
import type { Cell } from '../../puzzle/board.js';
import { boundsOf, cellsOf } from '../cells.js';
import { blocksWithin, Face } from '../face.js';
import { type Lattice, zoomed } from '../lattice.js';
import { softmax } from '../network/layers.js';
import { runSigns } from '../network/networks.js';
import { type Belief, type GridBeliefs, markOdds, SURE } from './beliefs.js';
import type { Pyramid } from './pyramid.js';

/** The chance of each thing that a cell may bear. `numbers[0]` is that of 1. */
interface Sign {
  readonly numbers: readonly number[];
  /** A word, letter or flag for the start or the goal. */
  readonly start: number;
  readonly goal: number;
}

const LARGEST_NUMBER = 30;
const NO_SIGN: Sign = { numbers: new Array(LARGEST_NUMBER).fill(0), start: 0, goal: 0 };
const SIGN_PIXELS = 32;
/** In cells: walls lie outside this, and no sign is smaller than that. */
const SPAN = { most: 0.78, least: 0.2 };
const MARGIN = 1.25;
const LEAST_INK = 24;
/** A tile gets a closer look if it has these odds of any mark, or looks like no other. */
const WORTH_A_LOOK = -3;
const MOST_SIGNS = 40;
const SURE_SIGN = 0.7;
/** An odd tile differs by this step in so many blocks of its face. More than a few are a pattern, and no marks. */
const ODD = { step: 60, blocks: 3, most: 6 };
const INSIDE = blocksWithin(2);

/** The pixels that differ clearly from the picture's rim. */
function inkIn(picture: Frame): Cell[] {
  const pixels = cellsOf({ rows: picture.height, columns: picture.width });
  const colourOf = ([y, x]: Cell): Rgb => colourAt(picture, { x, y });
  const rim = pixels.filter((pixel) => pixel.some((at) => at === 0 || at === SIGN_PIXELS - 1)).map(colourOf);
  const ground = medianColour(rim);
  const steps = pixels.map((pixel) => colourDistance(colourOf(pixel), ground));
  const least = Math.max(LEAST_INK, Math.max(...steps) / 3);
  return pixels.filter((_, at) => steps[at] >= least);
}

/** Takes a close look at what a cell bears, however small and wherever in the cell. */
function signOn(pyramid: Pyramid, lattice: Lattice, cell: Cell): Sign {
  const view = (centre: Cell, span: number): Frame =>
    pyramid.view(zoomed(lattice, centre, span), { rows: 1, columns: 1 }, SIGN_PIXELS);
  const ink = inkIn(view(cell, SPAN.most));
  const { first, rows, columns } =
    ink.length > 0 ? boundsOf(ink) : { first: [0, 0], rows: SIGN_PIXELS, columns: SIGN_PIXELS };
  const inCells = (pixels: number): number => (pixels / SIGN_PIXELS) * SPAN.most;
  const centre: Cell = [
    cell[0] + inCells(first[0] + (rows - SIGN_PIXELS) / 2),
    cell[1] + inCells(first[1] + (columns - SIGN_PIXELS) / 2),
  ];
  const span = Math.max(SPAN.least, inCells(Math.max(rows, columns)) * MARGIN);
  // A bare tile's own corners pass for ink, and the network would make something of them.
  if (inkIn(view(centre, span * 0.6)).length === 0) return NO_SIGN;
  // A badge fills a view in which a bare number would be too large, so it is read at two sizes.
  const [near, far] = [span * 0.85, span * 1.2].map(
    (size) => runSigns(view(centre, Math.min(size, 0.95))).data,
  );
  const chances = softmax(near.slice(0, LARGEST_NUMBER + 4).map((score, at) => (score + far[at]) / 2));
  return {
    numbers: [...chances.subarray(1, LARGEST_NUMBER + 1)],
    start: chances[LARGEST_NUMBER + 2],
    goal: chances[LARGEST_NUMBER + 3],
  };
}

function signed(seen: Belief, { numbers, start, goal }: Sign): Belief {
  // Some games number the steps of a line.
  const lean = start + (seen.drawn > 0 ? 0 : numbers[0]) - goal;
  // A black disc can pass for a hole, until its number is read.
  const tile = Math.max(...numbers) >= SURE_SIGN && seen.marks.number > 0 ? { ...seen, tile: 1 } : seen;
  if (Math.abs(lean) < SURE_SIGN) return { ...tile, numbers };
  // A 1 is the start of a numbered board too, and stays a number.
  const number = tile.marks.number > 0 && numbers[0] > 0.5 ? SURE + 1 : tile.marks.number;
  const odds = Math.sign(lean) * SURE;
  return { ...tile, numbers, marks: { ...tile.marks, number, start: odds, goal: -odds } };
}

/** The tiles that bear something which most do not. The network overlooks a small label. */
function oddOnes(frame: Frame, lattice: Lattice, tiles: readonly Belief[]): Belief[] {
  const faces = tiles.map(({ cell }) => Face.at(frame, lattice, cell));
  const greenOf = ({ data }: Face, block: number): number => data[block * 4 + 1];
  const usual = INSIDE.map((block) => median(faces.map((face) => greenOf(face, block))));
  const odd = tiles.filter(
    (_, at) =>
      INSIDE.filter((block, index) => Math.abs(greenOf(faces[at], block) - usual[index]) > ODD.step).length >=
      ODD.blocks,
  );
  return odd.length <= ODD.most ? odd : [];
}

/** The beliefs, with what a closer look shows on each tile that may be marked. */
export function withSigns(pyramid: Pyramid, beliefs: GridBeliefs): GridBeliefs {
  const tiles = beliefs.cells.filter(({ tile }) => tile > 0.5);
  const odd = beliefs.hasExamples ? [] : oddOnes(pyramid.frame, beliefs.lattice, tiles);
  const marked = tiles.filter(
    (tile) => (odd.includes(tile) || markOdds(tile) > WORTH_A_LOOK) && markOdds(tile) < SURE,
  );
  const likeliest = sortedBy(marked, (cell) => -markOdds(cell)).slice(0, MOST_SIGNS);
  const cells = beliefs.cells.map((tile) =>
    likeliest.includes(tile) ? signed(tile, signOn(pyramid, beliefs.lattice, tile.cell)) : tile,
  );
  // If the signs leave no start, what they took for the goal's flag marks the start, so they are ignored.
  const hasStart = cells.some(
    ({ tile, marks, drawn }) =>
      tile > 0.9 && (marks.start > 0 || drawn > 0 || (marks.number > 0 && marks.goal < SURE)),
  );
  return hasStart ? { ...beliefs, cells } : beliefs;
}
