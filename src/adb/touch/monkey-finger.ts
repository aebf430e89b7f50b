import type { Ledger } from '../../device/traces.js';
import type { PhoneLink } from '../link.js';
import type { PhoneSettings } from '../settings.js';
import { type Finger, firstBatch, type TouchEvent } from './finger.js';
import { killMonkeys } from './kill-monkeys.js';
import { MonkeyProcess } from './monkey-process.js';

const MOST_EVENTS = 200;

/** Touches through monkey's network protocol. The process stays up between strokes. */
export class MonkeyFinger implements Finger {
  readonly reachesOtherDisplays = false;
  readonly #link: PhoneLink;
  readonly #settings: PhoneSettings;
  readonly #ledger: Ledger;
  #monkey?: MonkeyProcess;
  #starting?: Promise<void>;

  constructor(link: PhoneLink, settings: PhoneSettings, ledger: Ledger) {
    this.#link = link;
    this.#settings = settings;
    this.#ledger = ledger;
  }

  async prepare(): Promise<void> {
    if (this.#monkey?.alive) return;
    this.#starting ??= this.#start().finally(() => {
      this.#starting = undefined;
    });
    await this.#starting;
  }

  async send(events: readonly TouchEvent[]): Promise<number> {
    await this.prepare();
    const batch = firstBatch(events, 0, MOST_EVENTS);
    const lines = batch.flatMap(({ action, x, y, holdMs }) => [
      `touch ${action} ${x} ${y}`,
      ...(holdMs > 0 ? [`sleep ${Math.round(holdMs)}`] : []),
    ]);
    const heldMs = batch.reduce((sum, event) => sum + event.holdMs, 0);
    await this.#monkey?.run(lines, heldMs);
    return batch.length;
  }

  /** Ends the monkey of this run, or the one that a killed run left. */
  async stop(): Promise<void> {
    await this.#starting?.catch(() => undefined);
    await this.#monkey?.quit();
    this.#monkey = undefined;
    if (!this.#ledger.traces.monkey) return;
    // A pulled cable closes the streams just as an exit does, so the phone is asked all the same.
    await killMonkeys(this.#link);
    this.#ledger.update({ monkey: undefined });
  }

  /** Closes this computer's end without a word to the phone. */
  hangUp(): void {
    this.#monkey?.hangUp();
  }

  async #start(): Promise<void> {
    this.hangUp();
    // On its way out monkey switches auto-rotate on and zeroes the rotation.
    await this.#settings.remember('accelerometer_rotation', 'user_rotation');
    this.#ledger.update({ monkey: true });
    await killMonkeys(this.#link);
    this.#monkey = await MonkeyProcess.start(this.#link);
  }
}
