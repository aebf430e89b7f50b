import type { Frame, ScreenBox, Size } from '../device/frame.js';
import { clipped, gapAcross, grown, onOneRow, unionOf } from './boxes.js';
import type { TextReader } from './reader.js';
import { plain } from './spelling.js';
import type { TextLine } from './text-line.js';
import { wordLists } from './word-lists.js';

export interface LevelNumber {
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

/** The screen's own title: the largest, where it is not one of a row of friends' levels or of buttons. */
export function findLevelNumber(lines: readonly TextLine[], size: Size): LevelNumber | undefined {
  const sure = lines.filter(({ confidence }) => confidence >= LEAST_CONFIDENCE);
  const titles = joinedOnRows(sure).flatMap(({ text, box }) => {
    const level = levelIn(text);
    // With no word beside it, "3-55" could be a score or a date anywhere but at the top.
    const placed = /\p{L}/u.test(text) || box.top < size.height * TITLE_BAND;
    return level && placed ? [{ level, box }] : [];
  });
  const weight = ({ box }: LevelNumber): number =>
    box.height * (box.top < size.height * TITLE_BAND ? 1.5 : 1);
  const [title] = titles
    .filter(
      (one) =>
        !titles.some(
          ({ level, box }) =>
            level !== one.level && onOneRow(box, one.box) && box.height > 0.7 * one.box.height,
        ),
    )
    .sort((a, b) => weight(b) - weight(a));
  return title && { level: title.level, box: clipped(title.box, size) };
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
  if (knownBox) {
    // Wide enough for one more digit at either end. If the title outgrows that too, it is searched for.
    const [line] = await reader.readLines(frame, [grown(knownBox, knownBox.height * 0.6, 0)]);
    const level = line.confidence >= LEAST_CONFIDENCE ? levelIn(line.text) : undefined;
    if (level) return { level, box: clipped(line.box, frame) };
  }
  const band = { left: 0, top: 0, width: frame.width, height: frame.height * TITLE_BAND };
  return findLevelNumber(await reader.read(frame, band), frame);
}
