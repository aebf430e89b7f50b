import { openReport, ReportError } from '../../report/bundle.js';
import { replay } from '../../report/replay.js';
import { ExitCode } from '../../text/exit-code.js';
import { reportText } from '../../text/report.js';
import { stopMessage } from '../../text/stop.js';
import { WordedError } from '../../text/worded-error.js';
import type { Terminal } from '../terminal.js';
import { readUserFile } from '../user-files.js';

export async function replayReport(file: string, terminal: Terminal): Promise<ExitCode> {
  const report = await openReport(readUserFile(file)).catch((error: unknown) => {
    if (!(error instanceof ReportError)) throw error;
    throw new WordedError(
      ExitCode.badInput,
      error.code,
      (language) => `${file}: ${reportText[language].unreadable[error.code]}`,
    );
  });
  const result = replay(report);
  const { steps, frames, divergence, stop } = result;
  const text = reportText[terminal.language];
  terminal.emit({ event: 'replay', ...result });
  if (divergence) {
    terminal.say(
      text.diverged(
        divergence.index,
        JSON.stringify(divergence.recorded),
        JSON.stringify(divergence.replayed),
      ),
    );
    return ExitCode.noAnswer;
  }
  terminal.say(text.replayed(steps, frames));
  if (stop) terminal.say(stopMessage(stop, report.info.phone.maker, terminal.language));
  return ExitCode.done;
}
