import type { DeviceErrorCode } from '../device/device-error.js';
import type { Hold, Stop } from '../play/events.js';
import { catalogue } from './catalogue.js';
import { install, launcherFolder } from './device.js';

type Some<Key extends string> = Partial<Record<Key, string>>;

/** What the window says where the command would name a flag. The rest is worded as in the terminal. */
export const statusText = catalogue(
  {
    opening: (url: string): string =>
      `The window is at ${url}\nOpen that address in a browser if it has not appeared. Keep this terminal open while playing; Ctrl-C quits.`,
    paused: 'Paused. Nothing is touched until you resume.',
    openALevel: 'No level is showing. Open one on the phone, or let the bot find its way from here.',
    unfinished: 'Still running, or closed abruptly.',
    waitsForPhone: 'Play goes on by itself when it is back, for as long as this window is open.',
    endedWhileLost: 'The run ended while the phone was out of reach.',
    tooHard: 'No answer was found in time. Check the board for a wrong tile.',
    badAddress: (typed: string): string =>
      `"${typed}" is not an address. Type it as the phone or emulator shows it, such as 192.168.1.20:5555.`,
    badCode: (typed: string): string =>
      `"${typed}" is not a pairing code. Type the six digits that the phone shows, or leave it empty.`,
    nobodyThere: (address: string): string =>
      `Nothing answers at ${address}. Check that the emulator is running, or that the phone is on the same Wi-Fi. The first time, a phone also needs its pairing code.`,
    stoppedWhileHeld: 'It gave up waiting. ',
    deadButton: 'A button did nothing when it was pressed. Press it by hand, or teach this screen again.',
    alreadyPast: (level: number): string => `The game is at level ${level} already, which is past the goal.`,
    unknownApp: (app: string): string => `A board is showing in ${app}, an app that is not known as a game.`,
    holds: {
      'other-app': 'Another app is in front. Open the game on the phone, such as 一笔画完 in WeChat.',
      'unknown-screen': 'The bot does not know this screen.',
      black: 'The screen is black. Wake the phone, and close any app that forbids screenshots.',
      corrupt: 'The screenshots arrive damaged. Try another cable or USB port.',
      'stuck-line':
        "The line on this board could not be cleared. Restart the level by hand, or teach the game's restart button.",
      'stuck-board':
        'The game keeps losing the line on this board. Close other apps on the phone, restart the level and try again.',
    } as Some<Hold['kind']>,
    stops: {
      levels: 'The goal is reached.',
      until: 'The goal is reached.',
      interrupted: 'Stopped on request.',
      'no-level-number':
        "The game's level number can't be read. Choose a number of levels or a time as the goal.",
    } as Some<Stop['reason']>,
    failures: {
      'no-adb': `adb is the small program from Google that talks to phones. Download Platform-Tools, which holds it, and unzip that in ${launcherFolder ?? 'your Downloads folder.'}\nOr run "${install}" in a terminal.\nThis page notices by itself.`,
      unauthorized:
        'Unlock the phone and tap Allow when it asks about USB debugging. If it does not ask, plug it in again.',
      'phone-not-found': 'The phone is not connected. Check its cable.',
      offline: 'The phone does not answer. Plug it in again, or turn USB debugging off and on.',
      'link-lost': 'The connection to the phone broke. Check its cable, or try another USB port.',
      'no-phone': 'No phone is connected. Plug one in, or choose a screenshot.',
    } as Some<DeviceErrorCode>,
    ruleNames: { next: 'Result', close: 'Pop-up', restart: 'Restart button', stop: 'Last screen' },
    noLastStop: 'The last run did not stop at a screen of the game, so none is saved.',
  },
  {
    opening: (url) =>
      `窗口地址：${url}\n如果没有自动弹出，请在浏览器里打开这个地址。运行期间请不要关闭这个终端；按 Ctrl-C 退出。`,
    paused: '已暂停。点“继续”之前不会触摸屏幕。',
    openALevel: '现在不是关卡画面。可以在手机上打开一个关卡，也可以让程序从这里自己试试。',
    unfinished: '仍在运行，或被强行关闭了。',
    waitsForPhone: '只要这个窗口开着，手机一连上就会自动继续。',
    endedWhileLost: '当时连不上手机，这次运行就结束了。',
    tooHard: '没能及时找到解法。请检查棋盘上有没有点错的格子。',
    badAddress: (typed) => `“${typed}”不是有效的地址。请照手机或模拟器上显示的填写，例如 192.168.1.20:5555。`,
    badCode: (typed) => `“${typed}”不是配对码。请填写手机上显示的六位数字，或者留空。`,
    nobodyThere: (address) =>
      `${address} 没有回应。请确认模拟器已经启动，或手机连着同一个 Wi-Fi。手机第一次连接时还要填配对码。`,
    stoppedWhileHeld: '等待超时。',
    deadButton: '有个按钮点了没有反应。请手动点一下，或重新教一次这个画面。',
    alreadyPast: (level) => `游戏已经到了第 ${level} 关，超过了目标。`,
    unknownApp: (app) => `在 ${app} 里看到了棋盘，但它不是已知的游戏。`,
    holds: {
      'other-app': '手机上现在是别的应用。请打开游戏，比如微信里的《一笔画完》。',
      'unknown-screen': '程序不认识这个画面。',
      black: '屏幕是全黑的。请点亮手机，并关闭禁止截屏的应用。',
      corrupt: '收到的截图已损坏。请换一根数据线或换一个 USB 口。',
      'stuck-line': '没能清除这一关已画的线。请手动重玩本关，或教程序认识“重玩”按钮。',
      'stuck-board': '游戏在这一关总是跟不上画线。请关掉手机上的其他应用，重玩本关后再试。',
    },
    stops: {
      levels: '目标已完成。',
      until: '目标已完成。',
      interrupted: '已手动停止。',
      'no-level-number': '读不到游戏的关卡号。请把目标改成关数或时间。',
    },
    failures: {
      'no-adb': `adb 是谷歌提供的连接手机的小工具。请下载包含它的 Platform-Tools，解压到${launcherFolder ? ` ${launcherFolder} 里` : '“下载”文件夹'}。\n也可以在终端里运行“${install}”。\n装好后本页会自动继续。`,
      unauthorized: '请解锁手机，在“允许 USB 调试吗”的提示里点“允许”。没有提示就重新插一次数据线。',
      'phone-not-found': '手机没有连接。请检查数据线。',
      offline: '手机没有响应。请重新插一次数据线，或把 USB 调试关掉再打开。',
      'link-lost': '与手机的连接断开了。请检查数据线，或换一个 USB 口。',
      'no-phone': '没有连接手机。请连接手机，或选择一张截图。',
    },
    ruleNames: { next: '过关画面', close: '弹窗', restart: '重玩按钮', stop: '结束画面' },
    noLastStop: '上次运行没有停在游戏画面上，所以没有保存的画面。',
  },
);
