import { reportFiles } from '../report/bundle.js';
import { lastRun, readRunInfo } from '../report/journal.js';
import { VERSION } from '../store/version.js';
import { diagnose } from './diagnose/computer.js';
import type { Finding } from './diagnose/finding.js';
import { Host } from './host.js';

/** The files of a bug report on a run, by name. It touches nothing. `worded` gives a finding its JSON. */
export async function gatherReport(
  host: Host,
  worded: (finding: Finding) => object,
  runFolder: string | undefined = lastRun(host.store.folders.runs, host.options.serial),
): Promise<Record<string, Uint8Array>> {
  const { serial } = host.options;
  const demo = runFolder !== undefined && readRunInfo(runFolder)?.demo;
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
  return reportFiles(runFolder, { autoplay: VERSION, node, platform, arch, checks }, secrets);
}
