import type { TextLine } from './text-line.js';

/**
 * Chinese, or two different letters together; people also draw boards in S, X and O. The GBK of a very
 * short title can be valid UTF-8 too, and then arrives as characters below U+0800.
 */
const WORD = /\p{Script=Han}|(?![×a-z])[\u00a1-\u07ff]|(?![sxo]{2})(\p{L})(?!\1)\p{L}/iu;
/** `-----`, a code fence and the like. */
const RULE = /^([-=_*~`])\1{2,}$/;
/** `12`, `#3`, `(4)`, `5.`, `1-15`, `8x6`. */
const NUMBERING = /^[#([]{0,3}\d+(?:[x×*-]\d+)?[.):\]]?$/i;
const ONLY_CELLS = /^[#.01s]+$/i;

/** A spreadsheet's row, such as `NaN,1,0`, in which most fields are cells. */
function isMostlyCells({ text }: TextLine, width: number): boolean {
  const fields = text.trim().split(/ *[\t,;] */);
  return fields.length === width && 2 * fields.filter((field) => /^[#.01s]$/i.test(field)).length > width;
}

/** Whether a line with a word in it could still be a row of `neighbour`'s board, mistyped or annotated. */
function resemblesRow(line: TextLine, neighbour: TextLine | undefined): boolean {
  if (!neighbour || !ONLY_CELLS.test(neighbour.cells)) return false;
  const { cells } = line;
  const width = neighbour.cells.length;
  if (isMostlyCells(line, width)) return true;
  if (width >= 3 && cells.search(/[^#.01S]/) === width) return true;
  const oneSlip = cells.length >= 3 && cells.replace(/[#.01s]/gi, '').length === 1;
  if (oneSlip && Math.abs(cells.length - width) <= 1) return true;
  return cells.length === width && 3 * cells.replace(/[^#.]/g, '').length >= width;
}

/** A number above a board of `#` and `.` that is just as wide: a title, or the first row? */
export function isUnclearTitle([first, ...rest]: readonly TextLine[]): boolean {
  return rest.length > 0 && NUMBERING.test(first.cells) && !rest.some(({ cells }) => /\d/.test(cells));
}

function isNumberTitle(line: TextLine, below: TextLine | undefined): boolean {
  if (!NUMBERING.test(line.cells) || line.cells.length === below?.cells.length) return false;
  // Among rows of 1 and 0, a line such as `10` is more likely a row cut short.
  const notARow = !ONLY_CELLS.test(line.cells);
  return notARow || (below !== undefined && !/\d/.test(below.cells));
}

/** Lines of one length with no row among them: a board in symbols that we do not know. */
function isForeignGrid(paragraph: readonly TextLine[]): boolean {
  const fits = ({ text, cells }: TextLine): boolean =>
    text === cells && cells.length === paragraph[0].cells.length && !ONLY_CELLS.test(cells);
  return paragraph.length > 1 && paragraph.every(fits);
}

/** Which of a paragraph's lines are titles. In doubt a line is a row, so that none is dropped unseen. */
export function findTitles(paragraph: readonly TextLine[]): boolean[] {
  if (isForeignGrid(paragraph)) return paragraph.map(() => false);
  let aboveRows = true;
  return paragraph.map((line, index) => {
    const [above, below] = [paragraph[index - 1], paragraph[index + 1]];
    const worded = WORD.test(line.text) && !resemblesRow(line, above) && !resemblesRow(line, below);
    const rule = RULE.test(line.cells) && (aboveRows || line.cells.length !== above.cells.length || !below);
    aboveRows = worded || rule || (aboveRows && isNumberTitle(line, below));
    return aboveRows;
  });
}
