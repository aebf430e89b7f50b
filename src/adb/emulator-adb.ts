import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

/** The folders of MuMu, LDPlayer, Nox, BlueStacks and MEmu, and of their makers. Most have a version in the name. */
const FOLDER = /^(netease|mumu|ldplayer|leidian|changzhi|nox|bignox|bluestacks|microvirt|memu)/i;

const PROGRAMS = [
  'adb.exe',
  'nx_main/adb.exe',
  'shell/adb.exe',
  'emulator/nemu/vmonitor/bin/adb_server.exe',
  'bin/nox_adb.exe',
  'bin/adb.exe',
  'HD-Adb.exe',
];

/** Several installers offer the drive with the most room. */
export function installRoots(env: NodeJS.ProcessEnv): string[] {
  const onDrives = ['C', 'D', 'E', 'F'].flatMap((drive) =>
    ['', 'Program Files', 'Program Files (x86)'].map((folder) => `${drive}:\\${folder}`),
  );
  return [
    ...new Set([env.ProgramFiles, env['ProgramFiles(x86)'], ...onDrives].flatMap((root) => root ?? [])),
  ];
}

function emulatorFoldersIn(folder: string): string[] {
  try {
    return readdirSync(folder)
      .filter((name) => FOLDER.test(name))
      .map((name) => join(folder, name));
  } catch {
    // A drive that is not there, or a folder that may not be read.
    return [];
  }
}

/** The adb that a Windows emulator brings with it. */
export function findEmulatorAdb(roots: readonly string[]): string | undefined {
  return roots
    .flatMap(emulatorFoldersIn)
    .flatMap((folder) => [folder, ...emulatorFoldersIn(folder)])
    .flatMap((folder) => PROGRAMS.map((program) => join(folder, program)))
    .find((program) => existsSync(program));
}
