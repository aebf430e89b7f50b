import { clearScreenDown, moveCursor } from 'node:readline';
import stringWidth from 'string-width';
import type { Terminal } from '../terminal.js';
import { wrapText } from '../wrap-text.js';

/**
 * Gives each phone a terminal of its own. With several phones every line names its phone, and on a
 * live terminal each phone's latest line stays in one place, below the warnings.
 */
export class PhoneTerminals {
  readonly #terminal: Terminal;
  readonly #latest: Map<string, string>;
  #linesShown = 0;

  constructor(terminal: Terminal, serials: readonly string[]) {
    this.#terminal = terminal;
    this.#latest = new Map(serials.map((serial) => [serial, '']));
  }

  of(serial: string): Terminal {
    const terminal = this.#terminal;
    const emit = (event: object): void => terminal.emit({ ...event, serial });
    if (this.#latest.size === 1) return { ...terminal, emit };
    const warn = (text: string): void => this.#above(() => terminal.warn(this.#named(serial, text)));
    const say = (text: string): void => {
      if (!terminal.live || text.includes('\n')) this.#above(() => terminal.say(this.#named(serial, text)));
      else this.#above(() => this.#latest.set(serial, text));
    };
    return { ...terminal, emit, say, warn };
  }

  #named(serial: string, text: string): string {
    const widest = Math.max(...[...this.#latest.keys()].map((name) => stringWidth(name)));
    return text.replace(/^/gm, () => `[${serial}] `.padEnd(widest + 3));
  }

  #above(print: () => void): void {
    const terminal = this.#terminal;
    if (this.#linesShown > 0) {
      moveCursor(process.stdout, 0, -this.#linesShown);
      clearScreenDown(process.stdout);
    }
    print();
    if (!terminal.live) return;
    const lines = [...this.#latest].flatMap(([serial, text]) =>
      wrapText(this.#named(serial, text), terminal.columns - 1),
    );
    terminal.say(lines.join('\n'));
    this.#linesShown = lines.length;
  }
}
