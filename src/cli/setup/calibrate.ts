import { Bot } from '../../bot/bot.js';
import { checkGameName } from '../../bot/calibrate/measure.js';
import { type Calibration, calibrateFromPicture } from '../../bot/calibrate/save.js';
import { Host } from '../../bot/connect/host.js';
import { activityLabel } from '../../device/device.js';
import type { ScreenBox, Size } from '../../device/frame.js';
import { calibrateText } from '../../text/calibrate.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import type { Flags } from '../arguments/flags.js';
import { interruptSignal } from '../interrupt.js';
import { printError } from '../printing/print-error.js';
import { printEvent } from '../printing/print-event.js';
import type { Terminal } from '../printing/terminal.js';
import { askingToAllow } from '../printing/waiting.js';
import { tabulate } from '../printing/wrap-text.js';
import { readUserPicture } from '../user-files.js';

const sizeOf = ({ width, height }: Size): string => `${width}x${height}`;

function print(terminal: Terminal, found: Calibration): ExitCode {
  const { touchSize, restart, captureMs, touch, paceMs, files, newActivity } = found;
  const text = calibrateText[terminal.language];
  const { labels } = text;
  const box = (area: ScreenBox): string => text.box(sizeOf(area), area.left, area.top);
  const rows = [
    [labels.game, found.title],
    [labels.resolution, found.resolution],
    [labels.touchSize, touchSize && sizeOf(touchSize)],
    [labels.boardArea, box(found.boardArea)],
    [labels.restart, restart ? box(restart) : text.noRestart],
    [
      labels.capture,
      Object.entries(captureMs ?? {})
        .map(([method, ms]) => text.captureTime(method, ms ?? undefined))
        .join(', '),
    ],
    [labels.touch, touch && text.pace(touch, paceMs ?? 0)],
    [labels.saved, files?.join('\n')],
    [labels.picture, found.picture],
  ].filter((row): row is string[] => Boolean(row[1]));
  terminal.emit(found);
  // Unwrapped, so that a path can be copied.
  terminal.say(tabulate(rows, Number.POSITIVE_INFINITY));
  if (!files) terminal.say(text.nothingSaved);
  else if (found.isNew) terminal.say(text.newGame);
  else if (newActivity) terminal.say(text.accepted(activityLabel(newActivity)));
  return ExitCode.done;
}

export async function calibrate(
  flags: Flags & { readonly from?: string },
  terminal: Terminal,
): Promise<ExitCode> {
  const host = new Host(flags);
  checkGameName(host);
  if (flags.from !== undefined)
    return print(terminal, await calibrateFromPicture(host, await readUserPicture(flags.from), flags.dryRun));

  const signal = interruptSignal();
  const codes: ExitCode[] = [];
  const phones = await host.phones();
  // One at a time, since timings taken side by side would disturb each other.
  for (const listed of phones) {
    try {
      const bot = await Bot.connect(host, listed, askingToAllow(terminal, signal));
      bot.on('event', (event) => printEvent(terminal, bot, event));
      codes.push(print(terminal, await bot.calibrate({ ...flags, signal })));
    } catch (error) {
      if (signal.aborted) throw error;
      codes.push(printError(terminal, error, phones.length > 1 ? listed.serial : undefined));
    }
  }
  return worstExitCode(codes);
}
