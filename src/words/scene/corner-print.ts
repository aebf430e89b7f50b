import { boxCentre, boxContains, type ScreenBox } from '../../device/frame.js';
import { areaOf, gapAcross, grown } from '../../pixels/boxes.js';
import { joinOnRows } from '../ocr/broken-lines.js';
import type { TextLine } from '../text-line.js';
import type { ScreenShapes } from './survey.js';

/** In short sides of the screen. */
const CORNER = { width: 0.26, height: 0.24 };
const TALLEST_LETTER = 0.05;
/** Width over height, from "Ad" to three Chinese characters. The search finds longer words. */
const SHAPE = { least: 1.2, most: 3.5 };
/** Each costs a reading. */
const MOST_WORDS = 6;

/** Where the corners hold a small word that the search for lines has missed, as an advert's tag often is. */
export function cornerPrint(lines: readonly TextLine[], { blobs, size, unit }: ScreenShapes): ScreenBox[] {
  const isInCorner = (box: ScreenBox): boolean => {
    const { x, y } = boxCentre(box);
    return (
      Math.min(x, size.width - x) < CORNER.width * unit && Math.min(y, size.height - y) < CORNER.height * unit
    );
  };
  const letters = blobs
    .map(({ box }) => box)
    .filter(
      (box) =>
        box.height < TALLEST_LETTER * unit &&
        isInCorner(box) &&
        !lines.some((line) => boxContains(line.box, boxCentre(box))),
    );
  return joinOnRows(letters, (a, b) => gapAcross(a, b) < 0.4 * Math.max(a.height, b.height))
    .filter(
      ({ width, height }) =>
        width > SHAPE.least * height && width < SHAPE.most * height && height < TALLEST_LETTER * unit,
    )
    .sort((a, b) => areaOf(b) - areaOf(a))
    .slice(0, MOST_WORDS)
    .map((word) => grown(word, 0.25 * word.height));
}
