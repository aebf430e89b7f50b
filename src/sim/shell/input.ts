import type { TouchEvent } from '../screen/surface.js';
import type { TouchSource } from '../screen/touchscreen.js';
import type { System } from '../system.js';
import { type Process, untilNextFrame } from '../timeline.js';
import { type Context, fail, javaFailure } from './command.js';

const USAGE = `Usage: input [<source>] <command> [<arg>...]

The commands and default sources are:
      text <string> (Default: touchscreen)
      keyevent [--longpress] <key code number or name> ... (Default: keyboard)
      tap <x> <y> (Default: touchscreen)
      swipe <x1> <y1> <x2> <y2> [duration(ms)] (Default: touchscreen)`;

export function injectionRefusal(android: number): string {
  return android >= 13
    ? 'SecurityException: Injecting input events requires the caller (or the source of the instrumentation, if any) to have the INJECT_EVENTS permission.'
    : 'SecurityException: Injecting to another application requires INJECT_EVENTS permission';
}

function* touch(
  system: System,
  display: number,
  source: TouchSource,
  action: TouchEvent['action'],
  [x, y]: readonly number[],
): Process {
  const { quirks, timeline } = system;
  if (quirks.touches === 'ignored' || (source === 'motionevent' && quirks.motionevent === 'ignored')) return;
  system.inject(display, action, { x, y }, source);
  // The call returns when the app has the event, and Android hands moves over once a frame.
  if (action === 'move') yield untilNextFrame(timeline.nowMs);
}

function* tap(system: System, display: number, point: readonly number[]): Process {
  yield* touch(system, display, 'tap', 'down', point);
  yield* touch(system, display, 'tap', 'up', point);
}

/** Undefined when the arguments are invalid. */
function plan(system: System, display: number, verb: string, args: readonly string[]): Process | undefined {
  const numbers = args.slice(verb === 'motionevent' ? 1 : 0).map((arg) => (arg ? Number(arg) : Number.NaN));
  if (numbers.length !== 2 || ![display, ...numbers].every(Number.isFinite)) return undefined;
  if (verb === 'tap') return tap(system, display, numbers);
  const action = (['down', 'move', 'up'] as const).find((name) => name === args[0]?.toLowerCase());
  return action && touch(system, display, 'motionevent', action, numbers);
}

export function* input(words: readonly string[], context: Context): Process<number> {
  const { system } = context;
  const { android, costs, quirks } = system;
  const inService = android >= 12;
  const aimed = android >= 10 && words[0] === '-d';
  const [verb, ...args] = words.slice(aimed ? 2 : 0);
  yield inService ? costs.inputMs : costs.inputVmMs;
  const hasMotionevent = android >= 10 && quirks.motionevent !== 'broken';
  if (verb !== 'tap' && !(verb === 'motionevent' && hasMotionevent)) {
    return yield* fail(
      context,
      inService ? `Unknown command: ${verb}` : `Error: Unknown command: ${verb}\n${USAGE}`,
    );
  }
  const work = plan(system, aimed ? Number(words[1]) : 0, verb, args);
  if (!work) {
    const complaint = `Invalid arguments for command: ${verb}`;
    const exception = javaFailure(`IllegalArgumentException: ${complaint}`, verb);
    return yield* fail(context, inService ? exception : `Error: ${complaint}\n${USAGE}`);
  }
  if (quirks.touches === 'refused') {
    return yield* fail(context, javaFailure(injectionRefusal(android), inService ? verb : undefined), 255);
  }
  yield* work;
  return 0;
}
