import { boxContains, type Frame, type ScreenPoint } from '../../device/frame.js';
import { grown } from '../../pixels/boxes.js';
import { DesignScale } from '../../profiles/design-view.js';
import { type Button, wordsBoxOf } from '../../profiles/match-screen.js';
import type { Words } from '../../screens/words.js';
import { isForbidden } from '../../words/index.js';

/** Design pixels: how far around a click writing is searched for, and how near it must come to be the button's. */
const CAPTION = { search: 220, near: 55 };

/** A cross or an arrow reads as a letter one time and as nothing the next, so it counts as no words. */
const isWording = (text: string): boolean => (text.match(/\p{L}/gu) ?? []).length >= 2;

/** What the button itself says, read just as play reads it before a press. */
export async function labelOf(words: Words, frame: Frame, button: Button): Promise<string | undefined> {
  const label = await words.ask((reader) => reader.readLabel(frame, wordsBoxOf(button)));
  return label && (isWording(label) || isForbidden(label)) ? label : undefined;
}

/** The lines on and right beside a level's button, where its name and its price stand. */
export async function captionsAt(words: Words, frame: Frame, point: ScreenPoint): Promise<string[]> {
  const { scale } = new DesignScale(frame);
  const spot = { left: Math.round(point.x), top: Math.round(point.y), width: 0, height: 0 };
  const lines = await words.ask((reader) =>
    reader.read(frame, grown(spot, Math.round(CAPTION.search * scale))),
  );
  return (lines ?? [])
    .filter(
      ({ box, text }) =>
        boxContains(grown(box, CAPTION.near * scale), point) && (isWording(text) || /\d/.test(text)),
    )
    .map(({ text }) => text);
}
