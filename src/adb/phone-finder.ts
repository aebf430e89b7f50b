import { type AdbServer, isAddress, type ListedPhone } from '../device/adb-server.js';
import type { Clock } from '../device/clock.js';
import { type FoundPhone, isUsable, PhoneList, waitAtMost } from './phone-list.js';

/** A server that has just started needs a moment to find phones on USB and greet them. */
const DISCOVERY_MS = 3000;
/** A phone answers a dial within milliseconds, while adb takes 10 s to give up on silence. */
export const BRIEF_DIAL_MS = 1000;
/** For a busy emulator, when there is no other phone to get on with. */
export const PATIENT_DIAL_MS = 5000;
/** For a window that asks every second. */
const SEARCH_GAP_MS = 5000;

export const isOffline = ({ state }: ListedPhone): boolean => state === 'offline';

/** adb answers "already connected" for an entry that is stuck offline, so that is dropped first. */
export async function redial(server: AdbServer, serial: string): Promise<void> {
  await server.hangUp(serial);
  await server.dial(serial);
}

/** Gets phones and local emulators onto the server's list. */
export class PhoneFinder {
  readonly server: AdbServer;
  readonly clock: Clock;
  readonly list: PhoneList;
  /** Where it looks for emulators: nowhere, if the server is another computer's. */
  readonly emulatorAddresses: readonly string[];
  #searchedAtMs = Number.NEGATIVE_INFINITY;

  constructor(server: AdbServer, clock: Clock, emulatorPorts: readonly number[]) {
    this.server = server;
    this.clock = clock;
    this.list = new PhoneList(server, clock);
    this.emulatorAddresses = server.remoteHost ? [] : emulatorPorts.map((port) => `127.0.0.1:${port}`);
  }

  /** The server's entries, once it is up. */
  async entries(): Promise<ListedPhone[]> {
    const { server, clock, list } = this;
    const justStarted = await server.ensureRunning();
    const untilMs = clock.now() + (justStarted ? DISCOVERY_MS : 0);
    for (;;) {
      const entries = await list.entries();
      if (entries.some(isUsable) || clock.now() >= untilMs) return entries;
      await clock.sleep(250);
    }
  }

  /** Connects to these of the addresses that are missing or offline. Returns the entries afterwards. */
  async connect(
    serials: readonly string[],
    entries: readonly ListedPhone[],
    withinMs: number,
  ): Promise<ListedPhone[]> {
    const dials = serials.filter(isAddress).flatMap((serial) => {
      const entry = entries.find((listed) => listed.serial === serial);
      if (!entry) return [this.server.dial(serial)];
      return isOffline(entry) ? [redial(this.server, serial)] : [];
    });
    if (dials.length === 0) return [...entries];
    await waitAtMost(this.clock, withinMs, Promise.all(dials));
    return this.list.entries();
  }

  /** Tries the emulators' ports and every address that is offline. Returns each phone once. */
  async search(before: readonly ListedPhone[], withinMs: number): Promise<FoundPhone[]> {
    const { server, clock, list } = this;
    this.#searchedAtMs = clock.now();
    const guesses = this.emulatorAddresses.filter(
      (address) => !before.some(({ serial }) => serial === address),
    );
    const stuck = before.filter(isOffline);
    const entries = await this.connect([...guesses, ...stuck.map(({ serial }) => serial)], before, withinMs);
    const place = ({ serial }: ListedPhone): number => guesses.indexOf(serial);
    const phones = await list.merge(entries.toSorted((a, b) => place(a) - place(b)));
    // A guess that reached no phone, or one that is listed anyway, would only be in the way of adb's other users.
    const useless = entries.filter(
      (entry) =>
        place(entry) >= 0 && (isOffline(entry) || !phones.some(({ serial }) => serial === entry.serial)),
    );
    await Promise.all(useless.map(({ serial }) => server.hangUp(serial)));
    return phones.filter((phone) => !useless.some(({ serial }) => serial === phone.serial));
  }

  /** Each phone once, in any state. With none listed it searches, but not every time. */
  async survey(alwaysSearch: boolean): Promise<{ phones: FoundPhone[]; tried: readonly string[] }> {
    const entries = await this.entries();
    const isDue = entries.every(isOffline) && this.clock.now() - this.#searchedAtMs >= SEARCH_GAP_MS;
    const dialMs = alwaysSearch ? PATIENT_DIAL_MS : BRIEF_DIAL_MS;
    const phones = await (alwaysSearch || isDue ? this.search(entries, dialMs) : this.list.merge(entries));
    return { phones, tried: this.#searchedAtMs > Number.NEGATIVE_INFINITY ? this.emulatorAddresses : [] };
  }
}
