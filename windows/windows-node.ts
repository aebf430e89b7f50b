import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import which from 'which';

const NODE_MAJOR = 22;
const HOW_TO_GET = `Unpack Node ${NODE_MAJOR}'s win-x64 zip from nodejs.org, and run: npm run build:windows -- --node FOLDER`;
/** In the header of a Windows program. */
const MACHINE_X64 = 0x8664;

export interface WindowsNode {
  readonly program: Buffer;
  readonly licence: Buffer;
}

function isForWindowsX64(program: Buffer): boolean {
  if (program.length < 64 || program.toString('latin1', 0, 2) !== 'MZ') return false;
  const machineAt = program.readUInt32LE(60) + 4;
  return machineAt + 2 <= program.length && program.readUInt16LE(machineAt) === MACHINE_X64;
}

export function nodeInFolder(folder: string, licenceFolder: string = folder): WindowsNode {
  const [program, licence] = [join(folder, 'node.exe'), join(licenceFolder, 'LICENSE')].map((file) => {
    if (!existsSync(file)) throw new Error(`There is no ${file}. ${HOW_TO_GET}`);
    return readFileSync(file);
  });
  if (!isForWindowsX64(program)) throw new Error(`The node.exe in ${folder} is not for x64. ${HOW_TO_GET}`);
  return { program, licence };
}

export function nodeFromCondaForge(folder: string): WindowsNode {
  const micromamba = which.sync('micromamba', { nothrow: true });
  if (!micromamba) throw new Error(`Without micromamba, Node for Windows can't be fetched. ${HOW_TO_GET}`);
  const source = ['--override-channels', '-c', 'conda-forge', '--platform', 'win-64'];
  execFileSync(micromamba, ['create', '-qy', '-p', folder, ...source, '--no-deps', `nodejs=${NODE_MAJOR}`], {
    stdio: 'inherit',
  });
  // The licence stays behind in the unpacked package.
  const records = join(folder, 'conda-meta');
  const [record] = readdirSync(records).filter((name) => name.startsWith('nodejs-'));
  const { extracted_package_dir: unpacked } = JSON.parse(readFileSync(join(records, record), 'utf8'));
  return nodeInFolder(folder, join(unpacked, 'info', 'licenses'));
}
