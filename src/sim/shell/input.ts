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

const KEY_NAMES: Readonly<Record<string, string>> = {
  3: 'HOME',
  4: 'BACK',
  26: 'POWER',
  223: 'SLEEP',
  224: 'WAKEUP',
};

export function injectionRefusal(android: number): string {
  return android >= 13
    ? 'SecurityException: Injecting input events requires the caller (or the source of the instrumentation, if any) to have the INJECT_EVENTS permission.'
    : 'SecurityException: Injecting to another application requires INJECT_EVENTS permission';
}

function pressKey({ windows }: System, key: string): void {
  const name = KEY_NAMES[key] ?? key.replace('KEYCODE_', '');
  const dark = windows.has('dark');
  if (name === 'SLEEP' || (name === 'POWER' && !dark)) windows.sleep();
  else if (dark && (name === 'WAKEUP' || name === 'POWER')) windows.close('dark');
  else if (name === 'BACK' && windows.has('shade')) windows.close('shade');
  else if ((name === 'HOME' || name === 'BACK') && !windows.has('lock')) windows.leaveGame();
  windows.noteUse();
}

function* touch(
  system: System,
  source: TouchSource,
  action: TouchEvent['action'],
  x: number,
  y: number,
): Process {
  const { quirks, touchscreen, timeline } = system;
  if (quirks.touches === 'ignored' || (source === 'motionevent' && quirks.motionevent === 'ignored')) return;
  touchscreen.inject(action, { x, y }, source);
  // The call returns when the app has the event, and Android hands moves over once a frame.
  if (action === 'move') yield untilNextFrame(timeline.nowMs);
}

/** A whole gesture, whose end point arrives only in the UP. */
function* swipe(system: System, [x0, y0, x1, y1, durationMs = 300]: readonly number[]): Process {
  const { timeline } = system;
  const startMs = timeline.nowMs;
  yield* touch(system, 'swipe', 'down', x0, y0);
  while (timeline.nowMs < startMs + durationMs) {
    const beforeMs = timeline.nowMs;
    const done = (beforeMs - startMs) / durationMs;
    yield* touch(system, 'swipe', 'move', x0 + (x1 - x0) * done, y0 + (y1 - y0) * done);
    if (timeline.nowMs === beforeMs) yield untilNextFrame(beforeMs);
  }
  yield* touch(system, 'swipe', 'up', x1, y1);
}

function* tap(system: System, [x, y]: readonly number[]): Process {
  yield* touch(system, 'tap', 'down', x, y);
  yield* touch(system, 'tap', 'up', x, y);
}

function* pressKeys(system: System, keys: readonly string[]): Process {
  if (system.quirks.touches !== 'ignored') for (const key of keys) pressKey(system, key);
  yield 0;
}

/** Undefined when the arguments are invalid. */
function plan(system: System, verb: string, args: readonly string[]): Process | undefined {
  if (verb === 'keyevent') return args.length > 0 ? pressKeys(system, args) : undefined;
  const numbers = args.slice(verb === 'motionevent' ? 1 : 0).map((arg) => (arg ? Number(arg) : Number.NaN));
  if (!numbers.every(Number.isFinite)) return undefined;
  if (verb === 'swipe')
    return numbers.length === 4 || numbers.length === 5 ? swipe(system, numbers) : undefined;
  if (verb === 'tap') return numbers.length === 2 ? tap(system, numbers) : undefined;
  const actions = ['down', 'move', 'up', ...(system.android >= 12 ? (['cancel'] as const) : [])] as const;
  const action = actions.find((name) => name === args[0]?.toLowerCase());
  const complete = numbers.length === 2 || (action === 'cancel' && numbers.length === 0);
  return action && complete
    ? touch(system, 'motionevent', action, numbers[0] ?? 0, numbers[1] ?? 0)
    : undefined;
}

export function* input(words: readonly string[], context: Context): Process<number> {
  const { system } = context;
  const { android, costs, quirks } = system;
  const inService = android >= 12;
  yield inService ? costs.inputMs : costs.inputVmMs;
  const [verb, ...args] = words[0] === 'touchscreen' ? words.slice(1) : words;
  const hasMotionevent = android >= 10 && quirks.motionevent !== 'broken';
  if (!['tap', 'swipe', 'keyevent'].includes(verb) && !(verb === 'motionevent' && hasMotionevent)) {
    return yield* fail(
      context,
      inService ? `Unknown command: ${verb}` : `Error: Unknown command: ${verb}\n${USAGE}`,
    );
  }
  const work = plan(system, verb, args);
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
