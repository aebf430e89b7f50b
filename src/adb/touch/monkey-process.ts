import { randomInt } from 'node:crypto';
import type { Duplex } from 'node:stream';
import { after } from '../../device/clock.js';
import { DeviceError } from '../../device/device-error.js';
import { connectToProcess } from '../connect-to-process.js';
import type { PhoneLink } from '../link.js';
import { touchFailure } from './finger.js';

const REPLY_DEADLINE_MS = 5000;
const KEPT_OUTPUT_CHARACTERS = 8000;

/** One run of `monkey --port`, with the single connection that it survives. */
export class MonkeyProcess {
  readonly #link: PhoneLink;
  readonly #process: Duplex;
  #socket?: Duplex;
  #output = '';
  #replies = '';
  #onChange: () => void = () => undefined;

  private constructor(link: PhoneLink, process: Duplex) {
    this.#link = link;
    this.#process = process;
    this.#watch(process, (text) => {
      this.#output = (this.#output + text).slice(-KEPT_OUTPUT_CHARACTERS);
    });
  }

  /** Undefined when its stream ends without a word of failure. */
  static async start(link: PhoneLink): Promise<MonkeyProcess | undefined> {
    // Below the range that Android hands to apps' own sockets.
    const port = randomInt(20_000, 30_000);
    const command = `shell:monkey --port ${port} --ignore-crashes --ignore-timeouts`;
    const monkey = new MonkeyProcess(link, await link.open(command));
    try {
      if (!(await monkey.#connect(port))) return undefined;
      // A clash with another automation tool shows only once the connection is taken up.
      await monkey.run([], 0);
      return monkey;
    } catch (error) {
      monkey.hangUp();
      throw error;
    }
  }

  get alive(): boolean {
    return !this.#process.destroyed && this.#socket?.destroyed === false;
  }

  /** Returns once the phone has carried out every line. */
  async run(lines: readonly string[], expectedMs: number): Promise<void> {
    // OK comes before the action, so only the reply to one more line shows that the last is done.
    const script = [...lines, 'sleep 0'];
    const startedAt = this.#link.clock.now();
    this.#replies = '';
    // What a monkey printed and survived says nothing about these lines.
    if (lines.length > 0 && this.alive) this.#output = '';
    this.#socket?.write(`${script.join('\n')}\n`);
    const answered = (): boolean => this.#replies.split('\n').length > script.length;
    await this.#until(() => answered() || !this.alive, expectedMs + REPLY_DEADLINE_MS);
    this.#link.onCommand(
      `monkey:${script.join(';')}`,
      this.#link.clock.now() - startedAt,
      answered() ? undefined : 'lost',
    );
    if (!answered()) throw await this.#explainSilence();
    if (this.#replies.includes('ERROR')) throw new DeviceError('touch-unavailable', 'monkey: ERROR');
  }

  hangUp(): void {
    this.#socket?.destroy();
    this.#process.destroy();
  }

  async #connect(port: number): Promise<boolean> {
    this.#socket = await connectToProcess(this.#link, this.#process, { socket: `tcp:${port}`, gapMs: 60 });
    if (this.#socket) {
      this.#watch(this.#socket, (text) => {
        this.#replies += text;
      });
      return true;
    }
    const failure = touchFailure(this.#output);
    if (!failure && this.#process.destroyed) return false;
    throw failure ?? new DeviceError('touch-unavailable', 'monkey did not start');
  }

  /** Failures are printed on the process's output, which can trail the closing socket. */
  async #explainSilence(): Promise<DeviceError> {
    const hung = this.alive;
    if (!hung) await this.#until(() => this.#process.destroyed, 300);
    this.hangUp();
    return touchFailure(this.#output) ?? new DeviceError(hung ? 'timeout' : 'link-lost', 'monkey');
  }

  #watch(stream: Duplex, onText: (text: string) => void): void {
    stream.on('data', (chunk: Buffer) => {
      onText(chunk.toString('latin1'));
      this.#onChange();
    });
    stream.on('close', () => this.#onChange());
    // adbkit's reads leave the socket paused.
    stream.resume();
  }

  #until(condition: () => boolean, deadlineMs: number): Promise<void> {
    return new Promise((resolve) => {
      const cancelDeadline = after(this.#link.clock, deadlineMs, resolve);
      this.#onChange = (): void => {
        if (!condition()) return;
        cancelDeadline();
        resolve();
      };
      this.#onChange();
    });
  }
}
