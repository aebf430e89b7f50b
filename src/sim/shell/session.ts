import type { Process } from '../timeline.js';

/** What one shell keeps from command to command, and the input that the computer sends it. */
export class Session {
  readonly variables = new Map<string, string>();
  ignoresHangUp = false;
  #unread = '';
  #ended = false;
  #wake: () => void = () => undefined;

  receive(data: Buffer): void {
    this.#unread += data.toString();
    this.#wake();
  }

  endInput(): void {
    this.#ended = true;
    this.#wake();
  }

  /** Undefined once the input has ended, even in mid-line. */
  *readLine(): Process<string | undefined> {
    while (!this.#unread.includes('\n')) {
      if (this.#ended) return undefined;
      yield new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    const [line] = this.#unread.split('\n', 1);
    this.#unread = this.#unread.slice(line.length + 1);
    return line;
  }
}
