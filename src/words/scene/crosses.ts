import { boxCentre, boxContains, type ScreenBox } from '../../device/frame.js';
import { gapAcross, gapDown, grown, onOneRow, shareInside } from '../../pixels/boxes.js';
import { colourDistance } from '../../pixels/colour.js';
import type { Blob } from '../pixels/blobs.js';
import type { Sketch } from '../pixels/sketch.js';
import type { TextLine } from '../text-line.js';
import type { Cross } from './scene.js';
import type { ScreenShapes } from './survey.js';

/** Every × that is no part of any writing: not the x of "Next", nor the sign in "×2". */
export function findCrosses(lines: readonly TextLine[], { blobs, toneOf, sketch }: ScreenShapes): Cross[] {
  const sightings: Blob[][] = [];
  for (const blob of blobs.filter(({ shape }) => shape === 'cross')) {
    const same = sightings.find(([first]) => boxContains(first.box, boxCentre(blob.box)));
    if (same) same.push(blob);
    else sightings.push([blob]);
  }
  const writing = lines.filter(({ text }) => /[^\s×xX✕✖+*()（）]/.test(text) && text.length > 1);
  return sightings
    .map((same) => same[same.length >> 1])
    .filter((cross) => !blobs.some((other) => isNextLetter(cross, other)))
    .filter(({ box }) => writing.every((line) => shareInside(box, line.box) < 0.8))
    .map(({ box }) => {
      const tone = toneOf(grown(box, box.width * 0.1));
      return { box, standsAlone: standsAlone(box, tone.contrast, sketch), ...tone };
    });
}

/** A ring or a disc around a cross is the same on both sides. A speaker, or a capsule's three dots, is on its left only. */
function standsAlone(box: ScreenBox, contrast: number, sketch: Sketch): boolean {
  const { x, y } = boxCentre(box);
  const ink = sketch.colourAt({ x, y });
  const inkBetween = (from: number, to: number): boolean[] => {
    const [first, last] = [from, to].map((widths) => sketch.pixelAt({ x: x + widths * box.width, y }));
    return Array.from(
      { length: last - first },
      (_, at) => colourDistance(sketch.colourOf(first + at), ink) < contrast / 3,
    );
  };
  const dots = inkBetween(-5, -1.7).filter((isInk, at, all) => isInk && all[at - 1] === false).length;
  const [left, right] = [inkBetween(-1.5, -0.6), inkBetween(0.6, 1.5)].map(
    (side) => side.filter(Boolean).length / side.length,
  );
  return dots < 3 && !(left > 0.4 && right === 0);
}

function isNextLetter({ box, cut }: Blob, other: Blob): boolean {
  if (other.cut !== cut || shareInside(box, other.box) > 0.5 || shareInside(other.box, box) > 0.5)
    return false;
  const ratio = other.box.height / box.height;
  if (ratio < 0.7 || ratio > 2.2) return false;
  return (
    onOneRow(box, other.box) &&
    gapDown(box, other.box) < -0.7 * box.height &&
    gapAcross(box, other.box) < 0.75 * other.box.height
  );
}
