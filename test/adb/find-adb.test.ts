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
