import type { Hold, Stop } from '../play/events.js';
import { catalogue, type Language, type Wordings, worded } from './catalogue.js';
import { deviceText } from './device.js';
import { ExitCode } from './exit-code.js';
import { holdMessage } from './hold.js';

const REASONS_BY_EXIT_CODE: readonly [ExitCode, readonly (Stop['reason'] | Hold['kind'])[]][] = [
  [ExitCode.done, ['levels', 'until', 'minutes', 'dry-run', 'end-screen']],
  [ExitCode.noAnswer, ['no-board', 'no-level-number', 'no-path']],
  [ExitCode.badInput, ['already-past']],
  // Damaged screenshots are the phone's or the cable's fault.
  [ExitCode.phoneTrouble, ['device', 'touches-ignored', 'corrupt']],
  [ExitCode.interrupted, ['interrupted']],
];

/** For any other reason, the run was stuck. */
export function exitCodeOf(stop: Stop): ExitCode {
  const reason = stop.reason === 'held' ? stop.hold.kind : stop.reason;
  return REASONS_BY_EXIT_CODE.find(([, reasons]) => reasons.includes(reason))?.[0] ?? ExitCode.stuck;
}

/** The shipped screens that a message can be about. A taught one goes by its own name. */
const SCREENS = catalogue(
  { result: 'the result screen', gift: 'the gift pop-up', 'no-more-levels': 'the "no more levels" notice' },
  { result: '过关画面', gift: '礼包弹窗', 'no-more-levels': '“没有更多关卡”的提示' },
);
const screenEn = (name: string): string =>
  new Map(Object.entries(SCREENS.en)).get(name) ?? `the screen "${name}"`;
const screenZh = (name: string): string => new Map(Object.entries(SCREENS.zh)).get(name) ?? `“${name}”画面`;

/** These name the hold that outlasted the run's patience, and are worded as that. */
type Outlasting = Stop['reason'] & Hold['kind'];

const stopText = catalogue<Omit<Wordings<Stop & { maker: string }, 'reason'>, Outlasting>>(
  {
    levels: 'Done.',
    until: 'The last level that was asked for is cleared.',
    'no-level-number':
      "Stopped: the game's level number can't be read, so --until can't know when to stop. Use --levels instead.",
    minutes: 'Time is up.',
    'dry-run': ({ screen }) =>
      screen
        ? `Dry run: the phone shows ${screenEn(screen)}, whose button play would press. Nothing was touched.`
        : 'Dry run: nothing was touched.',
    interrupted: 'Interrupted.',
    'already-past': ({ gameLevel }) =>
      `The game is at level ${gameLevel} already, which is past --until. Nothing was drawn.`,
    'end-screen': ({ screen }) => `Finished at ${screenEn(screen)}.`,
    'no-board': ({ screen }) => `No board: the phone shows ${screenEn(screen)}. Open a level.`,
    'dead-button': ({ screen }) =>
      `Stopped: the button on ${screenEn(screen)} does nothing. Press it by hand. If no touch lands at all, "autoplay doctor" says why.`,
    held: ({ hold }) => `Stopped. ${holdMessage(hold, 'en')}`,
    device: ({ failure, maker }) => deviceText.en.failure(failure, maker),
    'touches-ignored': ({ maker }) => deviceText.en.touchesIgnored(maker),
  },
  {
    levels: '已完成。',
    until: '已通过指定的关卡。',
    'no-level-number': '已停止：读不到游戏的关卡号，--until 无法判断何时停止。请改用 --levels。',
    minutes: '时间到了。',
    'dry-run': ({ screen }) =>
      screen
        ? `试运行：当前是${screenZh(screen)}，正式运行时会点击它的按钮。没有触摸屏幕。`
        : '试运行：没有触摸屏幕。',
    interrupted: '已中断。',
    'already-past': ({ gameLevel }) => `游戏已经到了第 ${gameLevel} 关，超过了 --until。没有画线。`,
    'end-screen': ({ screen }) => `出现了${screenZh(screen)}，运行结束。`,
    'no-board': ({ screen }) => `没有棋盘：当前是${screenZh(screen)}。请打开一个关卡。`,
    'dead-button': ({ screen }) =>
      `已停止：${screenZh(screen)}上的按钮点了没有反应。请手动点一下。如果所有触摸都无效，可运行“autoplay doctor”查看原因。`,
    held: ({ hold }) => `已停止。${holdMessage(hold, 'zh')}`,
    device: ({ failure, maker }) => deviceText.zh.failure(failure, maker),
    'touches-ignored': ({ maker }) => deviceText.zh.touchesIgnored(maker),
  },
);

export function stopMessage(stop: Stop, maker: string, language: Language): string {
  const { reason } = stop;
  if (reason === 'same-board' || reason === 'stuck-board' || reason === 'stuck-line')
    return worded(stopText[language].held, { hold: { kind: reason } });
  return worded(stopText[language][reason], { ...stop, maker });
}
