import { Alerter } from '../../alerts/alerter.js';
import { Bot } from '../../bot/bot.js';
import { Host } from '../../bot/connect/host.js';
import { settleUnknownApp } from '../../bot/play/unknown-apps.js';
import { RunStanding } from '../../bot/window/run-standing.js';
import { activityLabel } from '../../device/device.js';
import type { Settings } from '../../store/settings.js';
import { alertText } from '../../text/alerts.js';
import type { Language } from '../../text/catalogue.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import { explain } from '../../text/explain.js';
import { playText } from '../../text/play.js';
import { exitCodeOf } from '../../text/stop.js';
import type { Flags } from '../arguments/flags.js';
import { settingsFor } from '../arguments/settings.js';
import { interruptSignal } from '../interrupt.js';
import { printError } from '../printing/print-error.js';
import { printEvent } from '../printing/print-event.js';
import { printable, type Terminal } from '../printing/terminal.js';
import { askingToAllow } from '../printing/waiting.js';
import { askYesOrNo } from './ask.js';
import { phoneTerminals } from './phone-terminals.js';
import { showProgress } from './progress-bar.js';

export async function play(flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const host = new Host(flags);
  // A wrong game or a broken profile is told before a missing phone.
  host.games();
  const { language } = terminal;
  const file = settingsFor(host, flags);
  const settings = (): Settings & { language: Language } => ({ language, ...file.read() });
  const { dim } = settings();
  if (file.trouble)
    terminal.warn(alertText[language].settingsUnread(explain(file.trouble).inLanguage(language)));
  const signal = interruptSignal();
  const phones = await host.phones();
  const terminals = phoneTerminals(
    terminal,
    phones.map(({ serial }) => serial),
  );
  const view = { dryRun: flags.dryRun, showBoards: flags.dryRun || flags.boards };
  const runs = phones.map(async (listed, index): Promise<ExitCode> => {
    try {
      const bot = await Bot.connect(host, listed, askingToAllow(terminals[index], signal));
      if (!flags.dryRun)
        new Alerter(bot, host.clock, {
          settings,
          onSent: (failure) => failure && terminals[index].warn(alertText[language].failure(failure)),
          onCall: () => terminal.live && process.stdout.write('\u0007'),
        });
      showProgress(bot, new RunStanding(flags, host.clock), terminals[index]);
      for await (const event of bot.play({ ...flags, dim, signal })) {
        printEvent(terminals[index], bot, event, view);
        if (event.event === 'summary') return exitCodeOf(event);
        if (event.event === 'paused' && event.hold.kind === 'board-in-other-app' && phones.length === 1) {
          const { activity } = event.hold;
          const question = printable(playText[language].isItTheGame(activityLabel(activity)));
          bot.patient = true;
          await settleUnknownApp(host, activity, () => askYesOrNo(question, signal));
          bot.patient = false;
        }
      }
      return ExitCode.done;
    } catch (error) {
      return printError(terminals[index], error);
    }
  });
  return worstExitCode(await Promise.all(runs));
}
