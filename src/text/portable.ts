import { catalogue } from './catalogue.js';

/** Set by the launcher of the Windows zip, which looks for adb there. */
const folder = process.env.AUTOPLAY_FOLDER;

/** One more way to get adb, for those who have the zip. Empty for the others. */
export const adbBesideLauncher = catalogue(
  folder
    ? ` Or download Platform-Tools from https://developer.android.com/tools/releases/platform-tools and unzip it in ${folder}.`
    : '',
  folder
    ? `也可以从 https://developer.android.google.cn/tools/releases/platform-tools 下载 Platform-Tools，解压到 ${folder} 里。`
    : '',
);
