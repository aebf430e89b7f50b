import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Host } from '../bot/connect/host.js';
import { gatherReport } from '../bot/history/report.js';
import { zipReport } from '../report/bundle.js';
import { RUN_FILE } from '../report/entries.js';
import { openReport, openReportFolder, ReportError } from '../report/open-report.js';
import { replay } from '../report/replay.js';
import { writeAtomically } from '../store/files.js';
import { ExitCode } from '../text/exit-code.js';
import { findingAsJson } from '../text/json.js';
import { seconds } from '../text/play.js';
import { reportText } from '../text/report.js';
import { stopMessage } from '../text/stop.js';
import { badInput } from '../text/worded-error.js';
import type { Flags } from './arguments/flags.js';
import type { Terminal } from './printing/terminal.js';
import { tabulate } from './printing/wrap-text.js';
import { readUserFile } from './user-files.js';

interface ReportFlags extends Flags {
  readonly out?: string;
  readonly replay?: string;
}

/** How a run ended is what a reader wants first. JSON has every step. */
const STEPS_SHOWN = 12;

/** A folder takes a new name inside it. A file that exists is never replaced. */
function zipPath(out: string = '.'): string {
  const name = `autoplay-report-${new Date().toISOString().replace(/[-:.Z]/g, '')}.zip`;
  if (!existsSync(out)) return resolve(/[\\/]$/.test(out) ? join(out, name) : out);
  if (statSync(out).isDirectory()) return resolve(out, name);
  throw badInput('file-exists', (language) => reportText[language].exists(out));
}

export async function report(flags: ReportFlags, terminal: Terminal): Promise<ExitCode> {
  if (flags.replay !== undefined) return replayReport(flags.replay, terminal);
  const file = zipPath(flags.out);
  const damaged: string[] = [];
  const files = await gatherReport(new Host(flags), findingAsJson, (part) => damaged.push(part));
  writeAtomically(file, zipReport(files));

  const text = reportText[terminal.language];
  const describe = (name: string): string =>
    text.contents[name.endsWith('.png') ? 'frame' : (name.split('.')[0] as keyof typeof text.contents)];
  terminal.emit({ event: 'report', file, contents: Object.keys(files), damaged });
  for (const part of damaged) terminal.warn(text.leftOut(part));
  if (!files[RUN_FILE] && damaged.length === 0) terminal.warn(text.noRun);
  terminal.say(text.written(file));
  const rows = Object.entries(files).map(([name, bytes]) => [
    `  ${name}`,
    `${Math.ceil(bytes.length / 1000)} kB`,
    describe(name),
  ]);
  terminal.say(tabulate(rows, terminal.columns));
  terminal.say(text.lookFirst);
  return ExitCode.done;
}

async function replayReport(file: string, terminal: Terminal): Promise<ExitCode> {
  const isFolder = existsSync(file) && statSync(file).isDirectory();
  const report = await (isFolder ? openReportFolder(file) : openReport(readUserFile(file))).catch(
    (error: unknown) => {
      if (!(error instanceof ReportError)) throw error;
      throw badInput(error.code, (language) => `${file}: ${reportText[language].unreadable[error.code]}`);
    },
  );
  const result = replay(report);
  const { steps, frames, checked, comparable, damaged, history, divergence, stop } = result;
  const text = reportText[terminal.language];
  terminal.emit({ event: 'replay', ...result });
  const rows = history
    .filter(({ seenNow }, at) => seenNow || at >= steps - STEPS_SHOWN)
    .map(({ index, atMs, saw, did, seenNow }) => [`${index}`, seconds(atMs), saw, did, seenNow ?? '']);
  terminal.say(tabulate([text.headings, ...rows], terminal.columns));
  terminal.say(text.replayed(steps, frames));
  if (divergence) {
    const { index, recorded, replayed } = divergence;
    terminal.say(text.diverged(index, JSON.stringify(recorded), JSON.stringify(replayed)));
    return ExitCode.noAnswer;
  }
  if (damaged) terminal.warn(text.partlyChecked(checked));
  else terminal.say(comparable ? text.asRecorded : text.notComparable);
  if (stop) terminal.say(stopMessage(stop, report.info.phone.maker, terminal.language));
  return damaged ? ExitCode.badInput : ExitCode.done;
}
