import { looksLikePicture } from '../../image/decode.js';
import type { BoardOrProblem } from '../../puzzle/input/problem.js';
import { parseBoards } from '../../puzzle/parse-boards.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import { solveText } from '../../text/solve.js';
import type { Terminal } from '../terminal.js';
import { type Answer, answerTyped, EXIT_CODES } from './answer.js';
import { askBoard } from './ask-board.js';
import { readFormat, readNumberedBoard, readTimeoutMs, type SolveFlags } from './flags.js';
import { expandWildcards, MEGABYTE, readInput, STANDARD_INPUT, speaksWithin } from './inputs.js';
import { type OutFile, planOutFiles } from './out-files.js';
import { answerToJson, printAnswer } from './print-answer.js';
import { reason, usageError } from './wording.js';

/** The `source` of a board that was given by flags or at the prompts. */
const BY_NUMBERS = 'numbers';

/** Forty times the largest board with its cells separated, or 150,000 levels of the game. */
const MAX_TEXT_MB = 8;

/** Without `-`, a pipe may only be one that a parent process left open and will never write to. */
const UNNAMED_PIPE_WAIT_MS = 2000;

interface LabelledAnswer {
  readonly source: string;
  readonly label: string;
  readonly answer: Answer;
}

async function* answerSource(source: string, timeoutMs: number, out?: OutFile): AsyncGenerator<Answer> {
  const bytes = await readInput(source);
  if (!(bytes instanceof Uint8Array)) {
    yield { status: 'invalid', reason: bytes };
  } else if (looksLikePicture(bytes)) {
    const { answerPicture } = await import('./picture.js');
    yield await answerPicture(bytes, timeoutMs, out);
  } else if (bytes.length > MAX_TEXT_MB * MEGABYTE) {
    yield { status: 'invalid', reason: reason('too-large', (text) => text.textTooLarge(MAX_TEXT_MB)) };
  } else {
    for (const parsed of parseBoards(bytes)) {
      yield { ...answerTyped(parsed, timeoutMs), line: parsed.line, title: parsed.title };
    }
  }
}

async function sourcesOf(files: readonly string[]): Promise<string[]> {
  if (files.length > 0) return files.flatMap(expandWildcards);
  if (await speaksWithin(process.stdin, UNNAMED_PIPE_WAIT_MS)) return [STANDARD_INPUT];
  process.stdin.destroy();
  throw usageError('no-input', (text) => text.noInput);
}

async function boardByNumbers(
  files: readonly string[],
  flags: SolveFlags,
  terminal: Terminal,
): Promise<BoardOrProblem | undefined> {
  if (files.length === 0) {
    const numbered = readNumberedBoard(flags);
    if (numbered || !process.stdin.isTTY) return numbered;
    return { board: await askBoard(terminal, process.stdin, process.stderr) };
  }
  if ((flags.rows ?? flags.cols ?? flags.start ?? flags.holes) === undefined) return undefined;
  throw usageError('files-and-numbers', (text) => text.filesAndNumbers);
}

async function* answerAll(
  files: readonly string[],
  flags: SolveFlags,
  terminal: Terminal,
): AsyncGenerator<LabelledAnswer> {
  const timeoutMs = readTimeoutMs(flags);
  const numbered = await boardByNumbers(files, flags, terminal);
  if (numbered) {
    yield { source: BY_NUMBERS, label: '', answer: answerTyped(numbered, timeoutMs) };
    return;
  }
  const sources = await sourcesOf(files);
  const outFiles = flags.out === undefined ? [] : planOutFiles(flags.out, sources);
  for (const [index, source] of sources.entries()) {
    const name = source === STANDARD_INPUT ? solveText[terminal.language].standardInput : source;
    for await (const answer of answerSource(source, timeoutMs, outFiles[index])) {
      yield { source, label: answer.line ? `${name}:${answer.line}` : name, answer };
    }
  }
}

export async function runSolve(
  files: readonly string[],
  flags: SolveFlags,
  terminal: Terminal,
): Promise<ExitCode> {
  const format = readFormat(flags);
  let exitCode: ExitCode = ExitCode.done;
  let printed = 0;
  let outUsed = false;
  for await (const { source, label, answer } of answerAll(files, flags, terminal)) {
    if (terminal.json) terminal.emit(answerToJson(source, answer));
    else {
      if (printed++ > 0) terminal.say('');
      printAnswer(label, answer, format, terminal);
    }
    if (answer.outFailure) terminal.warn(answer.outFailure.inLanguage(terminal.language));
    outUsed ||= answer.lattice !== undefined;
    exitCode = worstExitCode([exitCode, answer.outFailure ? ExitCode.badInput : EXIT_CODES[answer.status]]);
  }
  if (flags.out !== undefined && !outUsed) terminal.warn(solveText[terminal.language].outUnused);
  return exitCode;
}
