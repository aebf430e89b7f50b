import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, it } from 'vitest';
import { findAdb, usualFolders } from '../../src/adb/find-adb.js';
import { scratchFolder } from '../support/cli.js';

function adbIn(...folder: string[]) {
  const file = join(
    mkdirSync(join(scratchFolder(), ...folder), { recursive: true }),
    ...folder.slice(1),
    'adb',
  );
  writeFileSync(file, '', { mode: 0o755 });
  return file;
}

it('finds adb on the PATH before the SDK, and only where it is told to', () => {
  const [onPath, inSdk, given] = [adbIn('我的 工具'), adbIn('sdk', 'platform-tools'), adbIn('my tools')];
  const sdk = { ANDROID_SDK_ROOT: join(inSdk, '../..') };
  const env = { ...sdk, PATH: ['nowhere', `"${join(onPath, '..')}"`].join(delimiter) };
  expect([findAdb(undefined, env), findAdb(undefined, sdk), findAdb('adb', env)]).toEqual([
    onPath,
    inSdk,
    onPath,
  ]);
  expect([given, join(given, '..'), `${given}-not`].map((path) => findAdb(path, env))).toEqual([
    given,
    given,
    undefined,
  ]);
});

it.each([
  ['win32', { LOCALAPPDATA: 'D:\\明' }, 'D:\\明\\Android\\Sdk\\platform-tools'],
  ['darwin', {}, '/home/Library/Android/sdk/platform-tools'],
  ['linux', {}, '/home/Android/Sdk/platform-tools'],
] as const)("looks first in Android Studio's folder on %s", (platform, env, folder) => {
  expect(usualFolders({ platform, env, home: '/home' })[0]).toBe(folder);
});

it.each([
  'Netease/MuMu Player 12/shell/adb.exe',
  'Netease/MuMu/nx_main/adb.exe',
  'leidian/LDPlayer9/adb.exe',
  'Nox/bin/nox_adb.exe',
  'BlueStacks_nxt/HD-Adb.exe',
  'Microvirt/MEmu/adb.exe',
])('finds %s on Windows, where no other is installed', (program) => {
  const env = { ProgramFiles: scratchFolder() };
  const file = join(env.ProgramFiles, program);
  mkdirSync(join(file, '..'), { recursive: true });
  writeFileSync(file, '');
  const onPath = adbIn('tools');
  expect(findAdb(undefined, env, 'win32')).toBe(file);
  expect(findAdb(undefined, { ...env, PATH: join(onPath, '..') }, 'win32')).toBe(onPath);
});
