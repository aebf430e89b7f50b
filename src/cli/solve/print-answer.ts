import { boardToData, countTiles } from '../../puzzle/board.js';
import type { Language } from '../../text/catalogue.js';
import { solveText } from '../../text/solve.js';
import { cellCentre } from '../../vision/lattice.js';
import { drawBoard } from '../printing/board-view.js';
import type { Terminal } from '../printing/terminal.js';
import type { SolveResult } from './answer.js';
import type { SolveSettings } from './flags.js';
import { STANDARD_INPUT } from './inputs.js';

function explain({ reason, hint }: SolveResult, language: Language): string | undefined {
  const sentences = [reason, hint].flatMap((part) => part?.inLanguage(language) ?? []);
  return sentences.join(language === 'zh' ? '' : ' ') || undefined;
}

/** The line that `--json` prints. Fields that do not apply are undefined, and so left out. */
export function answerToJson(source: string, answer: SolveResult): object {
  const { status, reason, board, drawn, path, lattice, solveMs, line, title, out } = answer;
  return {
    source,
    status,
    reason: reason && explain(answer, 'en'),
    reasonCode: reason?.code,
    hint: answer.hint?.code,
    ...(board && boardToData(board)),
    drawn,
    path,
    points: lattice && path?.map((cell) => cellCentre(lattice, cell)).map(({ x, y }) => [x, y]),
    solveMs: solveMs && Number(solveMs.toFixed(3)),
    line,
    title,
    out,
  };
}

/** A board that was given by numbers has no `source`. */
export function printAnswer(
  source: string | undefined,
  answer: SolveResult,
  { format, marks }: SolveSettings,
  terminal: Terminal,
): void {
  const { status, board, path, solveMs = 0, line, title, out } = answer;
  const text = solveText[terminal.language];
  const why = explain(answer, terminal.language);
  const file = source === STANDARD_INPUT ? text.standardInput : (source ?? '');
  const name = file + (line ? `:${line}` : '') + (title ? ` (${title})` : '');
  if (status === 'invalid') {
    terminal.warn(name ? `${name}: ${why}` : `${why}`);
    return;
  }
  const headline = board && path ? text.solved(board.rows, board.columns, countTiles(board), solveMs) : why;
  terminal.say(name ? `${terminal.colours.bold(name)}: ${headline}` : `${headline}`);
  if (path && why) terminal.say(why);
  if (board)
    terminal.say(path ? format(board, path, terminal, marks.countFrom ?? 0) : drawBoard(board, [], terminal));
  if (out) terminal.say(text.saved(out));
}
