import { decodeText } from './input/decode-text.js';
import type { BoardOrProblem } from './input/problem.js';
import { readRows } from './input/read-rows.js';
import { splitLines, type TextLine } from './input/text-line.js';
import { findTitles } from './input/titles.js';

export type ParsedBoard = BoardOrProblem & {
  /** The line of the first row, from 1. Absent when the problem is with the input as a whole. */
  readonly line?: number;
  readonly title?: string;
};

function splitParagraphs(lines: readonly TextLine[]): TextLine[][] {
  const paragraphs: TextLine[][] = [[]];
  for (const line of lines) {
    if (line.cells === '') paragraphs.push([]);
    else paragraphs[paragraphs.length - 1].push(line);
  }
  return paragraphs.filter((paragraph) => paragraph.length > 0);
}

/** Every board in a text, in order. A bad one does not hide the others, and the list is never empty. */
export function parseBoards(input: string | Uint8Array): ParsedBoard[] {
  const text = typeof input === 'string' ? input : decodeText(input);
  if (text === undefined) return [{ problem: { code: 'not-text' } }];
  const paragraphs = splitParagraphs(splitLines(text));
  if (paragraphs.length === 0) return [{ problem: { code: 'empty' } }];
  const boards: ParsedBoard[] = [];
  let title: string | undefined;
  let rows: TextLine[] = [];
  const endBoard = (): void => {
    if (rows.length === 0) return;
    boards.push({ ...readRows(rows), line: rows[0].number, ...(title && { title }) });
    rows = [];
    title = undefined;
  };
  for (const paragraph of paragraphs) {
    const titles = findTitles(paragraph);
    paragraph.forEach((line, index) => {
      if (titles[index]) {
        endBoard();
        if (/[\p{L}\d]/u.test(line.text)) title = line.original.trim();
      } else rows.push(line);
    });
    endBoard();
  }
  return boards.length > 0 ? boards : [{ problem: { code: 'no-rows' } }];
}
