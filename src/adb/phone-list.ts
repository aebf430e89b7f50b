import { type AdbServer, isAddress, type ListedPhone } from '../device/adb-server.js';
import { after, type Clock } from '../device/clock.js';
import { PhoneLink } from './link.js';
import { type PhoneFacts, readFacts, runningIdentity } from './phone-facts.js';

/** One phone, however many times the server lists it. */
export interface FoundPhone extends ListedPhone {
  /** The other serials that it is listed under. */
  readonly aliases: readonly string[];
  /** Left out for a phone that can't be asked, or has not answered yet. */
  readonly facts?: PhoneFacts;
}

/** A phone that hangs must not hold up the list of the others. */
const FACTS_WAIT_MS = 1500;

export const isUsable = ({ state }: ListedPhone): boolean => state === 'device';

/** Waits for the work, but no longer than this. It goes on regardless. */
export function waitAtMost<T>(clock: Clock, ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const cancel = after(clock, ms, () => resolve(undefined));
    work.then(resolve, reject).finally(cancel);
  });
}

/** adb lists an emulator by its console's port, and its adb port is the next. */
function loopbackPortOf(serial: string): number | undefined {
  const [, console, port] = /^(?:emulator-(\d+)|(?:127\.0\.0\.1|localhost):(\d+))$/.exec(serial) ?? [];
  return console ? Number(console) + 1 : port ? Number(port) : undefined;
}

function isSamePhone(one: FoundPhone, other: FoundPhone): boolean {
  if (one.facts && other.facts)
    return runningIdentity(one.facts, one.serial) === runningIdentity(other.facts, other.serial);
  const port = loopbackPortOf(one.serial);
  if (port !== undefined && port === loopbackPortOf(other.serial)) return true;
  // On a cable, a phone is listed by its own serial number.
  return one.facts?.hardwareSerial === other.serial || other.facts?.hardwareSerial === one.serial;
}

/** One that answers comes first, and then a cable before a network. */
function handicapOf(phone: ListedPhone): number {
  const byNetwork = isAddress(phone.serial) || phone.serial.includes('._adb');
  return (isUsable(phone) ? 0 : phone.state === 'offline' ? 4 : 2) + Number(byNetwork);
}

/** Asks listed phones who they are. Each is asked once for as long as it stays listed. */
export class PhoneList {
  readonly #server: AdbServer;
  readonly #clock: Clock;
  readonly #facts = new Map<string, Promise<PhoneFacts | undefined>>();

  constructor(server: AdbServer, clock: Clock) {
    this.#server = server;
    this.#clock = clock;
  }

  async entries(): Promise<ListedPhone[]> {
    const entries = await this.#server.phones();
    for (const serial of this.#facts.keys())
      if (!entries.some((entry) => entry.serial === serial && isUsable(entry))) this.#facts.delete(serial);
    return entries;
  }

  /** Each phone once, by its best entry; of equal entries, by the earlier. */
  async merge(entries: readonly ListedPhone[]): Promise<FoundPhone[]> {
    const asked = await Promise.all(
      entries.map(async (entry) => ({
        ...entry,
        aliases: [] as string[],
        facts: await this.#factsOf(entry),
      })),
    );
    const kept: typeof asked = [];
    for (const phone of asked.toSorted((a, b) => handicapOf(a) - handicapOf(b))) {
      const same = kept.find((other) => isSamePhone(phone, other));
      if (same) same.aliases.push(phone.serial);
      else kept.push(phone);
    }
    return asked.filter((phone) => kept.includes(phone));
  }

  #factsOf(entry: ListedPhone): Promise<PhoneFacts | undefined> | undefined {
    if (!isUsable(entry)) return undefined;
    const { serial } = entry;
    const known = this.#facts.get(serial);
    if (known) return known;
    const asking = readFacts(new PhoneLink(this.#server, serial, this.#clock)).then(
      (facts) => {
        this.#facts.set(serial, Promise.resolve(facts));
        return facts;
      },
      () => void this.#facts.delete(serial),
    );
    const soon = waitAtMost(this.#clock, FACTS_WAIT_MS, asking);
    this.#facts.set(serial, soon);
    return soon;
  }
}
