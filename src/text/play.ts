import type { BotEvent } from '../bot/events.js';
import { catalogue, type Language, type Wordings, worded } from './catalogue.js';
import { deviceText } from './device.js';
import { holdMessage } from './hold.js';

export const seconds = (ms: number): string => (ms / 1000).toFixed(2);

export const warningText = catalogue(
  {
    app: 'Warning: this phone does not say which app is in front, so only the picture guards each touch.',
    screen: 'Warning: this phone does not say whether its screen is on.',
    reader:
      'Warning: text recognition could not be loaded, so only known screens are passed. Run "npm install" again to mend it.',
    stream: 'Warning: the stream does not work on this phone. Playing on with screenshots.',
    lock: 'Warning: this phone does not say whether it is locked.',
    calibration:
      'The calibration no longer fits this phone and game. Playing on; run "autoplay calibrate" again.',
  },
  {
    app: '注意：无法获知这台手机当前是哪个应用，每次触摸只能依据画面判断。',
    screen: '注意：无法获知这台手机屏幕是否点亮。',
    reader: '注意：文字识别无法加载，只能通过已知的画面。重新运行“npm install”可以修复。',
    stream: '注意：画面流在这台手机上不可用，改用截图继续。',
    lock: '注意：无法获知这台手机是否已锁屏。',
    calibration: '校准结果与当前的手机或游戏不再相符。程序会继续运行；请重新运行“autoplay calibrate”。',
  },
);

const eventText = catalogue<Partial<Wordings<BotEvent, 'event'>>>(
  {
    start: ({ maker, model, android }) => `${`${maker} ${model}`.trim()}, Android ${android}`,
    game: ({ game, title, calibrated }) =>
      `Playing ${title ?? game}${calibrated ? `\nUsing the calibration: ${calibrated.touch}, ${calibrated.paceMs} ms a tile.` : ''}`,
    level: ({ level, gameLevel = level, board, path, solveMs, strokeMs, totalMs }) =>
      `Level ${gameLevel}  ${board[0].length}×${board.length}, ${path.length} tiles  solve ${solveMs.toFixed(1)} ms  stroke ${seconds(strokeMs)} s  total ${seconds(totalMs)} s`,
    paused: ({ hold }) => `Paused, touching nothing. ${holdMessage(hold, 'en')}`,
    resumed: 'The game is back.',
    disconnected: 'The phone is out of reach. Waiting for it to come back.',
    reconnected: 'The phone is back.',
    missed: ({ drawn, tiles, paceMs }) =>
      `The game followed ${drawn} of ${tiles} tiles. Going on at ${paceMs} ms a tile.`,
    'cut-short': ({ cause }) =>
      ({
        covered: 'Something came over the board in mid-stroke. Going on at the same pace.',
        rotated: 'The screen turned in mid-stroke. Going on at the same pace.',
        link: 'The connection broke in mid-stroke. Going on at the same pace.',
        'broken-off':
          'The stroke was broken off, as by a finger on the screen or a hiccup of the game. Going on at the same pace.',
      })[cause],
    'led-away': ({ screen }) =>
      `Pressing "${screen}" led out of the game. It will not be pressed again, unless "autoplay teach --delete" lifts that ban.`,
    'touch-method': ({ method, failure }) =>
      `That touch method did not work${failure ? ` (${deviceText.en.methodFailure(failure)})` : ''}. Trying ${method}.`,
    warning: ({ about }) => warningText.en[about],
    calibrating:
      'Calibrating. The bot draws part of the line a few times and clears it again; leave the phone alone.',
    trial: ({ method, paceMs, tiles, followed }) =>
      `  ${method}, ${tiles} tiles at ${paceMs} ms: ${followed ? 'followed' : 'not followed'}`,
    'no-ledger': ({ file }) =>
      `${file} cannot be written, so no setting is changed on the phone and its screen may go dark. Free some space, or choose another folder with --config-dir.`,
    'left-changed': ({ settings }) =>
      settings
        ? `The phone would not take back these settings: ${settings.join(', ')}. Check auto-rotate by hand. On OPPO and realme, "Disable permission monitoring" in Developer options allows it.`
        : 'The phone was out of reach at the end. It should put its settings back by itself; the next run sees to any that it has not.',
  },
  {
    start: ({ maker, model, android }) => `${`${maker} ${model}`.trim()}，安卓 ${android}`,
    game: ({ game, title, calibrated }) =>
      `正在玩《${title ?? game}》${calibrated ? `\n使用校准结果：${calibrated.touch}，每格 ${calibrated.paceMs} 毫秒。` : ''}`,
    level: ({ level, gameLevel = level, board, path, solveMs, strokeMs, totalMs }) =>
      `第 ${gameLevel} 关  ${board[0].length}×${board.length}，${path.length} 格  求解 ${solveMs.toFixed(1)} 毫秒  画线 ${seconds(strokeMs)} 秒  共 ${seconds(totalMs)} 秒`,
    paused: ({ hold }) => `已暂停，不会触摸屏幕。${holdMessage(hold, 'zh')}`,
    resumed: '已回到游戏。',
    disconnected: '连不上手机了，正在等待重新连接。',
    reconnected: '手机已重新连接。',
    missed: ({ drawn, tiles, paceMs }) =>
      `${tiles} 格中游戏只跟上了 ${drawn} 格。接下来每格 ${paceMs} 毫秒。`,
    'cut-short': ({ cause }) =>
      ({
        covered: '画线时有东西挡住了棋盘。按原速度继续。',
        rotated: '画线时屏幕旋转了。按原速度继续。',
        link: '画线时连接断开了。按原速度继续。',
        'broken-off': '画线被打断了，可能是有手指碰到屏幕，或游戏卡了一下。按原速度继续。',
      })[cause],
    'led-away': ({ screen }) =>
      `点击“${screen}”后离开了游戏，以后不会再点它，除非用“autoplay teach --delete”解除。`,
    'touch-method': ({ method, failure }) =>
      `刚才的触摸方式无效${failure ? `（${deviceText.zh.methodFailure(failure)}）` : ''}，改用 ${method}。`,
    warning: ({ about }) => warningText.zh[about],
    calibrating: '正在校准。程序会画几段线再清除，请不要操作手机。',
    trial: ({ method, paceMs, tiles, followed }) =>
      `  ${method}，${tiles} 格，每格 ${paceMs} 毫秒：${followed ? '跟得上' : '跟不上'}`,
    'no-ledger': ({ file }) =>
      `无法写入 ${file}，所以不会修改手机的任何设置，屏幕可能会自动熄灭。请腾出磁盘空间，或用 --config-dir 另选文件夹。`,
    'left-changed': ({ settings }) =>
      settings
        ? `手机不允许恢复这些设置：${settings.join(', ')}。请手动检查“自动旋转”。OPPO、真我手机可在开发者选项里打开“禁止权限监控”。`
        : '结束时连不上手机。手机应当会自行恢复设置；没有恢复的，下次运行会自动恢复。',
  },
);

