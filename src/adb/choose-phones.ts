import type { ListedPhone } from '../device/adb-server.js';
import { DeviceError } from '../device/device-error.js';
import { BRIEF_DIAL_MS, isOffline, PATIENT_DIAL_MS, type PhoneFinder } from './phone-finder.js';
import { isUsable } from './phone-list.js';

export interface PhoneChoice {
  readonly serials: readonly string[];
  readonly all?: boolean;
}

/** The state of a phone that was asked for and is not listed. */
const MISSING = 'missing';
const ALLOW_GAP_MS = 400;

/** Why this phone can't be used, if it can't. */
export function stateError({ serial, state }: ListedPhone): DeviceError | undefined {
  if (state === 'device') return undefined;
  if (state === MISSING) return new DeviceError('phone-not-found', serial);
  if (/^(unauthorized|authorizing)/.test(state)) return new DeviceError('unauthorized', serial);
  if (state.startsWith('no permissions')) return new DeviceError('no-permissions', serial);
  if (/^(offline|connecting)/.test(state)) return new DeviceError('offline', serial);
  return new DeviceError('wrong-mode', `${serial} (${state})`);
}

/** A lone entry is taken as it is, which saves asking it. */
async function distinct({ list }: PhoneFinder, entries: ListedPhone[]): Promise<ListedPhone[]> {
  return entries.length > 1 ? list.merge(entries) : entries;
}

async function named(finder: PhoneFinder, serials: readonly string[]): Promise<ListedPhone[]> {
  const entries = await finder.connect(serials, await finder.entries(), PATIENT_DIAL_MS);
  const phones = serials.map(
    (serial) => entries.find((entry) => entry.serial === serial) ?? { serial, state: MISSING },
  );
  if (phones.length === 1 && phones[0].state === MISSING) throw stateError(phones[0]);
  return distinct(finder, phones);
}

/** The phones to drive, each once. Some may be unusable: see `stateError`. */
export async function choosePhones(
  finder: PhoneFinder,
  { serials, all }: PhoneChoice,
): Promise<ListedPhone[]> {
  if (serials.length > 0) return named(finder, [...new Set(serials)]);
  const listed = await finder.entries();
  const stuck = all ? listed.filter(isOffline).map(({ serial }) => serial) : [];
  const phones = listed.every(isOffline)
    ? await finder.search(listed, PATIENT_DIAL_MS)
    : await distinct(finder, await finder.connect(stuck, listed, BRIEF_DIAL_MS));
  if (phones.length === 0) throw new DeviceError('no-phone');
  if (all) return phones;
  // Emulators leave offline entries behind. An unauthorised phone, though, may be the one that is meant.
  const present = phones.filter((phone) => !isOffline(phone));
  if (present.length > 1)
    throw new DeviceError('several-phones', present.map((phone) => phone.serial).join(', '));
  return [present[0] ?? phones[0]];
}

/** The phone once its owner has allowed this computer, or as it was if the wait ends first. */
export async function awaitAllow(
  { list, clock }: PhoneFinder,
  phone: ListedPhone,
  withinMs: number,
  signal?: AbortSignal,
): Promise<ListedPhone> {
  const untilMs = clock.now() + withinMs;
  while (clock.now() < untilMs && !signal?.aborted) {
    await clock.sleep(ALLOW_GAP_MS, signal);
    // Plugging it in again, which brings the question back, takes it off the list for a moment.
    const now = (await list.entries().catch(() => [])).find(({ serial }) => serial === phone.serial);
    if (now && isUsable(now)) return now;
  }
  return phone;
}
