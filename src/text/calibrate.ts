import { catalogue } from './catalogue.js';

export const calibrateText = catalogue(
  {
    measuring:
      'Calibrating. The bot draws part of the line a few times and clears it again; leave the phone alone.',
    trial: (method: string, paceMs: number, tiles: number, followed: boolean): string =>
      `  ${method}, ${tiles} tiles at ${paceMs} ms: ${followed ? 'followed' : 'not followed'}`,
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
    newGame:
      'This game is new. Run "autoplay" to play a level, then "autoplay teach" to show it the next-level button.',
    nothingSaved: 'Dry run: nothing was touched or saved.',
    'game-needs-name':
      'A board is showing, but of no game that has a profile. Give the game a name: "autoplay calibrate --game NAME".',
    chat: (activity: string): string =>
      `The board is in ${activity}, which is where WeChat shows chats. Open the game itself. If this really is the game, add --activity ${activity}.`,
    'too-small': 'This board is too small to test a stroke on. Open a level with at least three tiles.',
  },
  {
    measuring: '正在校准。程序会画几段线再清除，请不要操作手机。',
    trial: (method, paceMs, tiles, followed) =>
      `  ${method}，${tiles} 格，每格 ${paceMs} 毫秒：${followed ? '跟得上' : '跟不上'}`,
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
    newGame: '这是一个新游戏。请先运行“autoplay”过一关，再用“autoplay teach”教它点“下一关”按钮。',
    nothingSaved: '试运行：没有触摸屏幕，也没有保存。',
    'game-needs-name':
      '看到了棋盘，但它不属于任何已有配置的游戏。请给它起个名字：“autoplay calibrate --game 名称”。',
    chat: (activity) =>
      `棋盘出现在 ${activity}，这是微信的聊天界面。请打开游戏本身。如果这确实是游戏，请加上 --activity ${activity}。`,
    'too-small': '这个棋盘太小，无法测试画线。请打开至少有三格的关卡。',
  },
);
