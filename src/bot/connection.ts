import { join } from 'node:path';
import { AdbDevice } from '../adb/adb-device.js';
import { stateError } from '../adb/choose-phones.js';
import { PhoneLink } from '../adb/link.js';
import { type PhoneFacts, readFacts, touchMethodsFor } from '../adb/phone-facts.js';
import type { ListedPhone } from '../device/adb-server.js';
import type { TouchMethod } from '../device/device.js';
import { twice } from '../device/device-error.js';
import { decodePicture } from '../image/decode.js';
import { fileKey } from '../store/folders.js';
import { LedgerFile } from '../store/ledger-file.js';
import type { Host } from './host.js';

/** What is known of one phone that answers. */
export interface Connection {
  readonly link: PhoneLink;
  readonly facts: PhoneFacts;
  readonly device: AdbDevice;
  readonly ledger: LedgerFile;
  /** Names the phone's calibration, over any cable or network. */
  readonly key: string;
  /** The same while the phone is up, even when it is connected twice. */
  readonly lockKey: string;
  /** Best first. */
  readonly touchMethods: readonly TouchMethod[];
}

export async function openConnection(host: Host, listed: ListedPhone): Promise<Connection> {
  const unusable = stateError(listed);
  if (unusable) throw unusable;
  const { store, options } = host;
  const { serial } = listed;
  const link = new PhoneLink(await host.server(), serial, host.clock);
  const facts = await twice(() => readFacts(link));
  const key = fileKey(facts.model, facts.hardwareSerial || serial);
  // Wireless debugging picks a new high port each time, while emulators differ by port alone.
  const route = /^(127\.|localhost:)/.test(serial) ? serial : serial.replace(/:[3-6]\d{4}$/, '');
  const ledger = new LedgerFile(join(store.folders.traces, `${fileKey(key, route)}.json`));
  const device = new AdbDevice(link, facts, ledger, {
    decodePng: decodePicture,
    only: options.capture,
    fastest: store.speed(key)?.capture,
    displayId: options.display,
  });
  // A display that is not there is told before anything starts.
  if (options.display) await twice(() => device.status());
  const identity = facts.bootId && facts.hardwareSerial ? [facts.bootId, facts.hardwareSerial] : [serial];
  const touchMethods = options.touch ? [options.touch] : touchMethodsFor(facts);
  return { link, facts, device, ledger, key, lockKey: fileKey(link.server.label, ...identity), touchMethods };
}
