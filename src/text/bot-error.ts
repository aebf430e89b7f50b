import type { Problem } from '../bot/bot-error.js';
import { catalogue, type Wordings } from './catalogue.js';
import { holdMessage } from './hold.js';
import { solveText } from './solve.js';
import { noPathText } from './solve-no-path.js';
import { stopMessage } from './stop.js';
import { teachText } from './teach.js';
import { visionText } from './vision.js';

const FORCE_HINT = catalogue('Add --force to save it all the same.', '仍要保存请加上 --force。');

export const botErrorText = catalogue<Wordings<Problem, 'code'>>(
  {
    'bad-option': ({ detail }) => `An option is wrong (${detail}). docs/library.md lists the options.`,
    'bad-activity': ({ detail }) =>
      `"${detail}" is no activity. Write it as package/class, the way "autoplay doctor" shows it.`,
    'bad-game-name': ({ detail }) =>
      `"${detail}" can't name a game. Use up to 40 letters, digits, "-" and "_".`,
    'bad-server': ({ variable, value }) =>
      `${variable} is "${value}", which names no adb server. Set it to a port or to tcp:HOST:PORT, or pass -H and -P.`,
    'unknown-game': ({ name, known }) =>
      name === undefined
        ? `Say which game with --game. The games are: ${known.join(', ')}.`
        : `No game is named "${name}". The games are: ${known.join(', ')}. Another game needs no name: leave --game out.`,
    closed: 'This phone has been closed. Connect to it again.',
    'no-board': ({ refusal }) => visionText.en.refusal(refusal),
    held: ({ hold }) => holdMessage(hold, 'en'),
    stopped: ({ stop, maker = '' }) => stopMessage(stop, maker, 'en'),
    chat: ({ detail }) =>
      `The board is in ${detail}, which is where WeChat shows chats. Open the game itself. If this really is the game, add --activity ${detail}.`,
    'game-needs-name':
      'A board is showing, but of no game that has a profile. Give the game a name: "autoplay calibrate --game NAME".',
    'too-small': 'This board is too small to test a stroke on. Open a level with at least three tiles.',
    'bad-board': ({ fault }) =>
      ({
        symbols: 'Write a board with # for a tile, . for a hole, S for the start and E for a fixed end.',
        ragged: 'The rows of the board differ in length. Fill them up with . for holes.',
        size: 'A board needs at least two tiles, and at most 30 rows and 30 columns.',
        'no-start':
          'The board has no start. Mark one with S, or say that the line may begin on any tile (--any-start).',
        ends: 'A board has at most one start and one end.',
        numbers: 'Each number needs a tile of its own.',
        walls: 'A wall must stand between two neighbouring cells.',
        corners:
          'Those corners do not fit the rows and columns. Give the centre of the top left cell, then that of the bottom right one.',
      })[fault],
    'board-has-no-path': ({ reason }) =>
      `${solveText.en.noPath(noPathText.en(reason))} Check the board against the picture. Nothing was saved.`,
    'no-such-rule': ({ detail }) =>
      `No taught rule is named "${detail}". "autoplay teach --list" names them.`,
    'forbidden-words': ({ detail }) =>
      `That button says "${detail}". Buttons that spend, share, claim or play an advert are never pressed. Choose another, such as the close mark.`,
    'not-rules': ({ detail }) =>
      ({
        newer: 'This file was exported by a newer autoplay. Update autoplay to import it.',
        cut: 'This file of taught rules is cut short or damaged. Export or copy it again.',
        altered: 'This file of taught rules has been altered, and no longer fits. Export it again.',
      })[detail] ?? 'This is not a file of taught rules. Use one that autoplay exported.',
    'not-restart': ({ detail }) => `${teachText.en.notRestart(detail)} ${FORCE_HINT.en}`,
    'fires-on-level': `${teachText.en.firesOnLevel} ${FORCE_HINT.en}`,
    'no-last-stop':
      'The last run did not stop at a screen of the game, so none is saved. Open the screen on the phone and run "autoplay teach".',
    outside: 'That point is outside the picture. Give it in the pixels of the screenshot.',
    'no-button': 'Nothing with an outline is there. Choose a point on the button itself.',
    forbidden: 'That place is never touched in this game. Choose another button.',
    'screen-changed': 'The screen has changed since. Choose the button again.',
    'no-cells':
      'No board fits those points. On a level with no line drawn, point at one free tile, the start and any one hole, or give the whole board with --board and --corners.',
    'no-such-run': 'That run is no longer kept. Choose a newer one.',
  },
  {
    'bad-option': ({ detail }) => `选项有误（${detail}）。可用的选项见 docs/library.md。`,
    'bad-activity': ({ detail }) =>
      `“${detail}”不是有效的界面名称。请按“autoplay doctor”显示的样子写成 包名/类名。`,
    'bad-game-name': ({ detail }) => `“${detail}”不能作为游戏名称。请使用不超过 40 个文字、数字、“-”或“_”。`,
    'bad-server': ({ variable, value }) =>
      `${variable} 的值“${value}”不是有效的 adb 服务地址。请设为端口号或 tcp:主机:端口，或改用 -H 和 -P。`,
    'unknown-game': ({ name, known }) =>
      name === undefined
        ? `请用 --game 指定游戏。现有的游戏：${known.join(', ')}。`
        : `没有名为“${name}”的游戏。现有的游戏：${known.join(', ')}。玩别的游戏不需要名称，去掉 --game 即可。`,
    closed: '这台手机的连接已关闭。请重新连接。',
    'no-board': ({ refusal }) => visionText.zh.refusal(refusal),
    held: ({ hold }) => holdMessage(hold, 'zh'),
    stopped: ({ stop, maker = '' }) => stopMessage(stop, maker, 'zh'),
    chat: ({ detail }) =>
      `棋盘出现在 ${detail}，这是微信的聊天界面。请打开游戏本身。如果这确实是游戏，请加上 --activity ${detail}。`,
    'game-needs-name':
      '看到了棋盘，但它不属于任何已有配置的游戏。请给它起个名字：“autoplay calibrate --game 名称”。',
    'too-small': '这个棋盘太小，无法测试画线。请打开至少有三格的关卡。',
    'bad-board': ({ fault }) =>
      ({
        symbols: '请用 # 表示方块，. 表示空位，S 表示起点，E 表示固定终点。',
        ragged: '棋盘各行长度不一。请用 . 补齐空位。',
        size: '棋盘至少要有两个方块，最多 30 行、30 列。',
        'no-start': '棋盘没有起点。请用 S 标出，或说明线可以从任意方块开始（--any-start）。',
        ends: '一个棋盘最多只有一个起点和一个终点。',
        numbers: '每个数字都要各占一个方块。',
        walls: '墙必须位于两个相邻的格子之间。',
        corners: '这两个角与行列数对不上。请先给出左上角格子的中心，再给出右下角格子的中心。',
      })[fault],
    'board-has-no-path': ({ reason }) =>
      `${solveText.zh.noPath(noPathText.zh(reason))}请对照图片检查棋盘。没有保存任何内容。`,
    'no-such-rule': ({ detail }) => `没有名为“${detail}”的规则。可用“autoplay teach --list”查看。`,
    'forbidden-words': ({ detail }) =>
      `这个按钮上写着“${detail}”。涉及花费、分享、领取或广告的按钮，程序一律不点。请换一个，比如关闭按钮。`,
    'not-rules': ({ detail }) =>
      ({
        newer: '这个文件是更新版本的 autoplay 导出的。请先升级 autoplay 再导入。',
        cut: '这个规则文件不完整或已损坏。请重新导出或复制一份。',
        altered: '这个规则文件被改动过，已无法使用。请重新导出。',
      })[detail] ?? '这不是规则文件。请使用 autoplay 导出的文件。',
    'not-restart': ({ detail }) => `${teachText.zh.notRestart(detail)} ${FORCE_HINT.zh}`,
    'fires-on-level': `${teachText.zh.firesOnLevel} ${FORCE_HINT.zh}`,
    'no-last-stop':
      '上次运行没有停在游戏画面上，所以没有保存的画面。请在手机上打开那个画面，再运行“autoplay teach”。',
    outside: '这个点在图片之外。请使用截图上的像素坐标。',
    'no-button': '那里没有轮廓分明的东西。请点在按钮上。',
    forbidden: '这个位置在该游戏中禁止触摸。请换一个按钮。',
    'screen-changed': '画面已经变了。请重新选择按钮。',
    'no-cells':
      '按这几个点认不出棋盘。请在还没画线的关卡上，分别指出一个普通方块、起点，以及一个空位（如果有），或用 --board 和 --corners 给出整个棋盘。',
    'no-such-run': '这次运行的记录已经不在了。请选一条较新的。',
  },
);
