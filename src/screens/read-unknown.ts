import type { Frame, ScreenBox } from '../device/frame.js';
import { resample } from '../pixels/resample.js';
import { isWithin, type Press, type ReadingContext, readScreen, type ScreenReading } from '../words/index.js';
import { wordingOf } from '../words/wording.js';
import type { Reader } from './words.js';

/** What came of reading a screen that nothing knew. */
export interface Reading extends Pick<ScreenReading, 'words' | 'advert'> {
  /** Why nothing on it is pressed. */
  readonly doubt?: string;
  /** What would be pressed but for the doubt. */
  readonly guess?: Pick<Press, 'point' | 'why'> & { readonly action: 'next' | 'close' };
  /** What its own words announce: a win, a failure, or that no levels are left. */
  readonly says?: ScreenReading['says'] | 'end';
  /** Its button was on the level too, so the button alone shows no win. */
  readonly permanent?: boolean;
  /** Its button tries a failed connection again. */
  readonly retries?: boolean;
}

/** The last level before its line, and the words on the last one that was read. */
interface LevelSeen {
  readonly frame?: Frame;
  readonly words?: readonly string[];
}

const BUTTON_GRID = { width: 24, height: 8 };
/** Mean difference in a channel. */
const UNCHANGED = 6;

function looksTheSame(a: Frame, b: Frame, box: ScreenBox): boolean {
  if (a.width !== b.width || a.height !== b.height) return false;
  const [one, other] = [a, b].map((frame) => resample(frame, box, BUTTON_GRID).data);
  return one.reduce((sum, value, at) => sum + Math.abs(value - other[at]), 0) < UNCHANGED * one.length;
}

/** Finds what could be pressed on a screen. Whether a win has earned a "next" button is the play loop's to say. */
export async function readUnknown(
  frame: Frame,
  reader: Reader,
  context: ReadingContext,
  level: LevelSeen = {},
): Promise<{ verdict: ScreenReading; reading: Reading }> {
  const isUnchanged = (box: ScreenBox): boolean =>
    level.frame !== undefined && looksTheSame(level.frame, frame, box);
  // A page may shift as its result appears, and a label may join lines that were apart.
  const wasOnLevel = (box: ScreenBox, text: string): boolean =>
    isUnchanged(box) ||
    [[text], text.split(/\s+/)]
      .map(wordingOf)
      .some((wording) => wording !== '' && isWithin(wording, wordingOf(level.words ?? [])));
  const verdict = await readScreen(frame, reader, { ...context, wasOnLevel });
  const { press, words, doubt, screen, advert } = verdict;
  const likeliest = press ?? verdict.guess;
  const guess = likeliest && {
    point: likeliest.point,
    action: likeliest.action === 'next' ? ('next' as const) : ('close' as const),
    why: likeliest.why,
  };
  const permanent = press && isUnchanged(press.box);
  const says = screen === 'finished' ? 'end' : verdict.says;
  const retries = press?.action === 'retry' || undefined;
  return { verdict, reading: { words, doubt, guess, says, advert, permanent, retries } };
}
