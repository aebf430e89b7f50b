import type { Process } from '../timeline.js';
import { cat, echo, getprop, kill, pidof, pkill, read, rm, sleep, test, trap, wm } from './basics.js';
import { type Command, type Context, fail, type Write } from './command.js';
import { dumpsys } from './dumpsys.js';
import { input } from './input.js';
import { appProcess } from './minicap.js';
import { monkey } from './monkey.js';
import { gzip, screencap } from './screencap.js';
import { settings } from './settings.js';

export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    '[': test,
    app_process: appProcess,
    cat,
    dumpsys,
    echo,
    eval: (args: readonly string[], context: Context) => runShell(args.join(' '), context),
    getprop,
    gzip,
    input,
    kill,
    monkey,
    pidof,
    pkill,
    read,
    rm,
    screencap,
    settings,
    sleep,
    trap,
    wm,
  }),
);
/** The Android version that brought each of the later commands. */
const FIRST_IN = new Map(Object.entries({ gzip: 8, pkill: 7 }));

/** Matches the parts between separators, of which those inside quotes are none. */
const between = (separators: string): RegExp => new RegExp(`(?:'[^']*'|"[^"]*"|[^${separators}'"])+`, 'g');
const [STATEMENTS, CONDITIONS, STAGES, WORDS] = [';', '&', '|', '\\s'].map(between);

export function collectInto(pieces: Buffer[]): Write {
  return function* (data) {
    pieces.push(typeof data === 'string' ? Buffer.from(data) : data);
    yield 0;
  };
}

/** A word is quoted as a whole or not at all, and holds text, one variable or one command. */
function* expand(word: string, context: Context): Process<string> {
  if (word.startsWith("'")) return word.slice(1, -1);
  const text = word.startsWith('"') ? word.slice(1, -1) : word;
  if (!text.startsWith('$')) return text;
  if (!text.startsWith('$(')) return context.session.variables.get(text.slice(1)) ?? '';
  const output: Buffer[] = [];
  yield* runShell(text.slice(2, -1), { ...context, out: collectInto(output) });
  return `${Buffer.concat(output)}`.replace(/\n+$/, '');
}

function* call(source: string, outer: Context): Process<number> {
  const words: string[] = source.match(WORDS) ?? [];
  const context = {
    ...outer,
    out: words.includes('>/dev/null') ? collectInto([]) : outer.out,
    err: words.includes('2>/dev/null') ? collectInto([]) : outer.err,
  };
  const [, variable, value] = /^(\w+)=(.*)/.exec(words[0] ?? '') ?? [];
  if (variable) context.session.variables.set(variable, yield* expand(value, context));
  const expanded: string[] = [];
  for (const word of words)
    if (!/^(<|2?>)\/dev\/null$/.test(word)) expanded.push(yield* expand(word, context));
  const [name, ...args] = expanded.slice(variable ? 1 : 0);
  if (name === undefined) return 0;
  const { android } = context.system;
  const command = android < (FIRST_IN.get(name) ?? 0) ? undefined : context.commands.get(name);
  if (command) return yield* command(args, context);
  const complaint = android >= 10 ? 'inaccessible or not found' : 'not found';
  return yield* fail(context, `/system/bin/sh: ${name}: ${complaint}`, 127);
}

/** The stages run one after another, which is never faster than a phone. */
function* runPipeline(source: string, context: Context): Process<number> {
  const stages = source.match(STAGES) ?? [];
  let { input } = context;
  let status = 0;
  for (const [index, stage] of stages.entries()) {
    const piped: Buffer[] = [];
    const out = index < stages.length - 1 ? collectInto(piped) : context.out;
    status = yield* call(stage, { ...context, input, out });
    input = piped;
  }
  return status;
}

function* runConditions(source: string, context: Context): Process<number> {
  for (const pipeline of source.match(CONDITIONS) ?? []) {
    const status = yield* runPipeline(pipeline, context);
    if (status !== 0) return status;
  }
  return 0;
}

/** Runs one request, in as much of the shell's language as the bot uses. docs/simulator.md lists it. */
export function* runShell(source: string, context: Context): Process<number> {
  const statements = (source.match(STATEMENTS) ?? []).map((statement) => statement.trim());
  let status = 0;
  for (let at = 0; at < statements.length; at++) {
    const end = statements[at].startsWith('while ') ? statements.indexOf('done', at) : -1;
    if (end < 0) {
      status = yield* runConditions(statements[at], context);
      continue;
    }
    const body = statements
      .slice(at + 1, end)
      .join(';')
      .replace(/^do /, '');
    while ((yield* runConditions(statements[at].slice('while '.length), context)) === 0)
      status = yield* runShell(body, context);
    at = end;
  }
  return status;
}
