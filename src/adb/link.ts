import type { Duplex } from 'node:stream';
import { DeviceError } from '../device/device-error.js';
import type { AdbServer } from './server.js';

/** Hears every request made of a phone, for the journal. */
export type CommandListener = (command: string, tookMs: number, failure?: string) => void;

/** Even `settings`, which starts a Java VM on old phones, answers in about a second. */
const DEADLINE_MS = 5000;

/** The way to one phone's services. Every call has a deadline. */
export class PhoneLink {
  constructor(
    readonly server: AdbServer,
    readonly serial: string,
    readonly onCommand: CommandListener = () => undefined,
  ) {}

  /** Text output, with stderr merged in. */
  async shell(command: string, deadlineMs: number = DEADLINE_MS): Promise<string> {
    const output = await this.#read(`shell:${command}`, deadlineMs);
    // Up to Android 6 the shell has a pty, which turns LF into CRLF.
    return output.toString('utf8').replaceAll('\r', '');
  }

  /** Binary output. */
  exec(command: string, deadlineMs: number, signal?: AbortSignal): Promise<Buffer> {
    return this.#read(`exec:${command}`, deadlineMs, signal);
  }

  /** A stream that stays open until its owner destroys it. */
  open(service: string): Promise<Duplex> {
    return this.#use(service, DEADLINE_MS, undefined, async (stream) => stream);
  }

  #read(service: string, deadlineMs: number, signal?: AbortSignal): Promise<Buffer> {
    return this.#use(service, deadlineMs, signal, async (stream) => {
      const chunks: Buffer[] = [];
      // A short answer can have ended while adbkit was still reading the OKAY.
      if (!stream.readableEnded) for await (const chunk of stream) chunks.push(chunk);
      return Buffer.concat(chunks);
    });
  }

  async #use<T>(
    service: string,
    deadlineMs: number,
    signal: AbortSignal | undefined,
    consume: (stream: Duplex) => Promise<T>,
  ): Promise<T> {
    const startedAt = performance.now();
    const connection = new AbortController();
    const hangUp = (): void => connection.abort();
    const deadline = setTimeout(hangUp, signal?.aborted ? 0 : deadlineMs);
    signal?.addEventListener('abort', hangUp);
    try {
      const result = await this.server.request(connection.signal, async (client) =>
        consume(await client.getDevice(this.serial).openLocal(service)),
      );
      this.onCommand(service, performance.now() - startedAt);
      return result;
    } catch (error) {
      hangUp();
      const { code, detail, message } = error as DeviceError;
      this.onCommand(service, performance.now() - startedAt, message);
      throw new DeviceError(code, code === 'timeout' ? service.slice(0, 60) : detail || this.serial);
    } finally {
      clearTimeout(deadline);
      signal?.removeEventListener('abort', hangUp);
    }
  }
}
