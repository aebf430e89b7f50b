import { randomBytes } from 'node:crypto';
import type { Socket } from 'node:net';
import type { Peer, Stream } from '../../../src/sim/wire/stream.js';
import type { WatchedPhone } from '../sim/watched-phone.js';
import { type Listener, listen } from './listen.js';

const HEADER_BYTES = 24;
const WITH_CHECKSUMS = 0x01000000;
const WITHOUT_CHECKSUMS = 0x01000001;
const AUTH_TOKEN = 1;
const AUTH_SIGNATURE = 2;
const NOTHING = Buffer.alloc(0);

type Send = (command: string, data?: Buffer) => void;

/** The phone's output on one stream. Each packet waits for the OKAY of the one before. */
class Channel implements Peer {
  stream: Stream | undefined;
  readonly #send: Send;
  readonly #maxPayload: number;
  readonly #onClosed: () => void;
  readonly #queue: Buffer[] = [];
  #awaitingOkay = false;
  #ending = false;
  #closed = false;

  constructor(send: Send, maxPayload: number, onClosed: () => void) {
    this.#send = send;
    this.#maxPayload = maxPayload;
    this.#onClosed = onClosed;
  }

  write(data: Buffer): void {
    for (let at = 0; at < data.length; at += this.#maxPayload) {
      this.#queue.push(data.subarray(at, at + this.#maxPayload));
    }
    this.#pump();
  }

  end(): void {
    this.#ending = true;
    this.#pump();
  }

  destroy(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#send('CLSE');
    this.#onClosed();
    this.stream?.hangUp();
  }

  acknowledge(): void {
    this.#awaitingOkay = false;
    this.#pump();
  }

  #pump(): void {
    if (this.#awaitingOkay || this.#closed) return;
    const packet = this.#queue.shift();
    this.#awaitingOkay = packet !== undefined;
    if (packet) this.#send('WRTE', packet);
    else if (this.#ending) this.destroy();
  }
}

/** One adb server's link to the phone. */
class Transport {
  readonly #socket: Socket;
  readonly #phone: WatchedPhone;
  readonly #channels = new Map<number, Channel>();
  #unread = NOTHING;
  #version = WITH_CHECKSUMS;
  #maxPayload = 4096;
  #lastId = 0;

  constructor(socket: Socket, phone: WatchedPhone) {
    this.#socket = socket;
    this.#phone = phone;
    const cut = (): void => void socket.destroy();
    phone.on('link', cut);
    socket.on('data', (data) => this.#receive(data));
    socket.on('close', () => {
      phone.off('link', cut);
      for (const channel of this.#channels.values()) channel.destroy();
    });
    if (phone.link === 'unplugged') cut();
  }

  #receive(data: Buffer): void {
    this.#unread = Buffer.concat([this.#unread, data]);
    while (this.#unread.length >= HEADER_BYTES && !this.#socket.destroyed) {
      const packet = this.#unread;
      const end = HEADER_BYTES + packet.readUInt32LE(12);
      if (packet.readInt32LE(20) !== ~packet.readInt32LE(0) || end > HEADER_BYTES + this.#maxPayload) {
        this.#socket.destroy();
      } else if (packet.length >= end) {
        this.#unread = packet.subarray(end);
        const command = packet.toString('latin1', 0, 4);
        this.#handle(
          command,
          packet.readUInt32LE(4),
          packet.readUInt32LE(8),
          packet.subarray(HEADER_BYTES, end),
        );
      } else return;
    }
  }

  #handle(command: string, first: number, second: number, data: Buffer): void {
    const { link } = this.#phone;
    // Each signature is refused until the server offers its key, which nobody accepts.
    if (link === 'unauthorized' && (command === 'CNXN' || (command === 'AUTH' && first === AUTH_SIGNATURE))) {
      this.#send('AUTH', AUTH_TOKEN, 0, randomBytes(20));
    }
    if (link !== 'device') return;
    const channel = this.#channels.get(second);
    if (command === 'CNXN') this.#greet(first, second);
    else if (command === 'OPEN') this.#open(first, data.toString().replace(/\0$/, ''));
    else if (command === 'OKAY') channel?.acknowledge();
    else if (command === 'CLSE') channel?.destroy();
    else if (command === 'WRTE' && channel) {
      this.#send('OKAY', second, first);
      channel.stream?.receive(data);
    }
  }

  #greet(version: number, maxPayload: number): void {
    const { android, services } = this.#phone;
    const product = Object.entries(services.identity).map(([key, value]) => `ro.product.${key}=${value};`);
    const agreed = Math.min(version, android >= 9 ? WITHOUT_CHECKSUMS : WITH_CHECKSUMS);
    this.#maxPayload = Math.max(4096, Math.min(maxPayload, services.maxPayload));
    this.#send('CNXN', agreed, this.#maxPayload, Buffer.from(`device::${product.join('')}features=cmd`));
    this.#version = agreed;
  }

  #open(remoteId: number, request: string): void {
    const id = ++this.#lastId;
    const send: Send = (command, data) => this.#send(command, id, remoteId, data);
    const channel = new Channel(send, this.#maxPayload, () => this.#channels.delete(id));
    channel.stream = this.#phone.services.open(request, channel);
    if (channel.stream) {
      this.#channels.set(id, channel);
      send('OKAY');
    } else this.#send('CLSE', 0, remoteId);
  }

  #send(command: string, first: number, second: number, data: Buffer = NOTHING): void {
    if (!this.#socket.writable) return;
    let checksum = 0;
    if (this.#version === WITH_CHECKSUMS) for (let i = 0; i < data.length; i++) checksum += data[i];
    const code = Buffer.from(command).readUInt32LE();
    this.#socket.cork();
    this.#socket.write(
      new Uint8Array(Uint32Array.of(code, first, second, data.length, checksum, ~code).buffer),
    );
    if (data.length > 0) this.#socket.write(data);
    this.#socket.uncork();
  }
}

/**
 * The phone's end of adb, for a real server to attach with `adb connect 127.0.0.1:PORT`. While `isBooting`, a
 * connection is accepted and never answered, as an emulator's port forwarding does.
 */
export function serveAdbDaemon(phone: WatchedPhone, isBooting = () => false): Promise<Listener> {
  return listen(0, (socket) => (isBooting() ? socket.resume() : new Transport(socket, phone)));
}
