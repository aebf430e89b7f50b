import { catalogue } from './catalogue.js';

export const profilesText = catalogue(
  {
    headings: ['Name', 'Game', 'Taught screens', 'Calibrated at'],
    folder: (folder: string): string => `Your files are in ${folder}`,
    reset: 'Reset. The paces of this game are forgotten.',
    setAside: (backups: string): string =>
      `Your files were set aside. To take one back, end its name at .json or .png again:\n${backups}`,
    nothingToReset: 'Nothing was calibrated or taught for this game.',
  },
  {
    headings: ['名称', '游戏', '已教的画面', '已校准的分辨率'],
    folder: (folder) => `你的文件保存在 ${folder}`,
    reset: '已重置，这个游戏的画线速度已清除。',
    setAside: (backups) =>
      `你的文件已改名保留。如需恢复，把文件名改回以 .json 或 .png 结尾即可：\n${backups}`,
    nothingToReset: '这个游戏还没有校准过，也没有教过。',
  },
);
