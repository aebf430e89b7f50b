import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

export function* echo(args: readonly string[], { out }: Context): Process<number> {
  yield* out(args[0] === '-n' ? args.slice(1).join(' ') : `${args.join(' ')}\n`);
  return 0;
}

export function* sleep([seconds = '']: readonly string[], context: Context): Process<number> {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(seconds)) return yield* fail(context, `sleep: Not a number '${seconds}'`);
  yield Number(seconds) * 1000;
  return 0;
}

export function* cat([path]: readonly string[], context: Context): Process<number> {
  if (path === '/proc/sys/kernel/random/boot_id') return yield* succeed(context, [context.system.bootId]);
  if (path !== undefined) return yield* fail(context, `cat: ${path}: No such file or directory`);
  for (const piece of context.input) yield* context.out(piece);
  return 0;
}

export function getprop([key, fallback = '']: readonly string[], context: Context): Process<number> {
  const { properties } = context.system;
  if (key !== undefined) return succeed(context, [properties.get(key) ?? fallback]);
  const lines = [...properties].map(([name, value]) => `[${name}]: [${value}]`);
  return succeed(context, lines);
}

export function wm(args: readonly string[], context: Context): Process<number> {
  const { physicalSize, quirks } = context.system;
  const request = args.join(' ');
  if (request === 'density') {
    return succeed(context, [`Physical density: ${Math.round((physicalSize.width / 1080) * 420)}`]);
  }
  if (request !== 'size') return fail(context, `Unknown command: ${request}`, 255);
  const lines = [`Physical size: ${physicalSize.width}x${physicalSize.height}`];
  if (quirks.overrideSize)
    lines.push(`Override size: ${quirks.overrideSize.width}x${quirks.overrideSize.height}`);
  return succeed(context, lines);
}

export function* pidof(names: readonly string[], context: Context): Process<number> {
  const monkeys = names.includes('com.android.commands.monkey') ? [...context.system.monkeys] : [];
  return monkeys.length === 0 ? 1 : yield* succeed(context, [monkeys.map(({ pid }) => pid).join(' ')]);
}

export function* kill(args: readonly string[], context: Context): Process<number> {
  const pids = args.filter((arg) => !arg.startsWith('-'));
  if (pids.length === 0) return yield* fail(context, 'usage: kill [-s signame | -signum | -signame] pid ...');
  let status = 0;
  for (const pid of pids) {
    const monkey = [...context.system.monkeys].find((running) => `${running.pid}` === pid);
    if (!monkey) status = yield* fail(context, `/system/bin/sh: kill: ${pid}: No such process`);
    else if (!['-0', '-1', '-HUP'].includes(args[0])) monkey.exit(143);
  }
  return status;
}
