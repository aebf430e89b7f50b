import { boxContains, type Frame, type ScreenBox, type ScreenPoint } from '../device/frame.js';
import { grown, shortSide } from '../pixels/boxes.js';
import { findLevelNumber } from './level-number.js';
import { unaccountedFor } from './rules/accounting.js';
import { decide } from './rules/decide.js';
import { wordingBoxes } from './rules/wording-boxes.js';
import { type LineReader, readScene } from './scene/read-scene.js';
import type { ReadingContext, ScreenReading } from './verdict.js';
import { wordingOf } from './wording.js';

/** Reads a screen, and says what may be pressed. Throws `ReaderError`. */
export async function readScreen(
  frame: Frame,
  reader: LineReader,
  context: ReadingContext,
): Promise<ScreenReading> {
  const { scene, lines } = await readScene(frame, reader);
  const decision = decide(scene, context);
  // A chooser's numbers are its buttons'.
  const title = decision.screen === 'chooser' ? undefined : findLevelNumber(lines, frame);
  return { ...decision, gameLevel: title?.level, words: lines.map(({ text }) => text) };
}

/** What the whole button at a point says, and the wording around it that is not accounted for. */
export async function conditionsOn(
  frame: Frame,
  reader: LineReader,
  point: ScreenPoint,
): Promise<{ label?: string; wording: string; wordingBoxes: ScreenBox[] }> {
  const { scene } = await readScene(frame, reader);
  const own = scene.labels.find(({ box, plate }) => boxContains(plate ?? box, point));
  const button =
    own?.plate ??
    own?.box ??
    grown({ left: point.x, top: point.y, width: 0, height: 0 }, 0.05 * shortSide(frame));
  const context = { afterWin: true };
  return {
    label: own?.text,
    wording: wordingOf(unaccountedFor(button, scene, context).map(({ text }) => text)),
    wordingBoxes: wordingBoxes(button, scene),
  };
}
