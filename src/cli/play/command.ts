import { type ExitCode, worstExitCode } from '../../text/exit-code.js';
import { printFailure } from '../failure.js';
import type { Flags } from '../flags.js';
import { interruptSignal } from '../interrupt.js';
import { phonesFor, withServer } from '../phone/connect.js';
import { gamesFor, storeFor } from '../phone/games.js';
import type { Terminal } from '../terminal.js';
import { PhoneTerminals } from './phone-terminals.js';
import { playPhone } from './play-phone.js';

export function play(flags: Flags, terminal: Terminal): Promise<ExitCode> {
  const store = storeFor(flags);
  const games = gamesFor(store, flags);
  const signal = interruptSignal();
  return withServer(flags, async (server) => {
    const phones = await phonesFor(server, flags);
    const terminals = new PhoneTerminals(
      terminal,
      phones.map(({ serial }) => serial),
    );
    const codes = await Promise.all(
      phones.map((listed) => {
        const own = terminals.of(listed.serial);
        const job = {
          server,
          listed,
          flags,
          store,
          games,
          signal,
          terminal: own,
          showBoards: phones.length === 1 || !!flags.dryRun,
        };
        return playPhone(job).catch((error: unknown) => printFailure(own, error));
      }),
    );
    return worstExitCode(codes);
  });
}
