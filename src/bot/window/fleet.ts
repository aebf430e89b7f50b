import { EventEmitter } from 'node:events';
import { isOffline, PATIENT_DIAL_MS } from '../../adb/phone-finder.js';
import type { ListedPhone } from '../../device/adb-server.js';
import { DeviceError } from '../../device/device-error.js';
import type { Bot } from '../bot.js';
import { Host } from '../connect/host.js';
import { PhoneSession, type Surroundings } from './phone-session.js';

type Listed = ListedPhone & { readonly aliases?: readonly string[] };

const LISTING_GAP_MS = 1000;
/** Between looks at an idle phone. One that plays must not wait for the others' captures. */
const WATCH_GAP_MS = { alone: 1000, besidePlay: 5000 };

/** Every phone of one computer, as they come and go, and the demo's beside them on request. */
export class Fleet extends EventEmitter<{ change: []; bot: [Bot] }> {
  readonly host: Host;
  /** The demo keeps its own rules and calibrations. */
  readonly demoHost: Host;
  /** Why no phone is listed. */
  trouble?: unknown;
  sessions: readonly PhoneSession[] = [];
  readonly #around: Surroundings;
  #patient = false;
  #watching?: AbortController;

  constructor(host: Host, playOptions: Surroundings['playOptions'] = {}) {
    super();
    this.host = host;
    const { demo, configDir, read, reader, clock } = host.options;
    this.demoHost = demo ? host : new Host({ demo: true, configDir, read, reader, clock });
    this.#around = {
      playOptions,
      onChange: () => this.emit('change'),
      onBot: (bot) => {
        bot.patient = this.#patient;
        this.emit('bot', bot);
      },
      watchGapMs: () =>
        WATCH_GAP_MS[this.sessions.some(({ activity }) => activity === 'playing') ? 'besidePlay' : 'alone'],
    };
  }

  /** While somebody is there to help, a stuck run waits without limit. */
  set patient(patient: boolean) {
    this.#patient = patient;
    for (const { bot } of this.sessions) if (bot) bot.patient = patient;
  }

  /** Phones are listed, and idle ones looked at, only while somebody watches. */
  set watched(watched: boolean) {
    if (watched === (this.#watching !== undefined)) return;
    this.#watching?.abort();
    this.#watching = watched ? new AbortController() : undefined;
    if (this.#watching) void this.#keepListing(this.#watching.signal);
    else for (const session of this.sessions) session.rest();
  }

  /** Connects to a phone on Wi-Fi or an emulator, at `host:port`. Returns whether it answered. */
  async dial(address: string): Promise<boolean> {
    const finder = await this.host.finder();
    const entries = await finder.connect([address], await finder.entries(), PATIENT_DIAL_MS);
    return entries.some((entry) => entry.serial === address && !isOffline(entry));
  }

  async playDemo(): Promise<void> {
    const [listed] = await this.demoHost.phones();
    const session = this.#sessionOf(this.demoHost, listed.serial);
    session.follow(listed);
    await session.connected();
    session.start({});
  }

  /** Puts away the demo, or a phone that has gone. One that is still listed comes back. */
  async dismiss(session: PhoneSession): Promise<void> {
    await session.stop();
    this.sessions = this.sessions.filter((other) => other !== session);
    this.emit('change');
  }

  takeUpLessons(): void {
    for (const { bot } of this.sessions) bot?.takeUpLessons();
  }

  async close(): Promise<void> {
    this.watched = false;
    await Promise.all(this.sessions.map((session) => session.stop()));
  }

  async #keepListing(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      let listed: readonly Listed[] = [];
      try {
        listed = await this.#list();
        this.trouble = undefined;
      } catch (error) {
        this.trouble = error;
      }
      if (signal.aborted) return;
      this.#follow(listed, signal);
      this.emit('change');
      await this.host.clock.sleep(LISTING_GAP_MS, signal);
    }
  }

  async #list(): Promise<readonly Listed[]> {
    const { host } = this;
    // Once there is a phone, looking at it tries the profiles.
    if (this.sessions.length === 0) host.games();
    if (!host.options.all) return host.phones();
    const { phones, problem } = await host.survey();
    if (phones.length === 0) throw problem ?? new DeviceError('no-phone');
    // Emulators leave offline entries behind.
    return phones.every(isOffline) ? phones : phones.filter((phone) => !isOffline(phone));
  }

  #follow(listed: readonly Listed[], signal: AbortSignal): void {
    const busy = this.sessions.filter(({ activity }) => activity !== 'idle').map(({ serial }) => serial);
    // A phone that plays over Wi-Fi is still the same phone when its cable is plugged in.
    for (const { serial, aliases } of listed)
      if (!aliases?.some((alias) => busy.includes(alias))) this.#sessionOf(this.host, serial);
    for (const session of this.sessions) {
      const { host, serial } = session;
      const entry =
        host === this.host ? listed.find((one) => one.serial === serial) : { serial, state: 'device' };
      session.follow(entry);
      // Or its screen would not show until the next listing.
      void session.connected().then(() => session.bot && !signal.aborted && session.follow(entry));
      // A phone that has played stays, so that the morning shows how the night ended.
      if (!entry && !session.run && session.activity === 'idle') void this.dismiss(session);
    }
  }

  #sessionOf(host: Host, serial: string): PhoneSession {
    const known = this.sessions.find((session) => session.host === host && session.serial === serial);
    if (known) return known;
    const session = new PhoneSession(host, serial, this.#around);
    this.sessions = [...this.sessions, session];
    return session;
  }
}
