import { EventEmitter } from 'node:events';
import { isOffline, PATIENT_DIAL_MS } from '../adb/phone-finder.js';
import type { ListedPhone } from '../device/adb-server.js';
import { DeviceError } from '../device/device-error.js';
import type { Bot } from './bot.js';
import { Host } from './host.js';
import { Station, type Surroundings } from './station.js';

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
  #stations: Station[] = [];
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
      onBot: (bot) => this.emit('bot', bot),
      watchGapMs: () =>
        WATCH_GAP_MS[this.#stations.some(({ activity }) => activity === 'playing') ? 'besidePlay' : 'alone'],
    };
  }

  get stations(): readonly Station[] {
    return this.#stations;
  }

  /** While somebody is there to help, a stuck run waits without limit. */
  set patient(patient: boolean) {
    this.#patient = patient;
    for (const station of this.#stations) station.patient = patient;
  }

  /** Phones are listed, and idle ones looked at, only while somebody watches. */
  set watched(watched: boolean) {
    if (watched === (this.#watching !== undefined)) return;
    this.#watching?.abort();
    this.#watching = watched ? new AbortController() : undefined;
    if (this.#watching) void this.#keepListing(this.#watching.signal);
    else for (const station of this.#stations) station.rest();
  }

  /** Connects to a phone on Wi-Fi or an emulator, at `host:port`. */
  async dial(address: string): Promise<void> {
    const finder = await this.host.finder();
    const entries = await finder.connect([address], await finder.entries(), PATIENT_DIAL_MS);
    if (!entries.some((entry) => entry.serial === address && !isOffline(entry)))
      throw new DeviceError('phone-not-found', address);
  }

  async playDemo(): Promise<void> {
    const [listed] = await this.demoHost.phones();
    const station = this.#stationOf(this.demoHost, listed.serial);
    station.follow(listed);
    await station.connected();
    station.start({});
  }

  /** Puts away the demo, or a phone that has gone. One that is still listed comes back. */
  async dismiss(station: Station): Promise<void> {
    await station.stop();
    this.#stations = this.#stations.filter((other) => other !== station);
    this.emit('change');
  }

  takeUpLessons(): void {
    for (const station of this.#stations) station.takeUpLessons();
  }

  async close(): Promise<void> {
    this.watched = false;
    await Promise.all(this.#stations.map((station) => station.stop()));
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
    if (this.#stations.length === 0) host.games();
    if (!host.options.all) return host.phones();
    const { phones, problem } = await host.survey();
    if (phones.length === 0) throw problem ?? new DeviceError('no-phone');
    // Emulators leave offline entries behind.
    return phones.every(isOffline) ? phones : phones.filter((phone) => !isOffline(phone));
  }

  #follow(listed: readonly Listed[], signal: AbortSignal): void {
    const busy = this.#stations.filter(({ activity }) => activity !== 'idle').map(({ serial }) => serial);
    // A phone that plays over Wi-Fi is still the same phone when its cable is plugged in.
    for (const { serial, aliases } of listed)
      if (!aliases?.some((alias) => busy.includes(alias))) this.#stationOf(this.host, serial);
    for (const station of this.#stations) {
      const { host, serial } = station;
      const entry =
        host === this.host ? listed.find((one) => one.serial === serial) : { serial, state: 'device' };
      station.follow(entry);
      // Or its screen would not show until the next listing.
      void station.connected().then(() => station.isConnected && !signal.aborted && station.follow(entry));
      // A phone that has played stays, so that the morning shows how the night ended.
      if (!entry && !station.run && station.activity === 'idle') void this.dismiss(station);
    }
  }

  #stationOf(host: Host, serial: string): Station {
    const known = this.#stations.find((station) => station.host === host && station.serial === serial);
    if (known) return known;
    const station = new Station(host, serial, this.#around);
    station.patient = this.#patient;
    this.#stations = [...this.#stations, station];
    return station;
  }
}
