import { Host } from '../../bot/connect/host.js';
import { isPairingCode, pairPhone } from '../../bot/connect/pair.js';
import { isAddress } from '../../device/adb-server.js';
import { devicesText } from '../../text/devices.js';
import { ExitCode } from '../../text/exit-code.js';
import { badInput } from '../../text/worded-error.js';
import type { Flags } from '../arguments/flags.js';
import type { Terminal } from '../printing/terminal.js';

export async function pair(flags: Flags, terminal: Terminal, words: readonly string[]): Promise<ExitCode> {
  // A Chinese keyboard types full-width digits, and the phone shows the code with gaps.
  const [address = '', ...digits] = words.map((word) => word.normalize('NFKC').trim());
  const code = digits.join('').replaceAll(' ', '');
  if (!isAddress(address) || !isPairingCode(code))
    throw badInput('usage', (language) => devicesText[language].howToPair);
  const serial = await pairPhone(new Host(flags), address, code);
  const text = devicesText[terminal.language];
  terminal.emit({ event: 'paired', address, serial });
  terminal.say(serial ? text.connected(serial) : text.connectByHand(address.replace(/:\d+$/, '')));
  return ExitCode.done;
}
