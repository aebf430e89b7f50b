import type { ServedPhone } from '../../../src/sim/wire/direct-server.js';
import { Services } from '../../../src/sim/wire/services.js';
import type { Peer, Stream } from '../../../src/sim/wire/stream.js';
import { CHATTER } from './chatter.js';
import { QUIRKY_COMMANDS } from './quirky-commands.js';
import type { TestSystem } from './test-system.js';

export type LinkState = ServedPhone['link'];

export interface CuttablePeer extends Peer {
  /** Cuts the stream and drops what has not gone out. Left out, the stream just ends. */
  destroy?(): void;
}

const SILENT: Stream = { receive: () => undefined, hangUp: () => undefined };

/** The phone's adb daemon behind a link that can hang or be cut. */
export class TestServices extends Services {
  link: LinkState = 'device';
  onRequest: (request: string) => void = () => undefined;
  readonly #system: TestSystem;
  readonly #open = new Map<CuttablePeer, Stream>();
  #hanging: { calls: number; matching: string | RegExp } = { calls: 0, matching: '' };

  constructor(system: TestSystem) {
    super(system, QUIRKY_COMMANDS);
    this.#system = system;
  }

  get openStreams(): number {
    return this.#open.size;
  }

  /** The most that one packet can carry, which also caps a request. */
  get maxPayload(): number {
    const { android } = this.#system;
    return android >= 9 ? 1 << 20 : android >= 7 ? 1 << 18 : 4096;
  }

  get identity(): { name: string; model: string; device: string } {
    const product = (key: string): string => this.#system.properties.get(`ro.product.${key}`) ?? '';
    return { name: product('name'), model: product('model'), device: product('device') };
  }

  hang(calls: number, matching: string | RegExp): void {
    this.#hanging = { calls, matching };
  }

  override open(request: string, peer: CuttablePeer): Stream | undefined {
    this.#system.timeline.catchUp();
    this.onRequest(request);
    if (this.link !== 'device') return undefined;
    const end = (): void => {
      this.#open.delete(peer);
      peer.end();
    };
    const stream = this.#hangs(request)
      ? SILENT
      : super.open(this.#withChatter(request), { write: (data) => peer.write(data), end });
    if (!stream) return undefined;
    this.#open.set(peer, stream);
    const hangUp = (): void => {
      stream.hangUp();
      this.#open.delete(peer);
    };
    return { ...stream, hangUp };
  }

  dropAll(): void {
    for (const [peer, stream] of this.#open) {
      this.#open.delete(peer);
      stream.hangUp();
      (peer.destroy ?? peer.end).call(peer);
    }
  }

  #hangs(request: string): boolean {
    const { matching } = this.#hanging;
    const matches = typeof matching === 'string' ? request.includes(matching) : request.search(matching) >= 0;
    return matches && this.#hanging.calls-- > 0;
  }

  #withChatter(request: string): string {
    if (this.#system.quirks.chatter !== 'linker') return request;
    return request.replace(/^(shell|exec):/, `$1:echo '${CHATTER.linker.trim()}';`);
  }
}
