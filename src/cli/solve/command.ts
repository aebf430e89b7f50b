import { Command } from 'commander';
import type { ExitCode } from '../../text/exit-code.js';
import { solveHelp } from '../../text/solve-help.js';
import type { Terminal } from '../terminal.js';
import type { SolveFlags } from './flags.js';

const EXAMPLES = `
  autoplay solve screenshot.png --out solved.png
  autoplay solve boards.txt --format arrows
  autoplay solve --rows 8 --cols 6 --holes 2,7,10,26,29 --start 37`;

/** A repeated flag adds to the list, so that no cell is dropped unseen. */
function appendCells(cells: string, earlier: string | undefined): string {
  return earlier === undefined ? cells : `${earlier},${cells}`;
}

export function solveCommand(terminal: Terminal, finish: (code: ExitCode) => void): Command {
  const help = solveHelp[terminal.language];
  return new Command('solve')
    .description(help.description)
    .argument('[files...]', help.files)
    .option('--rows <n>', help.rows)
    .option('--cols <n>', help.cols)
    .option('--start <cell>', help.start, appendCells)
    .option('--holes <cells>', help.holes, appendCells)
    .option('--format <name>', help.format)
    .option('--out <file>', help.out)
    .option('--timeout <seconds>', help.timeout)
    .addHelpText('after', help.examples + EXAMPLES)
    .action(async (files: string[], flags: SolveFlags) => {
      const { runSolve } = await import('./run.js');
      finish(await runSolve(files, flags, terminal));
    });
}
