import { catalogue } from './catalogue.js';

export const calibrateText = catalogue(
  {
    labels: {
      game: 'Game',
      resolution: 'Resolution',
      touchSize: 'Touch space',
      boardArea: 'Board area',
      restart: 'Restart button',
      capture: 'Capture',
      touch: 'Touch',
      saved: 'Saved',
      picture: 'Picture',
    },
    box: (size: string, left: number, top: number): string => `${size} at ${left},${top}`,
    noRestart: 'none known; a wrong line is cleared from the start tile',
    captureTime: (method: string, ms?: number): string =>
      `${method} ${ms === undefined ? 'not usable' : `${ms} ms`}`,
    pace: (method: string, paceMs: number): string => `${method}, ${paceMs} ms a tile`,
    accepted: (activity: string): string => `${activity} now counts as this game.`,
    newGame: 'This game is new. Run "autoplay" to play it.',
    nothingSaved: 'Dry run: nothing was touched or saved.',
  },
  {
    labels: {
      game: '游戏',
      resolution: '分辨率',
      touchSize: '触摸坐标范围',
      boardArea: '棋盘区域',
      restart: '重玩按钮',
      capture: '截图',
      touch: '触摸',
      saved: '已保存',
      picture: '标注图',
    },
    box: (size, left, top) => `${size}，左上角 ${left},${top}`,
    noRestart: '未知；画错时会从起点重新画',
    captureTime: (method, ms) => `${method} ${ms === undefined ? '不可用' : `${ms} 毫秒`}`,
    pace: (method, paceMs) => `${method}，每格 ${paceMs} 毫秒`,
    accepted: (activity) => `以后会把 ${activity} 当作这个游戏。`,
    newGame: '这是一个新游戏。运行“autoplay”即可开始玩。',
    nothingSaved: '试运行：没有触摸屏幕，也没有保存。',
  },
);
