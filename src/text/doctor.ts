import type { Notes } from '../bot/diagnose/finding.js';
import { catalogue } from './catalogue.js';
import { deviceText } from './device.js';
import { warningText } from './play.js';

type NoteWordings = { readonly [Note in keyof Notes]: (...values: Notes[Note]) => string };
const notes = (wordings: NoteWordings): NoteWordings => wordings;

export const doctorText = catalogue(
  {
    status: { ok: 'ok', warn: 'warning', fail: 'FAILED', skip: 'skipped' },
    checks: {
      adb: 'adb',
      server: 'adb server',
      profiles: 'profiles',
      phone: 'phone',
      android: 'Android',
      screen: 'screen',
      app: 'app in front',
      displays: 'displays',
      capture: 'capture',
      board: 'board',
      touch: 'touch',
    },
    notes: notes({
      named: (names) => names,
      unreported: (about) => warningText.en[about],
      adbNotNeeded: () => 'not needed, as a server is running already',
      server: (address, version) => `${address}, protocol ${version}`,
      android: (release, sdk) => `${release} (API ${sdk})`,
      androidUnsupported: (release) =>
        `"${release}" is outside Android 6 to 16. The bot will try all the same.`,
      unlocked: () => 'on and unlocked',
      displays: (ids, used) => `${ids}. Looking at and touching ${used}; the bot follows the game by itself.`,
      captureTime: (method, ms) => `${method}: ${ms} ms`,
      streamWorks: () => 'stream: shows what the screenshots do',
      streamFails: (fault) =>
        `stream: ${{ 'no-start': 'does not start', ended: 'breaks off', differs: 'does not show what the screenshots do' }[fault]}. Play uses screenshots, which are slower.`,
      streamUntried: () => 'stream: could not be tried now',
      captureFailed: (method, why) => `${method}: not usable (${why})`,
      board: (size, tiles, game, frame) =>
        `${size}, ${tiles} tiles, in ${game ?? 'a game that matches no profile'} at ${frame}`,
      touchLands: (method) => `${method} drew one tile and undid it`,
      touchFails: (method, why) =>
        `${method} did nothing${why ? ` (${deviceText.en.methodFailure(why)})` : ''}`,
      lineLeft: (method) => `${method} drew one tile, but could not undo it. Restart the level by hand.`,
      needsFreshLevel: () => 'Open a level with no line drawn on it, and run "autoplay doctor" again.',
      betweenLevels: () => 'the game is between two levels, where play can start',
      notTouching: () => 'not tested without touching the phone',
    }),
    allWell: 'All is well. Run "autoplay" to play.',
  },
  {
    status: { ok: '正常', warn: '注意', fail: '失败', skip: '跳过' },
    checks: {
      adb: 'adb',
      server: 'adb 服务',
      profiles: '游戏配置',
      phone: '手机',
      android: '安卓版本',
      screen: '屏幕',
      app: '当前应用',
      displays: '多块屏幕',
      capture: '截图',
      board: '棋盘',
      touch: '触摸',
    },
    notes: {
      named: (names) => names,
      unreported: (about) => warningText.zh[about],
      adbNotNeeded: () => '不需要，adb 服务已经在运行',
      server: (address, version) => `${address}，协议版本 ${version}`,
      android: (release, sdk) => `${release}（API ${sdk}）`,
      androidUnsupported: (release) => `“${release}”不在安卓 6 到 16 的范围内，程序仍会尝试。`,
      unlocked: () => '已点亮，已解锁',
      displays: (ids, used) => `${ids}。截图和触摸都在 ${used} 上；程序会自动跟随游戏所在的屏幕。`,
      captureTime: (method, ms) => `${method}：${ms} 毫秒`,
      streamWorks: () => '画面流：与截图一致',
      streamFails: (fault) =>
        `画面流：${{ 'no-start': '无法启动', ended: '中途断开', differs: '与截图不一致' }[fault]}。将改用较慢的截图。`,
      streamUntried: () => '画面流：现在无法测试',
      captureFailed: (method, why) => `${method}：不可用（${why}）`,
      board: (size, tiles, game, frame) =>
        `${size}，${tiles} 格，${game ?? '没有对应配置的游戏'}，分辨率 ${frame}`,
      touchLands: (method) => `${method} 成功画了一格并已撤销`,
      touchFails: (method, why) =>
        `${method} 没有效果${why ? `（${deviceText.zh.methodFailure(why)}）` : ''}`,
      lineLeft: (method) => `${method} 成功画了一格，但没能撤销。请手动点“重玩”。`,
      needsFreshLevel: () => '请打开一个还没画线的关卡，再运行一次“autoplay doctor”。',
      betweenLevels: () => '游戏正处在两关之间，可以直接从这里开始',
      notTouching: () => '这次不触摸手机，所以没有测试',
    },
    allWell: '一切正常。运行“autoplay”即可开始。',
  },
);
