import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  readonly home: string;
}

/** Where Android Studio, the package managers and an unpacked download put adb. */
function usualFolders({ platform, env, home }: Computer): string[] {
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
    ];
  }
  const studio = platform === 'darwin' ? 'Library/Android/sdk' : 'Android/Sdk';
  const homebrew = platform === 'darwin' ? ['/opt/homebrew/bin', '/usr/local/bin'] : [];
  return [`${home}/${studio}/platform-tools`, ...homebrew, `${home}/Downloads/platform-tools`];
}

/** The files that could be adb, best first. A given path may name the program or its folder. */
export function adbCandidates(computer: Computer, given?: string): string[] {
  const { platform, env } = computer;
  const path = platform === 'win32' ? win32 : posix;
  const program = platform === 'win32' ? 'adb.exe' : 'adb';
  const onPath = (env.PATH ?? env.Path ?? '')
    .split(path.delimiter)
    .filter(Boolean)
    .map((folder) => folder.replace(/^"|"$/g, ''));
  if (given) {
    const isBareName = path.basename(given) === given;
    const byName = isBareName
      ? onPath.map((folder) => path.join(folder, given === 'adb' ? program : given))
      : [];
    return [path.resolve(given), path.resolve(given, program), ...byName];
  }
  const inSdk = [env.ANDROID_HOME, env.ANDROID_SDK_ROOT].flatMap((sdk) =>
    sdk ? [path.join(sdk, 'platform-tools')] : [],
  );
  return [...onPath, ...inSdk, ...usualFolders(computer)].map((folder) => path.join(folder, program));
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

export function findAdb(given?: string): string | undefined {
  return adbCandidates({ platform: process.platform, env: process.env, home: homedir() }, given).find(isFile);
}
