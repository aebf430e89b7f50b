import type { ScreenBox } from '../../device/frame.js';
import { gapAcross, onOneRow, unionOf } from '../../pixels/boxes.js';

/** As a share of the line's height. The margins of two separate labels overlap by less. */
const LEAST_OVERLAP = 0.3;
const MOST_HEIGHT_RATIO = 1.5;

/** Merges the boxes on one row for which `areOne` holds. */
export function joinOnRows(
  boxes: readonly ScreenBox[],
  areOne: (a: ScreenBox, b: ScreenBox) => boolean,
): ScreenBox[] {
  return boxes.reduce<ScreenBox[]>((lines, box) => {
    const pieces = lines.filter((line) => onOneRow(line, box) && areOne(line, box));
    return [...lines.filter((line) => !pieces.includes(line)), unionOf([...pieces, box])];
  }, []);
}

/** The detector can break a line at a thin character such as 一, and each piece then reads that character. */
export function joinBrokenLines(boxes: readonly ScreenBox[]): ScreenBox[] {
  return joinOnRows(boxes, (a, b) => {
    const [low, high] = [Math.min(a.height, b.height), Math.max(a.height, b.height)];
    return high <= MOST_HEIGHT_RATIO * low && -gapAcross(a, b) > LEAST_OVERLAP * low;
  });
}
