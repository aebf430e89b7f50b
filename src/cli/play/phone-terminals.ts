import { createLogUpdate } from 'log-update';
import stringWidth from 'string-width';
import { printable, type Terminal } from '../terminal.js';

/**
 * Gives each phone a terminal of its own. With several phones every line names its phone, and on a
 * live terminal each phone's latest line stays in one place, below the warnings.
 */
export function phoneTerminals(terminal: Terminal, serials: readonly string[]): Terminal[] {
  const widest = Math.max(...serials.map((serial) => stringWidth(serial)));
  // Hiding the cursor would take a signal handler, which is the clean-up's to have.
  const logUpdate = createLogUpdate(process.stdout, { showCursor: true });
  const latest = serials.map(() => '');
  const above = (print?: () => void): void => {
    if (terminal.live) logUpdate.clear();
    print?.();
    if (terminal.live) logUpdate(printable(latest.join('\n')));
  };
  return serials.map((serial, index) => {
    const emit = (event: object): void => terminal.emit({ ...event, serial });
    if (serials.length === 1) return { ...terminal, emit };
    const named = (text: string): string => text.replace(/^/gm, () => `[${serial}] `.padEnd(widest + 3));
    const say = (text: string): void => {
      const staysInPlace = terminal.live && !text.includes('\n');
      if (staysInPlace) latest[index] = named(text);
      above(staysInPlace ? undefined : () => terminal.say(named(text)));
    };
    return { ...terminal, emit, say, warn: (text) => above(() => terminal.warn(named(text))) };
  });
}
