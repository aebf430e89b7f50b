import { addAbortSignal, Duplex } from 'node:stream';
import type { AdbServer, ListedPhone } from '../../device/adb-server.js';
import { DeviceError } from '../../device/device-error.js';
import type { Services } from './services.js';

export interface ServedPhone {
  readonly serial: string;
  readonly link: 'device' | 'offline' | 'unauthorized' | 'unplugged';
  readonly services: Pick<Services, 'open'>;
}

const LINK_ERRORS = {
  unplugged: 'phone-not-found',
  offline: 'offline',
  unauthorized: 'unauthorized',
} as const;

/** Reaches simulated phones with no socket in between, so that a whole run can keep to a virtual clock. */
export class DirectServer implements AdbServer {
  readonly label = 'simulated';
  /** By serial. One phone may be listed under several. */
  readonly #phones: ReadonlyMap<string, ServedPhone>;

  constructor(phones: readonly ServedPhone[] | Readonly<Record<string, ServedPhone>>) {
    this.#phones = new Map(
      Array.isArray(phones) ? phones.map((phone) => [phone.serial, phone]) : Object.entries(phones),
    );
  }

  async version(): Promise<number> {
    return 41;
  }

  async phones(): Promise<ListedPhone[]> {
    return [...this.#phones].flatMap(([serial, { link }]) =>
      link === 'unplugged' ? [] : [{ serial, state: link }],
    );
  }

  async dial(): Promise<void> {}

  async hangUp(): Promise<void> {}

  async pair(): Promise<undefined> {
    throw new DeviceError('pairing-unsupported', this.label);
  }

  async ensureRunning(): Promise<boolean> {
    return false;
  }

  async open(serial: string, service: string, signal: AbortSignal): Promise<Duplex> {
    const phone = this.#phones.get(serial);
    if (!phone) throw new DeviceError('phone-not-found');
    if (phone.link !== 'device') throw new DeviceError(LINK_ERRORS[phone.link]);
    const far = phone.services.open(service, {
      write: (data) => near.push(data),
      end: () => near.push(null),
    });
    if (!far) throw new DeviceError('link-lost', 'closed');
    const near: Duplex = new Duplex({
      allowHalfOpen: false,
      read: () => undefined,
      write: (data, _, done) => done(void far.receive(data)),
    });
    return addAbortSignal(
      signal,
      near.on('close', far.hangUp).on('error', () => undefined),
    );
  }
}
