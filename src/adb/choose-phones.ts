import type { AdbServer, ListedPhone } from '../device/adb-server.js';
import type { Clock } from '../device/clock.js';
import { DeviceError } from '../device/device-error.js';

export interface PhoneChoice {
  readonly serial?: string;
  readonly all?: boolean;
}

/** A server that has just started needs a moment to find phones on USB and greet them. */
const DISCOVERY_MS = 3000;

const isUsable = (phone: ListedPhone): boolean => phone.state === 'device';

/** Why this phone can't be used, if it can't. */
export function stateError({ serial, state }: ListedPhone): DeviceError | undefined {
  if (state === 'device') return undefined;
  if (/^(unauthorized|authorizing)/.test(state)) return new DeviceError('unauthorized', serial);
  if (state.startsWith('no permissions')) return new DeviceError('no-permissions', serial);
  if (/^(offline|connecting)/.test(state)) return new DeviceError('offline', serial);
  return new DeviceError('wrong-mode', `${serial} (${state})`);
}

async function listPhones(server: AdbServer, clock: Clock): Promise<ListedPhone[]> {
  const justStarted = await server.ensureRunning();
  const until = clock.now() + (justStarted ? DISCOVERY_MS : 0);
  for (;;) {
    const phones = await server.phones();
    if (phones.some(isUsable) || clock.now() >= until) return phones;
    await clock.sleep(250);
  }
}

/** The phones to drive. Some may be unusable: see `stateError`. */
export async function choosePhones(
  server: AdbServer,
  clock: Clock,
  { serial, all }: PhoneChoice,
): Promise<ListedPhone[]> {
  const phones = await listPhones(server, clock);
  if (serial) {
    const isNamed = (phone: ListedPhone): boolean => phone.serial === serial;
    if (phones.some(isNamed)) return phones.filter(isNamed);
    await server.dial(serial);
    const dialled = (await server.phones()).filter(isNamed);
    if (dialled.length === 0) throw new DeviceError('phone-not-found', serial);
    return dialled;
  }
  if (phones.length === 0) throw new DeviceError('no-phone');
  if (all) return phones;
  // Emulators leave offline entries behind. An unauthorised phone, though, may be the one that is meant.
  const present = phones.filter((phone) => phone.state !== 'offline');
  if (present.length > 1)
    throw new DeviceError('several-phones', present.map((phone) => phone.serial).join(', '));
  return [present[0] ?? phones[0]];
}
