import { boxCentre, boxContains, type ScreenBox } from '../../device/frame.js';
import { gapAcross, grown, onOneRow, shareInside, unionOf } from '../../pixels/boxes.js';
import { colourDistance } from '../../pixels/colour.js';
import { medianColour } from '../../pixels/statistics.js';
import type { Blob } from '../pixels/blobs.js';
import { chromaOf } from '../pixels/tone.js';
import type { TextLine } from '../text-line.js';
import type { Label } from './scene.js';
import type { ScreenShapes } from './survey.js';

/** As a share of the screen's short side. Confetti is smaller. */
const SMALLEST_BADGE = 0.025;

/**
 * A button that starts an advert may say so only with a picture. Pictures are too various to know, so
 * any boxy or round one counts; arrows, chevrons and stars do not.
 */
export function iconBeside(
  lines: readonly TextLine[],
  plate: ScreenBox | undefined,
  { blobs, unit }: ScreenShapes,
): Label['icon'] {
  const words = unionOf(lines.map(({ box }) => box));
  const height = Math.max(...lines.map(({ box }) => box.height));
  const area = plate ? grown(plate, height * 0.15) : grown(words, height * 1.2, 0);
  const beside = blobs.filter(
    ({ box }) =>
      boxContains(area, boxCentre(box)) &&
      box.height < 1.8 * height &&
      shareInside(words, box) < 0.3 &&
      lines.every((line) => shareInside(box, line.box) < 0.6),
  );
  // A highlight or a shadow shows at one level of grey only.
  const distinct = (blob: Blob): boolean =>
    beside.some(
      (other) =>
        other !== blob && shareInside(blob.box, other.box) > 0.7 && shareInside(other.box, blob.box) > 0.7,
    );
  const badges = beside.filter(
    (blob) =>
      blob.shape === 'badge' &&
      blob.box.height > 0.38 * height &&
      blob.box.width > SMALLEST_BADGE * unit &&
      distinct(blob),
  );
  if (badges.length > 0 || (plate && hasSmallPrint(beside, words, plate))) return 'badge';
  const plays = beside.filter(({ shape, box }) => shape === 'play' && box.height > 0.2 * height);
  // After the words, on their row, a triangle is an arrow.
  const isArrow = ({ box }: Blob): boolean =>
    box.left > boxCentre(words).x && Math.abs(boxCentre(box).y - boxCentre(words).y) < 0.3 * height;
  return plays.every(isArrow) ? undefined : 'play';
}

/** Inside an empty box nothing differs by more, and its colour is no stronger. */
const BLANK = { step: 30, chroma: 40 };

/** The inside of a tick box with nothing in it, which leaves its caption without effect. */
export function emptyBoxBefore(words: ScreenBox, { blobs, sketch }: ScreenShapes): ScreenBox | undefined {
  const { height } = words;
  const [outermost] = blobs
    .filter(
      ({ shape, box }) =>
        shape === 'badge' &&
        Math.abs(box.width / box.height - 1) < 0.2 &&
        box.height > 0.45 * height &&
        box.height < 1.4 * height,
    )
    .map(({ box }) => box)
    .filter((box) => onOneRow(box, words) && boxCentre(box).x < words.left && gapAcross(box, words) < height)
    .sort((a, b) => b.width - a.width);
  if (!outermost) return undefined;
  const inside = grown(outermost, -0.25 * outermost.width);
  const colours = sketch.coloursIn(inside);
  const usual = medianColour(colours);
  const isBlank =
    chromaOf(usual) < BLANK.chroma && colours.every((colour) => colourDistance(colour, usual) < BLANK.step);
  const ground = sketch.colourAround(grown(outermost, 0.2 * outermost.width));
  const { left, top } = grown(outermost, -0.13 * outermost.width, -0.13 * outermost.height);
  const isSquare = colourDistance(sketch.colourAt({ x: left, y: top }), ground) > BLANK.step;
  // A solid dot is a radio button that is on.
  const isHollow = colourDistance(usual, ground) < BLANK.step;
  return isBlank && (isSquare || isHollow) ? inside : undefined;
}

/** A close row of small marks over or under the words is writing that the reader missed. */
function hasSmallPrint(beside: readonly Blob[], words: ScreenBox, plate: ScreenBox): boolean {
  const marks = beside.filter(
    ({ box }) => shareInside(box, plate) > 0.99 && !onOneRow(box, words) && box.height > 0.15 * words.height,
  );
  return marks.some(
    ({ box, cut }) =>
      marks.filter(
        (other) => other.cut === cut && onOneRow(box, other.box) && gapAcross(box, other.box) < box.height,
      ).length >= 3,
  );
}
