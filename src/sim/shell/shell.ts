import type { Process } from '../timeline.js';
import { cat, echo, getprop, kill, pidof, sleep, wm } from './basics.js';
import { type Command, type Context, fail, type Write } from './command.js';
import { dumpsys } from './dumpsys.js';
import { input } from './input.js';
import { monkey } from './monkey.js';
import { gzip, screencap } from './screencap.js';
import { settings } from './settings.js';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    cat,
    dumpsys,
    echo,
    getprop,
    gzip,
    input,
    kill,
    monkey,
    pidof,
    screencap,
    settings,
    sleep,
    wm,
  }),
);
const SILENCED = '2>/dev/null';

function collectInto(pieces: Buffer[]): Write {
  return function* (data) {
    pieces.push(typeof data === 'string' ? Buffer.from(data) : data);
    yield 0;
  };
}

function* call(source: string, outer: Context): Process {
  const words = source.trim().split(/\s+/);
  const [name, ...args] = words.filter((word) => word !== SILENCED);
  const context = words.includes(SILENCED) ? { ...outer, err: collectInto([]) } : outer;
  const { android } = context.system;
  const command = name === 'gzip' && android < 8 ? undefined : COMMANDS.get(name);
  if (command) yield* command(args, context);
  else
    yield* fail(
      context,
      `/system/bin/sh: ${name}: ${android >= 10 ? 'inaccessible or not found' : 'not found'}`,
    );
}

/**
 * Runs one request, in as much of the shell's language as the bot uses: `;`, `|` and `2>/dev/null`.
 * The stages of a pipeline run one after another, which is never faster than a phone.
 */
export function* runShell(source: string, context: Context): Process {
  for (const pipeline of source.split(';')) {
    const stages = pipeline.split('|');
    let { input } = context;
    for (const [index, stage] of stages.entries()) {
      const piped: Buffer[] = [];
      yield* call(stage, {
        ...context,
        input,
        out: index < stages.length - 1 ? collectInto(piped) : context.out,
      });
      input = piped;
    }
  }
}
