import type { Socket } from 'node:net';
import type { Stream } from '../../../src/sim/wire/stream.js';
import type { WatchedPhone } from '../sim/watched-phone.js';
import { type Listener, listen } from './listen.js';

/** Old servers and old phones both stop at this, so no client may count on more. */
const MOST_REQUEST_BYTES = 4095;
const PROTOCOL_VERSION = 41;

const REFUSALS = {
  offline: 'device offline',
  unauthorized: `device unauthorized.
This adb server's $ADB_VENDOR_KEYS is not set
Try 'adb kill-server' if that seems wrong.
Otherwise check for a confirmation dialog on your device.`,
};

const hex = (value: number): string => value.toString(16).padStart(4, '0');
const counted = (text: string): string => hex(Buffer.byteLength(text)) + text;

/** Answers a request that the stand-in does not know, such as `host:pair`. */
type Extra = (request: string) => string | undefined;

/** One client's socket: requests to the server, then at most one stream to a phone. */
class Connection {
  readonly #socket: Socket;
  readonly #phones: readonly WatchedPhone[];
  readonly #extra?: Extra;
  #unread = Buffer.alloc(0);
  #phone: WatchedPhone | undefined;
  #stream: Stream | undefined;

  constructor(socket: Socket, phones: readonly WatchedPhone[], extra?: Extra) {
    this.#extra = extra;
    this.#socket = socket;
    this.#phones = phones;
    socket.on('data', (data) => this.#receive(data));
    socket.on('close', () => this.#stream?.hangUp());
  }

  get #attached(): WatchedPhone[] {
    return this.#phones.filter(({ link }) => link !== 'unplugged');
  }

  #receive(data: Buffer): void {
    if (this.#stream) {
      this.#stream.receive(data);
      return;
    }
    this.#unread = Buffer.concat([this.#unread, data]);
    if (this.#unread.length < 4 || !this.#socket.writable) return;
    const prefix = this.#unread.toString('latin1', 0, 4);
    const length = /^[\da-f]{4}$/i.test(prefix) ? Number.parseInt(prefix, 16) : 0;
    if (length === 0 || length > MOST_REQUEST_BYTES) this.#socket.destroy();
    else if (this.#unread.length >= 4 + length) {
      const request = this.#unread.toString('utf8', 4, 4 + length);
      const rest = this.#unread.subarray(4 + length);
      this.#unread = Buffer.alloc(0);
      if (this.#phone) this.#openStream(this.#phone, request);
      else this.#answer(request);
      if (rest.length > 0) this.#receive(rest);
    }
  }

  #answer(request: string): void {
    const transport = /^host:transport(?::(.*)|-any)$/s.exec(request);
    const query = /^host(?:-serial:(.*))?:(get-state|get-serialno|features)$/s.exec(request);
    const extra = this.#extra?.(request);
    if (extra !== undefined) this.#reply(extra);
    else if (request === 'host:version') this.#reply(hex(PROTOCOL_VERSION));
    else if (/^host:devices(-l)?$/.test(request)) this.#reply(this.#list(request.endsWith('-l')));
    else if (request === 'host:track-devices') this.#track();
    else if (transport) {
      this.#phone = this.#choose(transport[1]);
      if (this.#phone) this.#socket.write('OKAY');
    } else if (query) {
      const phone = this.#choose(query[1]);
      if (phone) this.#reply({ 'get-state': phone.link, 'get-serialno': phone.serial }[query[2]] ?? '');
    } else this.#fail('unknown host service');
  }

  #list(long: boolean): string {
    const line = ({ serial, link, services }: WatchedPhone, index: number): string => {
      if (!long) return `${serial}\t${link}\n`;
      const { name, model, device } = services.identity;
      const product =
        link === 'device' ? ` product:${name} model:${model.replaceAll(' ', '_')} device:${device}` : '';
      return `${serial.padEnd(22)} ${link} usb:1-${index + 1}${product} transport_id:${index + 1}\n`;
    };
    return this.#attached.map(line).join('');
  }

  #track(): void {
    const report = (): void => void this.#socket.write(counted(this.#list(false)));
    this.#socket.write('OKAY');
    report();
    for (const phone of this.#phones) phone.on('link', report);
    this.#socket.on('close', () => {
      for (const phone of this.#phones) phone.off('link', report);
    });
  }

  /** Fails the request when there is no usable phone. */
  #choose(serial: string | undefined): WatchedPhone | undefined {
    const [phone, another] = this.#attached.filter((each) => serial === undefined || each.serial === serial);
    if (!phone)
      this.#fail(serial === undefined ? 'no devices/emulators found' : `device '${serial}' not found`);
    else if (another) this.#fail('more than one device/emulator');
    else if (phone.link === 'offline' || phone.link === 'unauthorized') this.#fail(REFUSALS[phone.link]);
    else return phone;
    return undefined;
  }

  #openStream(phone: WatchedPhone, request: string): void {
    const socket = this.#socket;
    if (!this.#choose(phone.serial)) return;
    this.#stream = phone.services.open(request, {
      write: (data) => void socket.write(data),
      end: () => void socket.end(),
      destroy: () => void socket.destroy(),
    });
    if (this.#stream) socket.write('OKAY');
    else this.#fail('closed');
  }

  #reply(text: string): void {
    this.#socket.end(`OKAY${counted(text)}`);
  }

  #fail(reason: string): void {
    this.#socket.end(`FAIL${counted(reason)}`);
  }
}

/** Stands in for the adb server. Close it and serve the same port again to restart it. */
export function serveAdbServer(
  phones: readonly WatchedPhone[],
  { port = 0, extra }: { readonly port?: number; readonly extra?: Extra } = {},
): Promise<Listener> {
  return listen(port, (socket) => new Connection(socket, phones, extra));
}
