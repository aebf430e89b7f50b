import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

export function echo(args: readonly string[], context: Context): Process<number> {
  return succeed(context, [args.join(' ')]);
}

export function* sleep([seconds = '']: readonly string[], context: Context): Process<number> {
  if (!/^(\d+\.?\d*|\.\d+)$/.test(seconds)) return yield* fail(context, `sleep: Not a number '${seconds}'`);
  yield Number(seconds) * 1000;
  return 0;
}

export function cat([path]: readonly string[], context: Context): Process<number> {
  if (path === '/proc/sys/kernel/random/boot_id') return succeed(context, [context.system.bootId]);
  return fail(context, `cat: ${path}: No such file or directory`);
}

export function getprop([key]: readonly string[], context: Context): Process<number> {
  return succeed(context, [context.system.properties.get(key) ?? '']);
}

export function wm(args: readonly string[], context: Context): Process<number> {
  const { physicalSize, quirks } = context.system;
  const request = args.join(' ');
  if (!/^size( -d \d+)?$/.test(request)) return fail(context, `Unknown command: ${request}`, 255);
  const lines = [`Physical size: ${physicalSize.width}x${physicalSize.height}`];
  if (quirks.overrideSize)
    lines.push(`Override size: ${quirks.overrideSize.width}x${quirks.overrideSize.height}`);
  return succeed(context, lines);
}

export function* pidof(names: readonly string[], context: Context): Process<number> {
  const monkeys = names.includes('com.android.commands.monkey') ? [...context.system.monkeys] : [];
  return monkeys.length === 0 ? 1 : yield* succeed(context, [monkeys.map(({ pid }) => pid).join(' ')]);
}

export function* kill(pids: readonly string[], context: Context): Process<number> {
  let status = 0;
  for (const pid of pids) {
    const monkey = [...context.system.monkeys].find((running) => `${running.pid}` === pid);
    if (!monkey) status = yield* fail(context, `/system/bin/sh: kill: ${pid}: No such process`);
    else monkey.exit(143);
  }
  return status;
}
