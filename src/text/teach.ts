import { catalogue } from './catalogue.js';

export const teachText = catalogue(
  {
    opening: (url: string): string =>
      `Open this page in a browser, and click the button to teach:\n${url}\nPress Done there, or Ctrl-C here, to finish.`,
    usingLast: (why: string): string => `${why}\nShowing the screen that stopped the last run instead.`,
    needsBoth: 'To teach without a browser, give both --at X,Y and --action next, close, restart or stop.',
    problems: {
      'no-last-stop':
        'The last run did not stop at a screen of the game, so none is saved. Open the screen on the phone and run "autoplay teach".',
      outside: 'That point is outside the picture. Give it in the pixels of the screenshot.',
      'no-button': 'Nothing with an outline is there. Choose a point on the button itself.',
      forbidden: 'That place is never touched in this game. Choose another button.',
    },
    firesOnLevel:
      'This rule also matches a level screen, where it would get in the way of play. Choose another button.',
    forceHint: 'Add --force to save it all the same.',
    saved: (name: string, game: string, file: string): string => `Saved "${name}" for ${game} in ${file}`,
    deleted: (name: string): string => `Deleted "${name}".`,
    noSuchRule: (name: string): string =>
      `No taught rule is named "${name}". "autoplay teach --list" names them.`,
    noRules: 'Nothing has been taught yet.',
    actions: { next: 'Next level', close: 'Close', restart: 'Restart', stop: 'Stop here' },
    page: {
      title: 'Teach autoplay a screen',
      screen: "The phone's screen",
      fromPhone: 'Take a new screenshot',
      fromLast: 'Screen that stopped the last run',
      clickStep: '1. Click the button in the picture',
      clickHint: 'Nothing is pressed on the phone.',
      matched:
        'The bot looks for the shape in the green frame, with the plain colours of the blue squares around it, and taps the dot.',
      actionStep: '2. Say what it does',
      game: 'Game',
      name: 'Name (optional)',
      save: 'Save',
      saveAnyway: 'Save anyway',
      savedNote: 'Saved. The next run will know this screen.',
      rules: 'Taught rules',
      delete: 'Delete',
      done: 'Done',
      closed: 'autoplay teach has ended. You can close this page.',
    },
  },
  {
    opening: (url) =>
      `请在浏览器里打开下面的网址，然后点击要教的按钮：\n${url}\n完成后点页面上的“完成”，或在这里按 Ctrl-C。`,
    usingLast: (why) => `${why}\n改为显示上次运行停下时的画面。`,
    needsBoth: '不用浏览器时，需要同时给出 --at X,Y 和 --action（next、close、restart 或 stop）。',
    problems: {
      'no-last-stop':
        '上次运行没有停在游戏画面上，所以没有保存的画面。请在手机上打开那个画面，再运行“autoplay teach”。',
      outside: '这个点在图片之外。请使用截图上的像素坐标。',
      'no-button': '那里没有轮廓分明的东西。请点在按钮上。',
      forbidden: '这个位置在该游戏中禁止触摸。请换一个按钮。',
    },
    firesOnLevel: '这条规则也会匹配关卡画面，会妨碍正常游戏。请换一个按钮。',
    forceHint: '仍要保存请加上 --force。',
    saved: (name, game, file) => `已为 ${game} 保存规则“${name}”：${file}`,
    deleted: (name) => `已删除“${name}”。`,
    noSuchRule: (name) => `没有名为“${name}”的规则。可用“autoplay teach --list”查看。`,
    noRules: '还没有教过任何画面。',
    actions: { next: '下一关', close: '关闭', restart: '重玩', stop: '到此停止' },
    page: {
      title: '教 autoplay 认识新画面',
      screen: '手机画面',
      fromPhone: '重新截图',
      fromLast: '上次运行停下时的画面',
      clickStep: '1. 在图上点击那个按钮',
      clickHint: '手机上不会真的被点击。',
      matched: '程序会寻找绿框里的形状和周围蓝色方块的底色，找到后点击圆点处。',
      actionStep: '2. 选择它的作用',
      game: '游戏',
      name: '名称（可不填）',
      save: '保存',
      saveAnyway: '仍然保存',
      savedNote: '已保存。下次运行就能认识这个画面。',
      rules: '已教的规则',
      delete: '删除',
      done: '完成',
      closed: 'autoplay teach 已结束，可以关闭此页面。',
    },
  },
);
