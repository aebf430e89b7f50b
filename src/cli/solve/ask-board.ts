import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import type { Board } from '../../puzzle/board.js';
import { boardWithHoles, type Parsed, parseSize, parseStart } from '../../puzzle/input/numbered-board.js';
import { ExitCode } from '../../text/exit-code.js';
import { solveText } from '../../text/solve.js';
import { problemText } from '../../text/solve-problem.js';
import { WordedError } from '../../text/worded-error.js';
import type { Terminal } from '../terminal.js';

const NO_HOLES = /^(none|no|n|-|无|没有)$/i;

/** Asks for size, start and holes, each until its answer is usable. */
export async function askBoard(terminal: Terminal, input: Readable, output: Writable): Promise<Board> {
  const text = solveText[terminal.language];
  const readline = createInterface({ input, output });
  // Unlike `question`, the iterator keeps lines that were pasted ahead of their prompt.
  const lines = readline[Symbol.asyncIterator]();
  let exitCode: ExitCode = ExitCode.badInput;
  readline.on('SIGINT', () => {
    exitCode = ExitCode.interrupted;
    readline.close();
  });

  async function ask<Value>(question: string, parse: (answer: string) => Parsed<Value>): Promise<Value> {
    for (;;) {
      readline.setPrompt(question);
      readline.prompt();
      const line = await lines.next();
      if (line.done) {
        output.write('\n');
        throw new WordedError(exitCode, 'unanswered', (language) => solveText[language].unanswered);
      }
      const parsed = parse(line.value.trim());
      if ('value' in parsed) return parsed.value;
      terminal.warn(problemText[terminal.language](parsed.problem));
    }
  }

  try {
    const size = await ask(text.askSize, parseSize);
    terminal.warn(text.explainCells(size.rows, size.columns));
    const start = await ask(text.askStart, (answer) => parseStart(answer, size));
    return await ask(text.askHoles, (answer) => {
      const typed = boardWithHoles(NO_HOLES.test(answer) ? '' : answer, size, start);
      return 'board' in typed ? { value: typed.board } : typed;
    });
  } finally {
    readline.close();
  }
}
