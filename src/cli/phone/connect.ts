import { join } from 'node:path';
import { AdbDevice } from '../../adb/adb-device.js';
import { choosePhones, stateError } from '../../adb/choose-phones.js';
import { type CommandListener, PhoneLink } from '../../adb/link.js';
import { type PhoneFacts, readFacts, touchMethodsFor } from '../../adb/phone-facts.js';
import { AdbServer, type ListedPhone } from '../../adb/server.js';
import { serverAddress } from '../../adb/server-address.js';
import type { TouchMethod } from '../../device/device.js';
import { DeviceError, isDeviceError } from '../../device/device-error.js';
import { decodePicture } from '../../image/decode.js';
import type { Speed } from '../../profiles/schema.js';
import { fileKey } from '../../store/folders.js';
import { LedgerFile } from '../../store/ledger-file.js';
import type { Store } from '../../store/store.js';
import type { Flags } from '../flags.js';

export interface Phone {
  readonly serial: string;
  readonly facts: PhoneFacts;
  readonly device: AdbDevice;
  readonly ledger: LedgerFile;
  /** Names the phone's calibration, over any cable or network. */
  readonly key: string;
  /** The same while the phone is up, even when it is connected twice. */
  readonly lockKey: string;
  readonly speed?: Speed;
  /** Best first. */
  readonly touchMethods: readonly TouchMethod[];
}

/** Runs `work` with the user's adb server, or with the demo's for as long as it takes. */
export async function withServer<T>(
  flags: Flags,
  work: (server: AdbServer) => Promise<T>,
  demo: { readonly popup: boolean } = { popup: false },
): Promise<T> {
  if (!flags.demo) return work(new AdbServer(serverAddress(flags, process.env), flags.adb));
  const listener = await (await import('./demo.js')).serveDemo(flags, demo.popup);
  try {
    return await work(new AdbServer({ host: '127.0.0.1', port: listener.port }));
  } finally {
    await listener.close();
  }
}

export function phonesFor(server: AdbServer, { serial, all, demo }: Flags): Promise<ListedPhone[]> {
  const fromEnvironment = all || demo ? undefined : process.env.ANDROID_SERIAL;
  return choosePhones(server, { serial: serial ?? fromEnvironment, all });
}

export async function connect(
  server: AdbServer,
  listed: ListedPhone,
  flags: Flags,
  store: Store,
  onCommand?: CommandListener,
): Promise<Phone> {
  const unusable = stateError(listed);
  if (unusable) throw unusable;
  const { serial } = listed;
  const link = new PhoneLink(server, serial, onCommand);
  const facts = await readFacts(link).catch((error: unknown) => {
    if (isDeviceError(error, 'timeout', 'link-lost')) return readFacts(link);
    throw error;
  });
  const key = fileKey(facts.model, facts.hardwareSerial || serial);
  const speed = store.speed(key);
  // Wireless debugging picks a new high port each time, while emulators differ by port alone.
  const route = /^(127\.|localhost:)/.test(serial) ? serial : serial.replace(/:[3-6]\d{4}$/, '');
  const ledger = new LedgerFile(join(store.folders.traces, `${fileKey(key, route)}.json`));
  const camera = {
    decodePng: decodePicture,
    only: flags.capture,
    fastest: speed?.capture,
    displayId: flags.display,
  };
  const device = new AdbDevice(link, facts, ledger, camera);
  if (flags.display) {
    const displays = await device.camera.displayIds();
    if (displays.length > 0 && !displays.includes(flags.display))
      throw new DeviceError('no-such-display', displays.join(', '));
  }
  const identity = facts.bootId && facts.hardwareSerial ? [facts.bootId, facts.hardwareSerial] : [serial];
  const touchMethods = flags.touch ? [flags.touch] : touchMethodsFor(facts);
  return {
    serial,
    facts,
    device,
    ledger,
    key,
    lockKey: fileKey(server.label, ...identity),
    speed,
    touchMethods,
  };
}
