import { boxCentre, boxContains, type Rgb, type ScreenBox } from '../../device/frame.js';
import {
  areaOf,
  gapAcross,
  grown,
  inReadingOrder,
  onOneRow,
  rightOf,
  shareInside,
  unionOf,
} from '../../pixels/boxes.js';
import { medianColour } from '../../pixels/statistics.js';
import { buttonLevel } from '../level-number.js';
import type { Blob } from '../pixels/blobs.js';
import type { Sketch } from '../pixels/sketch.js';
import type { ChooserButton, Label } from './scene.js';
import type { ScreenShapes } from './survey.js';

const FEWEST_TILES = 4;
/** A chooser may show this many numbers that are no levels, such as coins and stars. */
const SPARE_NUMBERS = 3;
/** The current level's button may be drawn this much larger than the rest. */
const SIZE_SPREAD = 1.4;

const near = (a: number, b: number, ratio: number): boolean => Math.max(a, b) <= ratio * Math.min(a, b);
const alike = (a: ScreenBox, b: ScreenBox, ratio: number): boolean =>
  near(a.width, b.width, ratio) && near(a.height, b.height, ratio);

/** The largest set of like buttons, in reading order, still unread. The text detector misses lone digits. */
export function findTiles(survey: ScreenShapes): ChooserButton[] {
  const { regions, unit } = survey;
  const faces = regions.all
    .filter(({ box, fill }) => fill > 0.4 && box.height > 0.06 * unit && box.height < 0.32 * unit)
    .map(({ box }) => box)
    .filter(({ width, height }) => width > 0.65 * height && width < 0.46 * unit && width < 3.5 * height);
  let family: ScreenBox[] = [];
  const areaIn = (boxes: ScreenBox[]): number =>
    boxes.length * Math.sqrt(boxes.reduce((sum, box) => sum + areaOf(box), 0));
  for (const face of faces) {
    const like = faces.filter((other) => alike(face, other, 1.1));
    if (areaIn(like) > areaIn(family)) family = like;
  }
  const members = faces.filter((face) => family.length > 0 && alike(face, family[0], SIZE_SPREAD));
  const innermost = members.filter(
    (face) => !members.some((other) => areaOf(other) < areaOf(face) && shareInside(other, face) > 0.9),
  );
  return innermost.length < FEWEST_TILES ? [] : inReadingOrder(innermost.map((box) => tileAt(box, survey)));
}

/** Buttons with no plain face, or in a list, are known by the numbers read on them. */
export function withNumbered(
  tiles: readonly ChooserButton[],
  labels: readonly Label[],
  survey: ScreenShapes,
): readonly ChooserButton[] {
  const isNumbered = ({ text }: Label | ChooserButton): boolean => buttonLevel(text) !== undefined;
  const numbered = labels.filter(isNumbered);
  const read = tiles.filter(isNumbered);
  const around = ({ text, box }: Label, face: ScreenBox): ChooserButton => ({
    ...tileAt(face, survey, box),
    text,
  });
  const inGrid = ({ box }: Label): boolean =>
    tiles.every((tile) => shareInside(box, tile.box) === 0) &&
    read.some(
      (tile) =>
        Math.abs(boxCentre(tile.box).x - boxCentre(box).x) < 0.1 * tile.box.width || onOneRow(tile.box, box),
    ) &&
    near(box.height, read[0].inkBox?.height ?? 0, SIZE_SPREAD);
  const missed = numbered.filter(inGrid).map((label) => {
    const { width, height } = read[0].box;
    return around(label, grown(label.box, (width - label.box.width) / 2, (height - label.box.height) / 2));
  });
  if (numbered.length <= read.length + missed.length + SPARE_NUMBERS)
    return inReadingOrder([...tiles, ...missed]);
  return inReadingOrder(
    numbered.map((label) => around(label, label.plate ?? grown(label.box, label.box.height / 2))),
  );
}

function tileAt(
  box: ScreenBox,
  { sketch, blobs, toneOf }: ScreenShapes,
  knownInk?: ScreenBox,
): ChooserButton {
  const inside = grown(box, -box.height * 0.04);
  const marks = blobs.filter(
    (blob) => shareInside(blob.box, inside) > 0.99 && blob.box.height < 0.8 * box.height,
  );
  const ink = knownInk ?? writingAmong(marks, box);
  const isBadge = (blob: Blob): boolean =>
    blob.shape === 'badge' &&
    blob.box.height > 0.13 * box.height &&
    !(ink && boxContains(ink, boxCentre(blob.box)));
  const inkBox = knownInk ?? (ink && withMargin(ink, inside));
  return {
    box,
    inkBox,
    text: '',
    face: sketch.colourAround(grown(box, -box.width * 0.17, -box.height * 0.17)),
    rims: [1.5, 5].map((steps) => rimOf(grown(box, steps * sketch.step), sketch)),
    badged: marks.some(isBadge),
    ...toneOf(inkBox ?? inside, box),
  };
}

/** The recogniser overlooks a lone digit that has little room around it. */
function withMargin(ink: ScreenBox, face: ScreenBox): ScreenBox {
  const room = Math.min(ink.left - face.left, rightOf(face) - rightOf(ink));
  return grown(
    ink,
    Math.min(room, Math.max(ink.height * 0.35, ink.height * 1.2 - ink.width / 2)),
    ink.height * 0.25,
  );
}

/** The middles of the sides, which suits round buttons too, without the bottom, where shadows fall. */
function rimOf(box: ScreenBox, sketch: Sketch): Rgb {
  const { x, y } = boxCentre(box);
  const sides = [
    { x: box.left, y },
    { x: rightOf(box), y },
    { x, y: box.top },
  ];
  return medianColour(sides.map((point) => sketch.colourAt(point)));
}

/** The tallest mark near the middle and those on its row, which leaves out the stars under a number. */
function writingAmong(marks: readonly Blob[], tile: ScreenBox): ScreenBox | undefined {
  const middle = grown(tile, -tile.width * 0.2, -tile.height * 0.22);
  const [tallest] = marks
    .filter(({ box }) => boxContains(middle, boxCentre(box)) && box.height > 0.16 * tile.height)
    .sort((a, b) => b.box.height - a.box.height);
  if (!tallest) return undefined;
  const { height } = tallest.box;
  const row = marks.filter(
    ({ box }) =>
      box.height > 0.6 * height && onOneRow(box, tallest.box) && gapAcross(box, tallest.box) < 5 * height,
  );
  return unionOf(row.map(({ box }) => box));
}
