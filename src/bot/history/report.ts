import { join } from 'node:path';
import { reportFiles } from '../../report/bundle.js';
import { RUN_FILE } from '../../report/entries.js';
import { damagedRunsAfter, lastRun, readRunInfo } from '../../report/past-runs.js';
import { listFolder } from '../../store/files.js';
import { VERSION } from '../../store/version.js';
import { Host } from '../connect/host.js';
import { diagnose } from '../diagnose/computer.js';
import type { Finding } from '../diagnose/finding.js';

/**
 * The files of a bug report on a run, the last unless one is chosen, by name. It touches nothing.
 * `worded` gives a finding its JSON, and `onDamaged` hears of each file that is left out, wholly or in part.
 */
export async function gatherReport(
  host: Host,
  worded: (finding: Finding) => object,
  onDamaged?: (file: string) => void,
  chosenRun?: string,
): Promise<Record<string, Uint8Array>> {
  const { serial } = host.options;
  const { runs } = host.store.folders;
  // A folder that can't be opened is an error here, and must not pass for one without runs.
  const runFolder = chosenRun ?? (listFolder(runs).length > 0 ? lastRun(runs, serial) : undefined);
  for (const folder of damagedRunsAfter(runs, runFolder)) onDamaged?.(join(folder, RUN_FILE));
  const demo = host.options.demo || (runFolder !== undefined && readRunInfo(runFolder)?.demo);
  const examined = new Host({ ...host.options, demo, all: !demo && serial === undefined });
  const server = await examined.server();
  const secrets = [serial, process.env.ANDROID_SERIAL, server.remoteHost].flatMap((secret) => secret ?? []);
  const checks: object[] = [];
  for await (const found of diagnose(examined, { dryRun: true }, ({ facts }) =>
    secrets.push(facts.hardwareSerial),
  )) {
    checks.push(worded(found));
    if (found.check === 'server')
      secrets.push(...(await server.phones().catch(() => [])).map((phone) => phone.serial));
  }
  const { version: node, platform, arch } = process;
  return reportFiles(runFolder, { autoplay: VERSION, node, platform, arch, checks }, secrets, onDamaged);
}
