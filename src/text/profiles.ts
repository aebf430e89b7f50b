import { catalogue } from './catalogue.js';

export const profilesText = catalogue(
  {
    headings: ['Name', 'Game', 'Taught screens', 'Calibrated at'],
    folder: (folder: string): string => `Your files are in ${folder}`,
    reset: (files: string): string =>
      `Reset. Your files for this game were set aside as .bak, and its paces forgotten:\n${files}`,
    nothingToReset: 'Nothing was calibrated or taught for this game.',
  },
  {
    headings: ['名称', '游戏', '已教的画面', '已校准的分辨率'],
    folder: (folder) => `你的文件保存在 ${folder}`,
    reset: (files) => `已重置。这个游戏的文件已改名为 .bak 保留，画线速度已清除：\n${files}`,
    nothingToReset: '这个游戏还没有校准过，也没有教过。',
  },
);