/** Empty for an event that is only for programs. */
export const eventMessage = (event: BotEvent, language: Language): string =>
  worded(eventText[language][event.event] ?? '', event);

export const playText = catalogue(
  {
    isItTheGame: (activity: string): string => `Is ${activity} a game that the bot should play? [y/n] `,
    tapping: 'Tapping tile by tile, which is much slower than one stroke.',
    timeLeft: (total: number): string =>
      `about ${total < 100 ? `${total} s` : `${Math.round(total / 60)} min`} left`,
    screenshot: (file: string): string => `The screen is saved as ${file}. "autoplay teach --last" opens it.`,
    noJournal: (why: string): string =>
      `This run could not be recorded for "autoplay report". ${why}\nAllow writing there and free some space, or choose another folder with --config-dir.`,
    summary: (levels: number, total: string, each?: string): string =>
      `${levels} ${levels === 1 ? 'level' : 'levels'} cleared in ${total} s${each ? `, ${each} s a level` : ''}.`,
  },
  {
    isItTheGame: (activity) => `${activity} 是要自动玩的游戏吗？[y/n] `,
    tapping: '正在逐格点击，这比一笔连画慢很多。',
    timeLeft: (total) => `大约还要 ${total < 100 ? `${total} 秒` : `${Math.round(total / 60)} 分钟`}`,
    screenshot: (file) => `画面已保存为 ${file}。可用“autoplay teach --last”打开。`,
    noJournal: (why) =>
      `这次运行无法记录，“autoplay report”里不会有它。${why}\n请开放那里的写入权限并腾出空间，或用 --config-dir 另选文件夹。`,
    summary: (levels, total, each) =>
      `共通过 ${levels} 关，用时 ${total} 秒${each ? `，平均每关 ${each} 秒` : ''}。`,
  },
);
