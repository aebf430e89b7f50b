import { once } from 'node:events';
import { looksLikePicture } from '../../image/decode.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import { solveText } from '../../text/solve.js';
import type { Terminal } from '../printing/terminal.js';
import { EXIT_CODES, type SolveResult } from './answer.js';
import { askBoard } from './ask-board.js';
import { readFileColumns, readNumbers, readSettings, type SolveFlags, type SolveSettings } from './flags.js';
import { expandWildcards, MEGABYTE, readInput, STANDARD_INPUT, speaksWithin } from './inputs.js';
import { type OutFile, planOutFiles } from './out-files.js';
import { answerToJson, printAnswer } from './print-answer.js';
import { answerNumbers, answerText } from './typed.js';
import { reason, usageError } from './wording.js';

/** The `source` of a board that was given by flags or at the prompts. */
const BY_NUMBERS = 'numbers';

/** Forty times the largest board with its cells separated, or 150,000 levels of the game. */
const MAX_TEXT_MB = 8;

/** Without `-`, a pipe may only be one that a parent process left open and will never write to. */
const UNNAMED_PIPE_WAIT_MS = 2000;

async function* answerSource(
  source: string,
  settings: SolveSettings,
  out?: OutFile,
): AsyncGenerator<SolveResult> {
  const bytes = await readInput(source);
  if (!(bytes instanceof Uint8Array)) {
    yield { status: 'invalid', reason: bytes };
  } else if (looksLikePicture(bytes)) {
    const { answerPicture } = await import('./picture.js');
    yield await answerPicture(bytes, settings, out);
  } else if (bytes.length > MAX_TEXT_MB * MEGABYTE) {
    yield { status: 'invalid', reason: reason('too-large', (text) => text.textTooLarge(MAX_TEXT_MB)) };
  } else yield* answerText(bytes, settings);
}

async function sourcesOf(files: readonly string[]): Promise<string[]> {
  if (files.length > 0) return files.flatMap(expandWildcards);
  if (await speaksWithin(process.stdin, UNNAMED_PIPE_WAIT_MS)) return [STANDARD_INPUT];
  process.stdin.destroy();
  throw usageError('no-input', (text) => text.noInput);
}

/** Every answer with its source, which a board by numbers lacks. */
async function* answerAll(
  files: readonly string[],
  flags: SolveFlags,
  settings: SolveSettings,
  terminal: Terminal,
): AsyncGenerator<{ answer: SolveResult; source?: string }> {
  if (files.length === 0) {
    const { stdin, stderr } = process;
    let numbers = readNumbers(flags, settings.marks, !stdin.isTTY);
    if (stdin.isTTY) numbers ??= await askBoard(terminal, stdin, stderr, settings.marks);
    if (numbers) return yield { answer: answerNumbers(numbers, settings.timeoutMs) };
  }
  const columns = readFileColumns(flags);
  const sources = await sourcesOf(files);
  const outFiles = flags.out === undefined ? [] : planOutFiles(flags.out, sources);
  for (const [index, source] of sources.entries()) {
    for await (const answer of answerSource(source, { ...settings, columns }, outFiles[index]))
      yield { answer, source };
  }
}

export async function runSolve(
  files: readonly string[],
  flags: SolveFlags,
  terminal: Terminal,
): Promise<ExitCode> {
  const settings = readSettings(flags);
  let exitCode: ExitCode = ExitCode.done;
  let printed = 0;
  let outUsed = false;
  for await (const { answer, source } of answerAll(files, flags, settings, terminal)) {
    if (terminal.json) terminal.emit(answerToJson(source ?? BY_NUMBERS, answer));
    else {
      if (printed++ > 0) terminal.say('');
      printAnswer(source, answer, settings, terminal);
    }
    if (answer.outFailure) terminal.warn(answer.outFailure.inLanguage(terminal.language));
    // Answers come faster than a pipe takes them, and would pile up in memory.
    for (const stream of [process.stdout, process.stderr])
      if (stream.writableNeedDrain) await once(stream, 'drain');
    outUsed ||= answer.lattice !== undefined;
    exitCode = worstExitCode([exitCode, answer.outFailure ? ExitCode.badInput : EXIT_CODES[answer.status]]);
  }
  if (flags.out !== undefined && !outUsed) terminal.warn(solveText[terminal.language].outUnused);
  return exitCode;
}
