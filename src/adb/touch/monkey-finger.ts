import { DeviceError } from '../../device/device-error.js';
import type { Janitor } from '../janitor.js';
import type { PhoneLink } from '../link.js';
import type { PhoneSettings } from '../settings.js';
import { type Finger, type FingerEvent, firstBatch } from './finger.js';
import { killMonkeys, monkeyIds } from './kill-monkeys.js';
import { MonkeyProcess } from './monkey-process.js';

const MOST_EVENTS = 200;
/** Android extrapolates moves that come this close together, and overshoots. Sending each twice stops that. */
const EXTRAPOLATED_MS = 20;

/** Touches through monkey's network protocol. The process stays up between strokes. */
export class MonkeyFinger implements Finger {
  readonly reachesOtherDisplays = false;
  readonly #link: PhoneLink;
  readonly #settings: PhoneSettings;
  readonly #ledger: Janitor;
  #monkey?: MonkeyProcess;
  #starting?: Promise<void>;
  #reporting?: Promise<unknown>;
  /** No other monkey has run since the rotation was noted. */
  #isFirst = true;
  #silentExits = 0;

  constructor(link: PhoneLink, settings: PhoneSettings, ledger: Janitor) {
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

  async send(events: readonly FingerEvent[], batchMs?: number): Promise<number> {
    await this.prepare();
    const batch = firstBatch(events, 0, MOST_EVENTS, batchMs);
    const lines = batch.flatMap(({ action, x, y, holdMs }) => [
      ...Array(action === 'move' && holdMs <= EXTRAPOLATED_MS ? 2 : 1).fill(`touch ${action} ${x} ${y}`),
      ...(holdMs > 0 ? [`sleep ${Math.round(holdMs)}`] : []),
    ]);
    const heldMs = batch.reduce((sum, event) => sum + event.holdMs, 0);
    await this.#monkey?.run(lines, heldMs);
    return batch.length;
  }

  /** Ends the monkey of this run, or the one that a killed run left. */
  async stop(): Promise<void> {
    await this.#starting?.catch(() => undefined);
    await this.#reporting;
    if (!this.#ledger.traces.monkey) return;
    // A monkey that still runs has reset nothing, so any change since its start is the owner's.
    if (this.#isFirst && this.#monkey?.alive) await this.#settings.rememberRotation(true);
    // A pulled cable closes the streams just as an exit does, so the phone is asked all the same.
    await killMonkeys(this.#link);
    this.hangUp();
    this.#ledger.update({ monkey: undefined });
  }

  /** Closes this computer's end without a word to the phone. */
  hangUp(): void {
    this.#monkey?.hangUp();
  }

  async #start(): Promise<void> {
    const ledger = this.#ledger;
    this.hangUp();
    if (!ledger.announce({ monkey: true })) throw new DeviceError('no-ledger', ledger.file);
    this.#isFirst = !this.#settings.knowsRotation;
    ledger.noteMonkeys([]);
    // Should it crash, monkey switches auto-rotate on and zeroes the rotation.
    await Promise.all([this.#settings.rememberRotation(false), killMonkeys(this.#link)]);
    const monkey = await MonkeyProcess.start(this.#link);
    // A cut link looks just like a monkey that exits without a word, but seldom comes at three starts in a row.
    this.#silentExits = monkey ? 0 : this.#silentExits + 1;
    if (!monkey)
      throw new DeviceError(
        this.#silentExits < 3 ? 'link-lost' : 'touch-unavailable',
        'monkey did not start',
      );
    this.#monkey = monkey;
    this.#reporting = Promise.allSettled([
      ledger.start(),
      monkeyIds(this.#link).then((ids) => ledger.noteMonkeys(ids)),
    ]);
  }
}
