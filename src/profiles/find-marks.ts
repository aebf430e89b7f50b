import { boxCentre, type ScreenBox, type ScreenPoint } from '../device/frame.js';
import { moved } from '../pixels/boxes.js';
import { type ColourTest, likeBlend, likeColour } from '../pixels/colour.js';
import { sortedBy } from '../pixels/statistics.js';
import { type DesignView, GRAIN } from './design-view.js';
import { fillOf, type Patch, PatchFinder, patchCovers } from './patch.js';
import type { Shape, Wash } from './schema.js';

interface FoundShape {
  readonly patch: Patch;
  /** Where to tap it. */
  readonly point: ScreenPoint;
  /** How far below its place in the profile it was found. */
  readonly shift: number;
}

/** In the real recording this passes the arrow at rest and fails every frame of the sign that turns into it. */
const LEAST_MIRROR_MATCH = 0.75;
/** A tap keeps this far inside a shape's edge. */
const EDGE_MARGIN = 12;

const isWithin = (value: number, [least, most]: readonly [number, number]): boolean =>
  value >= least && value <= most;

function testFor({ colours = [], against }: Shape): ColourTest {
  const tests = colours.flatMap((colour) => [
    likeColour(colour),
    ...(against ? [likeBlend(colour, against)] : []),
  ]);
  return tests.length === 1 ? tests[0] : (red, green, blue) => tests.some((test) => test(red, green, blue));
}

function hasLevelSign(view: DesignView, { box }: Patch, isShapeColour: ColourTest): boolean {
  // The middle two thirds of a disc's box lie wholly on the disc.
  const { left, top, width, height } = box;
  const middle = { left: left + width / 6, top: top + height / 6, width: width / 1.5, height: height / 1.5 };
  const sign = view.indicesIn(middle).filter((index) => !isShapeColour(...view.colourAt(index)));
  if (sign.length === 0) return true;
  const rowOf = (index: number): number => Math.floor(index / view.columns);
  const twiceMiddleRow = Math.round((2 * sign.reduce((sum, index) => sum + rowOf(index), 0)) / sign.length);
  const inSign = new Set(sign);
  const mirrored = sign.filter((index) =>
    inSign.has(index + (twiceMiddleRow - 2 * rowOf(index)) * view.columns),
  );
  return mirrored.length / (2 * sign.length - mirrored.length) >= LEAST_MIRROR_MATCH;
}

/** The middle of the shifts at which the patch covers every point. */
function shiftToCover(
  patch: Patch,
  points: readonly ScreenPoint[],
  [least, most]: Shifts,
): number | undefined {
  const fitting: number[] = [];
  for (let shift = least; shift <= most; shift += GRAIN) {
    const covers = ({ x, y }: ScreenPoint): boolean =>
      [-EDGE_MARGIN, EDGE_MARGIN].every((margin) => patchCovers(patch, { x, y: y + shift + margin }));
    if (points.every(covers)) fitting.push(shift);
  }
  return fitting[Math.floor(fitting.length / 2)];
}

type Shifts = readonly [least: number, most: number];

function place(shape: Shape, patch: Patch, shifts: Shifts): FoundShape | undefined {
  const { box } = patch;
  if (!isWithin(box.width, shape.width) || !isWithin(box.height, shape.height)) return undefined;
  if (shape.fill && !isWithin(fillOf(patch), shape.fill)) return undefined;
  if (shape.covers) {
    const shift = shiftToCover(patch, shape.covers, shifts);
    const { x, y } = shape.covers[shape.covers.length - 1];
    return shift === undefined ? undefined : { patch, shift, point: { x, y: y + shift } };
  }
  const point = boxCentre(box);
  const { centre = point, within } = shape;
  const shift = point.y - centre.y;
  const inPlace =
    Math.abs(point.x - centre.x) <= within && isWithin(shift, [shifts[0] - within, shifts[1] + within]);
  return inPlace ? { patch, shift, point } : undefined;
}

/** The patches under the seeds, top first. Without colours, each seed's own colour is followed. */
function* patchesAt(view: DesignView, shape: Shape, seeds: readonly number[]): Generator<Patch> {
  const most = { width: shape.width[1], height: shape.height[1] };
  const finders: { test: ColourTest; finder: PatchFinder }[] = [];
  const add = (test: ColourTest): PatchFinder => {
    finders.push({ test, finder: new PatchFinder(view, test, most) });
    return finders[finders.length - 1].finder;
  };
  const only = shape.colours && add(testFor(shape));
  for (const seed of seeds) {
    const colour = view.colourAt(seed);
    const finder = only ?? finders.find(({ test }) => test(...colour))?.finder ?? add(likeColour(colour));
    const patch = finder.at(seed);
    if (patch) yield patch;
  }
}

/** How far a thing moves on this screen if it keeps to the top, the middle or the bottom. */
function usualShifts(view: DesignView, designHeight: number): number[] {
  const extra = view.layout.designHeight - designHeight;
  return [0, extra / 2, extra];
}

/** Looks for a shape whose place was measured on a screen `designHeight` tall, at its usual shifts and between them. */
export function findShape(view: DesignView, shape: Shape, designHeight: number): FoundShape | undefined {
  const usual = usualShifts(view, designHeight);
  const shifts: Shifts = [Math.min(...usual), Math.max(...usual)];
  const { x, y } = shape.covers?.[0] ?? (shape.centre as ScreenPoint);
  // Writing can hide the very middle of a shape, so seeds spread as far as its least size.
  const reach = (least: number): number => (shape.covers ? 0 : shape.within) + least / 2;
  const [across, down] = [reach(shape.width[0]), reach(shape.height[0])];
  const window: ScreenBox = {
    left: x - across,
    top: y + shifts[0] - down,
    width: 2 * across,
    height: 2 * down + shifts[1] - shifts[0],
  };
  const step = shape.against ? 1 : 3;
  const found = [...patchesAt(view, shape, view.indicesIn(window, step))]
    .flatMap((patch) => place(shape, patch, shifts) ?? [])
    .filter(({ patch }) => !shape.levelSign || hasLevelSign(view, patch, testFor(shape)));
  // The search can reach a like button above or below. A shape without a centre has only a guessed place.
  const strayOf = ({ shift }: FoundShape): number => Math.min(...usual.map((one) => Math.abs(one - shift)));
  return shape.covers ? found[0] : sortedBy(found, strayOf)[0];
}

/** The share of a box that has a colour, or undefined when the box is mostly off the screen. */
export function shareOfColour(view: DesignView, box: ScreenBox, test: ColourTest): number | undefined {
  const middle = boxCentre(box).y;
  if (middle < 0 || middle > view.layout.designHeight) return undefined;
  const indices = view.indicesIn(box, Math.min(box.width, box.height) > 100 ? 4 : 1);
  return indices.filter((index) => test(...view.colourAt(index))).length / (indices.length || 1);
}

/** A wash moves with the target, by `shift`, or keeps to a part of the screen of its own. */
export function washShows(
  view: DesignView,
  { box, colour, share }: Wash,
  designHeight: number,
  shift: number,
): boolean | undefined {
  const shifts = new Set([shift, ...usualShifts(view, designHeight)]);
  const shares = [...shifts].map((by) => shareOfColour(view, moved(box, 0, by), likeColour(colour)));
  if (shares.some((seen = 0) => seen >= share)) return true;
  // One that has left the screen with the target tells nothing.
  return shares[0] === undefined ? undefined : false;
}
