import { doctorText } from '../../text/doctor.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import type { Flags } from '../flags.js';
import { interruptSignal } from '../interrupt.js';
import { withServer } from '../phone/connect.js';
import { interruptedError } from '../phone/level-errors.js';
import type { Terminal } from '../terminal.js';
import { columnWidths, formatRow } from '../wrap-text.js';
import { examine } from './examine.js';
import { findingAsJson } from './finding.js';

export function doctor(flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const signal = interruptSignal();
  const { language, colours } = terminal;
  const text = doctorText[language];
  const widths = columnWidths([Object.values(text.status), Object.values(text.checks)]);
  const paint = { ok: colours.green, warn: colours.yellow, fail: colours.red, skip: colours.dim };
  return withServer(flags, async (server) => {
    const codes: ExitCode[] = [];
    for await (const found of examine(server, { flags, terminal, signal })) {
      if (signal.aborted) break;
      const { status, check } = found;
      terminal.emit(findingAsJson(found));
      terminal.say(
        formatRow(
          [paint[status](text.status[status]), text.checks[check], found.say(language)],
          widths,
          terminal.columns,
        ),
      );
      codes.push(found.exitCode);
    }
    if (signal.aborted) throw interruptedError();
    const exitCode = worstExitCode(codes);
    if (exitCode === ExitCode.done) terminal.say(`\n${text.allWell}`);
    return exitCode;
  });
}
