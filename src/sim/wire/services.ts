import type { Command, Write } from '../shell/command.js';
import { Session } from '../shell/session.js';
import { runShell } from '../shell/shell.js';
import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import type { Peer, Stream } from './stream.js';
import { receiveFile } from './sync.js';

/** Streams take turns on the link in slices this long, so a short answer can pass a long one. */
const SLICE_MS = 6;

/** What the phone's adb daemon does with a request. */
export class Services {
  readonly #system: System;
  readonly #commands: ReadonlyMap<string, Command>;
  #linkFreeAtMs = 0;

  constructor(system: System, commands: ReadonlyMap<string, Command>) {
    this.#system = system;
    this.#commands = commands;
  }

  /** Undefined when the phone refuses. The peer hears nothing before this returns, or once either end has closed. */
  open(request: string, peer: Peer): Stream | undefined {
    const { timeline } = this.#system;
    timeline.catchUp();
    let isOpen = true;
    const stream = this.#start(request, {
      write(data) {
        if (isOpen) peer.write(data);
      },
      end() {
        if (isOpen) peer.end();
        isOpen = false;
      },
    });
    const hangUp = (): void => {
      timeline.catchUp();
      if (!isOpen) return;
      isOpen = false;
      stream?.hangUp();
    };
    return stream && { ...stream, hangUp };
  }

  #start(request: string, peer: Peer): Stream | undefined {
    const { programs, timeline, android } = this.#system;
    if (request === 'sync:') return receiveFile(this.#system, peer);
    const [, service, argument] = /^(shell|exec):(.+)$/s.exec(request) ?? [];
    if (!service)
      return [...programs]
        .find((program) => program.service === request)
        ?.connect(peer, (data) => this.#send(data, peer));
    const session = new Session();
    const kill = timeline.spawn(this.#runShell(argument, session, peer, service === 'shell' && android <= 6));
    const hangUp = (): void => {
      // A hang-up kills the shell where it stands, even with a finger down, unless it has set a trap.
      if (session.ignoresHangUp) session.endInput();
      else kill();
    };
    return { receive: (data) => session.receive(data), hangUp };
  }

  *#runShell(source: string, session: Session, peer: Peer, pty: boolean): Process {
    const write: Write = (data) => {
      const bytes = typeof data === 'string' ? Buffer.from(data) : data;
      return this.#send(
        pty ? Buffer.from(bytes.toString('latin1').replaceAll('\n', '\r\n'), 'latin1') : bytes,
        peer,
      );
    };
    const shell = { system: this.#system, commands: this.#commands, session };
    yield* runShell(source, { ...shell, input: [], out: write, err: write });
    peer.end();
  }

  *#send(data: Buffer, peer: Peer): Process {
    const { costs, timeline } = this.#system;
    const bytesPerMs = costs.linkBytesPerSecond / 1000;
    const sliceBytes = Math.ceil(Math.min(data.length, bytesPerMs * SLICE_MS));
    for (let at = 0; at < data.length; at += sliceBytes) {
      const slice = data.subarray(at, at + sliceBytes);
      this.#linkFreeAtMs = Math.max(this.#linkFreeAtMs, timeline.nowMs) + slice.length / bytesPerMs;
      yield this.#linkFreeAtMs - timeline.nowMs;
      peer.write(slice);
    }
  }
}
