import type { Frame, ScreenBox, Size } from '../device/frame.js';
import { areaOf, clipped, gapAcross, grown, onOneRow, rightOf, unionOf } from '../pixels/boxes.js';
import type { TextReader } from './reader.js';
import { plain } from './spelling.js';
import type { TextLine } from './text-line.js';
import { wordLists } from './word-lists.js';

interface LevelNumber {
  readonly level: number;
  readonly box: ScreenBox;
}

/** The share of the screen's height, from the top, in which a level's title is looked for. */
const TITLE_BAND = 0.22;
/** A wrong number is worse than none. */
const LEAST_CONFIDENCE = 0.7;

/** The number in a whole title such as 第643关 or "Level 12". Of "3-55" it is the 55. */
export function levelIn(title: string): number | undefined {
  const text = plain(title)
    .replace(/\s*\/\s*\d+/, '')
    .replace(/[^\p{L}\p{N}-]/gu, '');
  for (const pattern of wordLists().flatMap(({ levelTitles }) => levelTitles)) {
    const level = Number(pattern.exec(text)?.[1]);
    if (level > 0) return level;
  }
  return undefined;
}

/** The level that a chooser's button stands for: a bare number, or a title. */
export function buttonLevel(text: string): number | undefined {
  const digits = /^\W*(\d{1,5})\W*$/.exec(text.replace(/\p{L}/gu, 'x'))?.[1];
  return digits === undefined ? levelIn(text) : Number(digits);
}

/** The screen's own title: the largest, where it is not one of a row of friends' levels or of buttons. */
export function findLevelNumber(lines: readonly TextLine[], size: Size): LevelNumber | undefined {
  const sure = lines.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  const joined = joinedOnRows(sure);
  const atTop = (box: ScreenBox): boolean => box.top < size.height * TITLE_BAND;
  const titles = joined.flatMap((line) => {
    const level = levelIn(line.text);
    // With no word beside it, "3-55" could be a score or a date anywhere but at the top.
    const placed = /\p{L}/u.test(line.text) || atTop(line.box);
    const alone = !joined.some((other) => other !== line && disowns(other, line, atTop(line.box)));
    return level && placed && alone ? [{ level, box: line.box }] : [];
  });
  const weight = ({ box }: LevelNumber): number => box.height * (atTop(box) ? 1.5 : 1);
  const [title] = titles.sort((a, b) => weight(b) - weight(a));
  return title && { ...title, box: clipped(title.box, size) };
}

/** Whether a neighbour shows that a line is the end of a sentence, or one of a row of levels. */
function disowns(other: TextLine, { text, box }: TextLine, atTop: boolean): boolean {
  if (!onOneRow(other.box, box) || other.box.height < 0.7 * box.height) return false;
  const leadsIn = other.box.left < box.left && gapAcross(other.box, box) < 0.5 * box.height;
  if (leadsIn && /^\d/.test(text) && /\p{L}$/u.test(other.text)) return true;
  return atTop ? (levelIn(other.text) ?? levelIn(text)) !== levelIn(text) : /\d/.test(other.text);
}

/** A widely spaced title is found in pieces. They are joined where the whole is a title. */
function joinedOnRows(lines: readonly TextLine[]): TextLine[] {
  const joined: TextLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const pieces = [3, 2]
      .map((count) => lines.slice(at, at + count))
      .find((run) => run.length > 1 && isOneTitle(run)) ?? [lines[at]];
    joined.push({ ...pieces[0], text: textOf(pieces), box: unionOf(pieces.map(({ box }) => box)) });
    at += pieces.length;
  }
  return joined;
}

const textOf = (lines: readonly TextLine[]): string => lines.map(({ text }) => text).join(' ');

function isOneTitle(run: readonly TextLine[]): boolean {
  const adjoin = run
    .slice(1)
    .every(({ box }, i) => onOneRow(box, run[i].box) && gapAcross(box, run[i].box) < box.height);
  // Two numbers side by side are not one.
  return adjoin && !/\d \d/.test(textOf(run)) && levelIn(textOf(run)) !== undefined;
}

/** The game's own number for the level on screen. `knownBox`, from an earlier answer, spares the search. */
export async function readLevelNumber(
  frame: Frame,
  reader: Pick<TextReader, 'read' | 'readLines'>,
  knownBox?: ScreenBox,
): Promise<LevelNumber | undefined> {
  if (knownBox && areaOf(clipped(knownBox, frame)) > 0) {
    // Wide enough for one more digit at either end. If the title outgrows that too, it is searched for.
    const area = grown(knownBox, knownBox.height * 0.6, 0);
    const [{ text, box, confidence }] = await reader.readLines(frame, [area]);
    const cutShort =
      (/\d$/.test(text) && rightOf(box) > rightOf(area) - 1) ||
      (/^\d/.test(text) && box.left < area.left + 1);
    const level = confidence >= LEAST_CONFIDENCE && !cutShort ? levelIn(text) : undefined;
    if (level) return { level, box: clipped(box, frame) };
  }
  const band = { left: 0, top: 0, width: frame.width, height: frame.height * TITLE_BAND };
  return findLevelNumber(await reader.read(frame, band), frame);
}
