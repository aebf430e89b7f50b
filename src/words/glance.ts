import { z } from 'zod';
import { type Frame, type ScreenBox, type Size, smallestOf } from '../device/frame.js';
import { areaOf, scaled } from '../pixels/boxes.js';
import { resample, wholeOf } from '../pixels/resample.js';
import { hasNewWriting, inkOf } from './pixels/ink.js';
import { findStamp, type StampKind, stampOf } from './pixels/stamp.js';
import type { Press } from './verdict.js';

const BUTTON_GRID: Size = { width: 12, height: 4 };
const SCREEN_GRID: Size = { width: 6, height: 10 };
/** A cell whose colour moves by more has changed. */
const CELL_CHANGE = 40;
/** Confetti crosses a cell or two of a button; a new icon fills more. */
const MOST_BUTTON_CHANGES = 3;
/** Scores, stars and banners differ between two showings of a screen; a scrim changes nearly all of it. */
const MOST_SCREEN_CHANGES = 15;

const bytesOf = (text: string): Uint8Array => Buffer.from(text, 'base64');
const textOf = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');

/** In screen widths. */
const boxSchema = z.object({
  left: z.number().min(0),
  top: z.number().min(0),
  width: z.number().positive(),
  height: z.number().positive(),
});
const side = z.int().min(1).max(64);
const stampSchema = z
  .object({ box: boxSchema, width: side, height: side, greys: z.base64() })
  .refine((stamp) => bytesOf(stamp.greys).length === areaOf(stamp));
const coloursSchema = (grid: Size): z.ZodType<string> =>
  z.base64().refine((text) => bytesOf(text).length === 3 * areaOf(grid));

export const glanceSchema = z.object({
  /** Height over width. */
  aspect: z.number().positive(),
  /** Missing for a mark, which is all there is to its button. */
  button: z.object({ box: boxSchema, colours: coloursSchema(BUTTON_GRID) }).optional(),
  writing: stampSchema,
  wording: z.array(stampSchema),
  surroundings: coloursSchema(SCREEN_GRID),
  /** Where it has writing: a 0 or a 1 for each cell. Missing in glances from earlier releases. */
  ink: z.string().optional(),
});

/** What a screen and its button look like, in a few kilobytes of JSON, at any resolution of one shape. */
export type Glance = z.infer<typeof glanceSchema>;
type KeptStamp = Glance['writing'];
type Target = Pick<Press, 'box' | 'labelBox' | 'wordingBoxes'>;

export function glanceOf(frame: Frame, { box, labelBox, wordingBoxes = [] }: Target): Glance {
  const inWidths = ({ left, top, width, height }: ScreenBox): ScreenBox => {
    const short = (pixels: number): number => Number((pixels / frame.width).toFixed(5));
    return { left: short(left), top: short(top), width: short(width), height: short(height) };
  };
  const kept = (at: ScreenBox): KeptStamp => {
    const stamp = stampOf(frame, at);
    return { ...stamp, box: inWidths(at), greys: textOf(stamp.greys) };
  };
  return {
    aspect: frame.height / frame.width,
    ...(labelBox && { button: { box: inWidths(box), colours: textOf(coloursOf(frame, box, BUTTON_GRID)) } }),
    writing: kept(labelBox ?? box),
    wording: wordingBoxes.map(kept),
    ink: inkOf(frame).join(''),
    surroundings: textOf(coloursOf(frame, wholeOf(frame), SCREEN_GRID)),
  };
}

/** Whether this is the same screen with the same button, undimmed. Nothing is read. */
export function matchesGlance(shown: Frame, glance: Glance): boolean {
  const frame = smallestOf(shown);
  if (Math.abs(frame.height / frame.width / glance.aspect - 1) > 0.01) return false;
  if (changes(coloursOf(frame, wholeOf(frame), SCREEN_GRID), glance.surroundings) > MOST_SCREEN_CHANGES)
    return false;
  const find = (stamp: KeptStamp, kind: StampKind): ScreenBox | undefined =>
    findStamp(frame, { ...stamp, greys: bytesOf(stamp.greys) }, scaled(stamp.box, frame.width), kind);
  const writing = find(glance.writing, glance.button ? 'writing' : 'mark');
  if (!writing || !glance.wording.every((stamp) => find(stamp, 'writing'))) return false;
  if (!glance.button) return true;
  // The button pulses with its writing.
  const zoom = writing.width / glance.writing.box.width;
  const { left, top, width, height } = glance.button.box;
  const button = {
    left: writing.left + (left - glance.writing.box.left) * zoom,
    top: writing.top + (top - glance.writing.box.top) * zoom,
    width: width * zoom,
    height: height * zoom,
  };
  return changes(coloursOf(frame, button, BUTTON_GRID), glance.button.colours) <= MOST_BUTTON_CHANGES;
}

/** Whether the screen has gained no line of writing. A glance that did not note its writing can't vouch for that. */
export function saysNoMore(frame: Frame, { ink }: Glance): boolean {
  return ink !== undefined && !hasNewWriting(inkOf(frame), Uint8Array.from(ink, Number));
}

/** Each cell's mean colour, from 256 of its pixels. */
function coloursOf(frame: Frame, box: ScreenBox, grid: Size): Uint8Array {
  const fine = resample(frame, box, { width: grid.width * 4, height: grid.height * 4 });
  return resample(fine, wholeOf(fine), grid).data.filter((_, at) => at % 4 < 3);
}

function changes(now: Uint8Array, kept: string): number {
  const then = bytesOf(kept);
  let count = 0;
  for (let at = 0; at < now.length; at += 3) {
    if ([at, at + 1, at + 2].some((i) => Math.abs(now[i] - then[i]) > CELL_CHANGE)) count++;
  }
  return count;
}
