import type { Program } from '../program.js';
import { Random } from '../random.js';
import type { System } from '../system.js';
import { type Process, resultOf } from '../timeline.js';
import type { Peer, Stream } from '../wire/stream.js';
import { type Context, fail, javaFailure, type Write } from './command.js';
import { injectionRefusal } from './input.js';

/** Monkey resets the rotation some time after its last reply, so restoring it at once is too early. */
const EXIT_MS = 40;

/** One `monkey --port` process. It outlives the shell that started it. */
export class Monkey implements Program {
  readonly pid: number;
  readonly commandLine = 'com.android.commands.monkey';
  readonly port: number;
  readonly exited: Promise<number>;
  readonly #system: System;
  readonly #print: Write;
  readonly #random: Random;
  #resolveExit: (status: number) => void = () => undefined;
  #state: 'starting' | 'listening' | 'exiting' = 'starting';
  #used = false;
  #peer: Peer | undefined;
  #unread = '';
  #stopReading: (() => void) | undefined;
  #events = 0;

  constructor(system: System, port: number, print: Write) {
    this.pid = ++system.lastPid;
    this.port = port;
    this.#system = system;
    this.#print = print;
    this.#random = new Random(this.pid);
    this.exited = new Promise((resolve) => {
      this.#resolveExit = resolve;
    });
    system.programs.add(this);
    system.timeline.after(system.costs.monkeyStartMs, () => this.#bind(), true);
  }

  get listening(): boolean {
    return this.#state === 'listening';
  }

  get service(): string | undefined {
    return this.listening ? `tcp:${this.port}` : undefined;
  }

  connect(peer: Peer): Stream {
    const { quirks, windows, timeline } = this.#system;
    const registered =
      quirks.monkey === 'already-registered' || monkeysOn(this.#system).some((other) => other.#used);
    const earlier = this.#peer;
    this.#peer = peer;
    earlier?.end();
    if (this.#used) this.#crash('IllegalThreadStateException');
    else if (registered)
      this.#crash(
        'IllegalStateException: UiAutomationService android.accessibilityservice.IAccessibilityServiceClient$Stub$Proxy@5d3f1a2already registered!',
      );
    else windows.close('dark');
    this.#used = true;
    return {
      receive: (data) => {
        timeline.catchUp();
        if (this.#peer !== peer || !this.listening) return;
        this.#unread += data.toString();
        this.#stopReading ??= timeline.spawn(this.#readLines());
        timeline.catchUp();
      },
      // The lines that it has already received still run.
      hangUp: () => {
        if (this.#peer === peer) this.#peer = undefined;
      },
    };
  }

  /** No `finally` runs, so the rotation stays as it is. */
  kill(): void {
    this.exit(143, '', false);
  }

  say(text: string): void {
    this.#system.timeline.spawn(this.#print(`${text}\n`));
  }

  exit(status: number, lastWords = '', tidies = true): void {
    if (this.#state === 'exiting') return;
    const { timeline, settings, programs } = this.#system;
    const hadStarted = this.listening;
    this.#state = 'exiting';
    this.#stopReading?.();
    if (lastWords) this.say(lastWords);
    const finish = (): void => {
      if (hadStarted && tidies)
        Object.assign(settings.system, { accelerometer_rotation: '1', user_rotation: '0' });
      programs.delete(this);
      this.#peer?.end();
      this.#resolveExit(status);
    };
    timeline.after(EXIT_MS, finish, true);
  }

  #bind(): void {
    if (this.#state !== 'starting') return;
    const { quirks } = this.#system;
    if (quirks.monkey === 'broken')
      this.exit(253, '** Error: Unable to connect to window manager; is the system running?');
    else if (monkeysOn(this.#system).some((other) => other.listening && other.port === this.port)) {
      this.exit(251, 'Error binding to network socket.');
    } else this.#state = 'listening';
  }

  #crash(exception: string): void {
    const heading = this.#system.android >= 8 ? '** Error: A RuntimeException occurred:\n' : '';
    this.exit(1, heading + javaFailure(exception));
  }

  *#readLines(): Process {
    for (let end = this.#unread.indexOf('\n'); end >= 0 && this.listening; end = this.#unread.indexOf('\n')) {
      const [verb, ...args] = this.#unread.slice(0, end).trim().split(/\s+/);
      this.#unread = this.#unread.slice(end + 1);
      yield* this.#obey(verb, args);
    }
    this.#stopReading = undefined;
  }

  /** Each reply goes out before the work that it answers for. Unknown commands get none. */
  *#obey(verb: string, args: readonly string[]): Process {
    const reply = (text: string): void => this.#peer?.write(Buffer.from(`${text}\n`));
    const action = (['down', 'move', 'up'] as const).find((name) => verb === 'touch' && name === args[0]);
    const operands = verb === 'touch' ? args.slice(1) : args;
    const [x, y] = operands.map(Number);
    if (['touch', 'tap', 'sleep'].includes(verb)) {
      const complete = operands.length === (verb === 'sleep' ? 1 : 2) && (verb !== 'touch' || action);
      if (!complete || !operands.every((operand) => /^-?\d+$/.test(operand)))
        return reply('ERROR:Invalid Argument');
    } else if (verb === 'done') {
      this.#peer?.end();
      this.#peer = undefined;
      this.#unread = '';
      return;
    } else if (verb !== 'wake' && verb !== 'quit') return;

    reply('OK');
    if (verb === 'sleep' && x > 0) yield x + this.#random.next() * this.#system.costs.monkeyOversleepMs;
    if (verb === 'wake') this.#system.windows.close('dark');
    if (verb === 'quit')
      this.exit(0, `** System appears to have crashed at event ${this.#events} of 1000 using seed 1`);
    if (action) yield* this.#inject(action, x, y);
    if (verb === 'tap') for (const half of ['down', 'up'] as const) yield* this.#inject(half, x, y);
  }

  *#inject(action: 'down' | 'move' | 'up', x: number, y: number): Process {
    const { quirks, android } = this.#system;
    this.#events++;
    if (quirks.touches === 'refused') this.#crash(injectionRefusal(android));
    else if (quirks.touches === 'ignored' || quirks.monkey === 'ignored') return;
    else if (!this.#system.inject(0, action, { x, y }, 'monkey'))
      yield* this.#print('    // Injection Failed\n');
  }
}

export const monkeysOn = ({ programs }: System): Monkey[] =>
  [...programs].filter((one) => one instanceof Monkey);

export function* monkey(args: readonly string[], context: Context): Process<number> {
  const { system, out } = context;
  if (system.android >= 8) {
    yield* out(`${args.map((arg) => `  bash arg: ${arg}\n`).join('')}args: [${args.join(', ')}]\n`);
  }
  const port = args.includes('--port') ? Number(args[args.indexOf('--port') + 1]) : Number.NaN;
  if (!Number.isInteger(port)) return yield* fail(context, '** Error: Count not specified', 255);
  return yield* resultOf(new Monkey(system, port, context.err).exited);
}
