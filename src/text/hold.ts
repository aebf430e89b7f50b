import { activityLabel } from '../device/device.js';
import type { Hold } from '../play/events.js';
import type { Refusal } from '../vision/reading.js';
import { catalogue, type Language, type Wordings, worded } from './catalogue.js';
import { readingText } from './reading.js';
import { visionText } from './vision.js';

const unknownText = catalogue(
  {
    dead: (screen: string): string =>
      `That button ("${screen}") did nothing. Press the right one by hand, or show it to the bot with "autoplay teach".`,
    covered:
      'Something covers the board. Move it away, or show the bot how to close it with "autoplay teach".',
    refused: (why: string): string =>
      `The board can't be read. ${why} To show the bot the board, run "autoplay teach".`,
    unknown: 'This screen is unknown. Open a level, or show the bot what to tap with "autoplay teach".',
  },
  {
    dead: (screen) =>
      `那个按钮（“${screen}”）点了没有反应。请手动点正确的按钮，或用“autoplay teach”教给程序。`,
    covered: '有东西挡住了棋盘。请把它移开，或用“autoplay teach”教程序怎么关闭它。',
    refused: (why) => `无法识别这个棋盘。${why}也可以用“autoplay teach”指给程序看。`,
    unknown: '不认识当前画面。请打开一个关卡，或用“autoplay teach”教程序该点哪里。',
  },
);

/** With these the reader has seen a board. Its other refusals it also gives for result screens and pop-ups. */
const OF_A_BOARD: readonly Refusal['code'][] = [
  'no-start',
  'several-starts',
  'too-faint',
  'cropped',
  'no-path',
  'several-boards',
  'unclear-tiles',
  'unclear-number',
  'unclear-wall',
];

/** The reader's reason, if the hold is for a board that it refused. */
export function refusedBoard(hold: Hold, language: Language): string | undefined {
  const refusal = hold.kind === 'unknown-screen' ? hold.refusal : undefined;
  return refusal && OF_A_BOARD.includes(refusal.code) ? visionText[language].refusal(refusal) : undefined;
}

function unknownScreen(hold: Hold & { kind: 'unknown-screen' }, language: Language): string {
  const { screen, refusal, words, doubt } = hold;
  const text = unknownText[language];
  const why = refusedBoard(hold, language);
  const headline = screen
    ? text.dead(screen)
    : why
      ? text.refused(why)
      : text[refusal?.code === 'covered' ? 'covered' : 'unknown'];
  return words ? `${headline}\n${readingText[language]({ words, doubt })}` : headline;
}

const holdText = catalogue<Wordings<Hold, 'kind'>>(
  {
    requested: 'Waiting to be resumed.',
    asleep: 'The screen is off. Wake the phone.',
    locked: 'The phone is locked. Unlock it.',
    shade: 'The notification shade is open. Close it.',
    black:
      'The screenshot is black: the screen is off, the window is protected, or it is the wrong display (--display).',
    empty: 'The screenshot is empty, as it is for a protected window. Close that window.',
    corrupt: 'The screenshots arrive corrupt. Try --capture png, or another cable.',
    'not-ready': 'The game is not moving on to anything that can be touched. Open a level by hand.',
    'no-path':
      'No path through this board was found, so it may be misread. Move anything that covers it, or open another level.',
    'other-app': ({ activity }) =>
      `Another app or page is in front (${activityLabel(activity)}). Go back to the game.`,
    'board-in-other-app': ({ activity }) =>
      `A board is showing, but in ${activityLabel(activity)}, which is not known as the game. If it is the game, add --activity ${activityLabel(activity)}.`,
    advert: 'An advert is showing. Play goes on when it ends or offers a way out.',
    'same-board': 'The same board keeps coming back after a win. Open the next level by hand.',
    'stuck-board': 'The game keeps losing the line on this board. Open another level, or try --pace 200.',
    'stuck-line':
      'No way was found to clear the line on this board. Restart the level by hand, or show the bot the restart button with "autoplay teach".',
    hot: 'The phone is hot. Play goes on when it has cooled.',
    'battery-low': 'The battery is low. Play goes on when it has charged.',
    'unknown-screen': (hold) => unknownScreen(hold, 'en'),
  },
  {
    requested: '等待继续。',
    asleep: '屏幕已熄灭。请点亮手机屏幕。',
    locked: '手机已锁定。请解锁。',
    shade: '通知栏拉下来了。请把它收起。',
    black: '截图是全黑的：可能是屏幕熄灭、窗口禁止截屏，或截到了另一块屏幕（见 --display）。',
    empty: '截图是空的，通常是因为当前窗口禁止截屏。请关闭那个窗口。',
    corrupt: '收到的截图已损坏。请试试 --capture png，或换一根数据线。',
    'not-ready': '游戏一直没有进入可以操作的画面。请手动打开一个关卡。',
    'no-path': '这个棋盘找不到解法，可能是识别有误。请移开遮挡棋盘的东西，或换一关。',
    'other-app': ({ activity }) => `当前是别的应用或页面（${activityLabel(activity)}）。请回到游戏。`,
    'board-in-other-app': ({ activity }) =>
      `看到了棋盘，但它所在的界面 ${activityLabel(activity)} 不是已知的游戏界面。如果这就是游戏，请加上 --activity ${activityLabel(activity)}。`,
    advert: '正在播放广告。等它结束或出现关闭按钮后会继续。',
    'same-board': '过关后总是出现同一个棋盘。请手动打开下一关。',
    'stuck-board': '游戏在这个棋盘上总是跟不上画线。请换一关，或试试 --pace 200。',
    'stuck-line': '没有办法清除这个棋盘上的线。请手动重玩这一关，或用“autoplay teach”教程序重玩按钮在哪里。',
    hot: '手机太热了。等它降温后会继续。',
    'battery-low': '手机电量不足。充上一些电后会继续。',
    'unknown-screen': (hold) => unknownScreen(hold, 'zh'),
  },
);

/** Why the game is out of reach, and what to do about it. */
export const holdMessage = (hold: Hold, language: Language): string =>
  worded(holdText[language][hold.kind], hold);
