import type { Process } from '../timeline.js';
import { type Context, fail, type Write } from './command.js';
import { findCommand } from './commands.js';
import { type Call, type Piece, parseScript, type Script, ShellSyntaxError } from './parser.js';

const SH = '/system/bin/sh';

function collectInto(pieces: Buffer[]): Write {
  return function* (data) {
    pieces.push(typeof data === 'string' ? Buffer.from(data) : data);
    yield 0;
  };
}

/** Runs one request. The stages of a pipeline run one after another, which is never faster than a phone. */
export class Shell {
  readonly #variables = new Map([['?', '0']]);
  #exited = false;

  *run(source: string, context: Context): Process<number> {
    try {
      return yield* this.#script(parseScript(source), context);
    } catch (error) {
      if (!(error instanceof ShellSyntaxError)) throw error;
      return yield* fail(context, `${SH}: syntax error: ${error.message}`);
    }
  }

  *#script(script: Script, context: Context): Process<number> {
    let status = 0;
    let skip = false;
    for (const { pipeline, operator } of script) {
      if (this.#exited) break;
      if (!skip && operator === '&') context.system.timeline.spawn(this.#background(pipeline, context));
      else if (!skip) status = yield* this.#pipeline(pipeline, context);
      this.#variables.set('?', `${status}`);
      skip = operator === (status === 0 ? '||' : '&&');
    }
    return status;
  }

  *#background(pipeline: readonly Call[], context: Context): Process {
    yield* new Shell().#pipeline(pipeline, context);
  }

  *#pipeline(calls: readonly Call[], context: Context): Process<number> {
    let { input } = context;
    for (const call of calls.slice(0, -1)) {
      const piped: Buffer[] = [];
      yield* this.#call(call, { ...context, input, out: collectInto(piped) });
      input = piped;
    }
    return yield* this.#call(calls[calls.length - 1], { ...context, input });
  }

  *#call({ words, redirects, group }: Call, outer: Context): Process<number> {
    const streams = [collectInto([]), outer.out, outer.err];
    for (const { stream, target } of redirects) {
      if (target === '/dev/null') streams[stream] = streams[0];
      else if (target === '&1' || target === '&2') streams[stream] = streams[Number(target[1])];
      else return yield* fail(outer, `${SH}: can't create ${target}: Read-only file system`);
    }
    const context = { ...outer, out: streams[1], err: streams[2] };
    if (group) return yield* this.#script(group, context);
    const fields: string[] = [];
    for (const word of words) fields.push(...(yield* this.#expand(word, outer)));
    while (/^\w+=|^(exec|nohup)$/.test(fields[0] ?? '')) {
      const [name, ...value] = fields.splice(0, 1)[0].split('=');
      if (value.length > 0) this.#variables.set(name, value.join('='));
    }
    return fields.length === 0 ? 0 : yield* this.#execute(fields, context);
  }

  *#execute([name, ...args]: readonly string[], context: Context): Process<number> {
    if (name === 'sh' && args[0] === '-c') return yield* new Shell().run(args[1] ?? '', context);
    if (name === 'exit') {
      this.#exited = true;
      return Number(args[0] ?? this.#variables.get('?'));
    }
    const { android } = context.system;
    const command = findCommand(name, android);
    if (command) return yield* command(args, context);
    return yield* fail(
      context,
      `${SH}: ${name}: ${android >= 10 ? 'inaccessible or not found' : 'not found'}`,
      127,
    );
  }

  *#expand(word: readonly Piece[], context: Context): Process<string[]> {
    const fields: string[] = [];
    const append = (text: string): number => fields.push((fields.pop() ?? '') + text);
    for (const piece of word) {
      if ('text' in piece) {
        append(piece.text);
        continue;
      }
      const output: Buffer[] = [];
      if ('script' in piece)
        yield* new Shell().#script(piece.script, { ...context, out: collectInto(output) });
      const value =
        'script' in piece ? `${Buffer.concat(output)}`.trimEnd() : this.#variables.get(piece.variable);
      const [first, ...rest] = piece.quoted ? [value ?? ''] : (value?.match(/\S+/g) ?? []);
      if (first !== undefined) append(first);
      fields.push(...rest);
    }
    return fields;
  }
}
