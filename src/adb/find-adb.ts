import { homedir } from 'node:os';
import { delimiter, resolve } from 'node:path';
import which from 'which';
import { findEmulatorAdb, installRoots } from './emulator-adb.js';

export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
}

/** Where Android Studio, the package managers and an unpacked download put adb. */
export function usualFolders({ platform, env, home }: Computer): string[] {
  if (platform === 'win32') {
    const local = env.LOCALAPPDATA ?? `${home}\\AppData\\Local`;
    return [
      `${local}\\Android\\Sdk\\platform-tools`,
      `${local}\\Microsoft\\WinGet\\Links`,
      `${local}\\Microsoft\\WinGet\\Packages\\Google.PlatformTools_Microsoft.Winget.Source_8wekyb3d8bbwe\\platform-tools`,
      `${home}\\scoop\\shims`,
      `${env.ProgramData ?? 'C:\\ProgramData'}\\chocolatey\\bin`,
      'C:\\platform-tools',
      `${home}\\Downloads\\platform-tools`,
      `${home}\\Downloads\\platform-tools-latest-windows\\platform-tools`,
    ];
  }
  const studio = platform === 'darwin' ? 'Library/Android/sdk' : 'Android/Sdk';
  const homebrew = platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [];
  return [`${home}/${studio}/platform-tools`, ...homebrew, `${home}/Downloads/platform-tools`];
}

/** A given path may name the program or its folder. */
export function findAdb(
  given?: string,
  env: NodeJS.ProcessEnv = process.env,
  platform: NodeJS.Platform = process.platform,
): string | undefined {
  const search = (program: string, folders: readonly string[]): string | undefined =>
    which.sync(program, { path: folders.join(delimiter), nothrow: true }) ?? undefined;
  const onPath = env.PATH ? [env.PATH] : [];
  if (given) return search(resolve(given), []) ?? search('adb', [resolve(given)]) ?? search(given, onPath);
  const inSdk = [env.ANDROID_HOME, env.ANDROID_SDK_ROOT].flatMap((sdk) =>
    sdk ? [resolve(sdk, 'platform-tools')] : [],
  );
  const installed = search('adb', [...onPath, ...inSdk, ...usualFolders({ platform, env, home: homedir() })]);
  return installed ?? (platform === 'win32' ? findEmulatorAdb(installRoots(env)) : undefined);
}
