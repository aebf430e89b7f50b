import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { reportFiles, zipReport } from '../../report/bundle.js';
import { lastRun, readRunInfo } from '../../report/journal.js';
import { writeAtomically } from '../../store/files.js';
import { VERSION } from '../../store/version.js';
import { ExitCode } from '../../text/exit-code.js';
import { reportText } from '../../text/report.js';
import { WordedError } from '../../text/worded-error.js';
import { examine } from '../doctor/examine.js';
import { findingAsJson } from '../doctor/finding.js';
import type { Flags } from '../flags.js';
import { withServer } from '../phone/connect.js';
import { storeFor } from '../phone/games.js';
import type { Terminal } from '../terminal.js';
import { tabulate } from '../wrap-text.js';
import { replayReport } from './replay.js';

interface ReportFlags extends Flags {
  readonly out?: string;
  readonly replay?: string;
}

/** A folder takes a new name inside it. A file that exists is never replaced. */
function zipPath(out: string = '.'): string {
  const name = `autoplay-report-${new Date().toISOString().replace(/[-:.Z]/g, '')}.zip`;
  if (!existsSync(out)) return resolve(/[\\/]$/.test(out) ? join(out, name) : out);
  if (statSync(out).isDirectory()) return resolve(out, name);
  throw new WordedError(ExitCode.badInput, 'file-exists', (language) => reportText[language].exists(out));
}

export async function report(flags: ReportFlags, terminal: Terminal): Promise<ExitCode> {
  if (flags.replay !== undefined) return replayReport(flags.replay, terminal);
  const file = zipPath(flags.out);
  const { serial } = flags;
  const runFolder = lastRun(storeFor(flags).folders.runs, serial);

  const demo = runFolder !== undefined && readRunInfo(runFolder)?.demo;
  const doctorFlags: Flags = { ...flags, demo, dryRun: true, all: !demo && serial === undefined };
  const secrets = [serial ?? '', process.env.ANDROID_SERIAL ?? ''];
  const checks: object[] = [];
  await withServer(doctorFlags, async (server) => {
    if (!server.isLocal) secrets.push(server.address.host);
    const onSerial = (met: string): void => void secrets.push(met);
    const examination = { flags: doctorFlags, terminal, signal: new AbortController().signal, onSerial };
    for await (const found of examine(server, examination)) checks.push(findingAsJson(found));
  });
  const computer = {
    autoplay: VERSION,
    node: process.version,
    platform: process.platform,
    arch: process.arch,
  };
  const files = await reportFiles(runFolder, { ...computer, checks }, secrets);
  writeAtomically(file, zipReport(files));

  const text = reportText[terminal.language];
  const describe = (name: string): string =>
    text.contents[name.endsWith('.png') ? 'frame' : (name.split('.')[0] as keyof typeof text.contents)];
  terminal.emit({ event: 'report', file, contents: Object.keys(files) });
  if (!runFolder) terminal.warn(text.noRun);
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
