import { buffer } from 'node:stream/consumers';
import { createGzip } from 'node:zlib';
import { type Process, resultOf } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

const PIPE_BYTES = 65_536;

function inputLength({ input }: Context): number {
  return input.reduce((sum, piece) => sum + piece.length, 0);
}

function inputLines({ input }: Context): string[] {
  return `${Buffer.concat(input)}`.match(/.*\n|.+/g)?.map((line) => line.replace('\n', '')) ?? [];
}

function* passBytes({ input, out }: Context, start: number, end: number): Process<number> {
  let offset = 0;
  for (const piece of input) {
    const part = piece.subarray(Math.max(0, start - offset), Math.max(0, end - offset));
    if (part.length > 0) yield* out(part);
    offset += piece.length;
  }
  return 0;
}

/** Reads `-c 16`, `-c +17`, `-n 2` or `-2`. */
function readAmount(
  args: readonly string[],
): { bytes: boolean; fromStart: boolean; count: number } | undefined {
  const match = /^-([cn]?)(\+?)(\d+)$/.exec(args.join('') || '-10');
  return match
    ? { bytes: match[1] === 'c', fromStart: match[2] === '+', count: Number(match[3]) }
    : undefined;
}

export function head(args: readonly string[], context: Context): Process<number> {
  const amount = readAmount(args);
  // toybox's head learnt -c in 2017, so assume that phones before Android 9 lack it.
  if (!amount || (amount.bytes && context.system.android < 9)) {
    return fail(context, `head: Unknown option ${args[0].replace('-', '')}`);
  }
  const { bytes, count } = amount;
  return bytes ? passBytes(context, 0, count) : succeed(context, inputLines(context).slice(0, count));
}

export function tail(args: readonly string[], context: Context): Process<number> {
  const amount = readAmount(args);
  if (!amount) return fail(context, `tail: Unknown option ${args[0].replace('-', '')}`);
  const lines = amount.bytes ? undefined : inputLines(context);
  const length = lines?.length ?? inputLength(context);
  const start = Math.max(0, amount.fromStart ? amount.count - 1 : length - amount.count);
  return lines ? succeed(context, lines.slice(start)) : passBytes(context, start, length);
}

export function* dd(args: readonly string[], context: Context): Process<number> {
  const unknown = args.find((arg) => !/^((bs|skip|count)=\d+|iflag=fullblock|status=none)$/.test(arg));
  if (unknown) return yield* fail(context, `dd: bad arg ${unknown}`);
  const {
    bs = '512',
    skip = '0',
    count = 'Infinity',
    iflag,
    status,
  } = Object.fromEntries<string>(args.map((arg) => arg.split('=') as [string, string]));
  // A read from a pipe comes up short, and still counts as a block.
  const block = iflag ? Number(bs) : Math.min(Number(bs), PIPE_BYTES);
  const start = block * Number(skip);
  const end = Math.max(start, Math.min(inputLength(context), start + block * Number(count)));
  yield* passBytes(context, start, end);
  const records = `${Math.floor((end - start) / block)}+${(end - start) % block > 0 ? 1 : 0} records`;
  if (!status) yield* context.err(`${records} in\n${records} out\n${end - start} bytes copied\n`);
  return 0;
}

export function* gzip(args: readonly string[], context: Context): Process<number> {
  const unknown = args.find((arg) => !/^-[1-9cf]+$/.test(arg));
  if (unknown) return yield* fail(context, `gzip: Unknown option ${unknown.replace('-', '')}`);
  const packer = createGzip({ level: Number(/\d/.exec(args.join(''))?.[0] ?? 6), chunkSize: 1 << 18 });
  for (const piece of context.input) packer.write(piece);
  yield* context.out(yield* resultOf(buffer(packer.end())));
  return 0;
}

function toRegExp(pattern: string, flags: string): RegExp {
  let source = pattern;
  if (flags.includes('F')) source = pattern.replace(/[^\w\s]/g, '\\$&');
  // A basic expression has these escaped and plain the other way round.
  else if (!flags.includes('E'))
    source = pattern.replace(/(\\?)([|+?(){}])/g, (_, slash, sign) => (slash ? sign : `\\${sign}`));
  return new RegExp(source, flags.includes('i') ? 'i' : '');
}

export function* grep(args: readonly string[], context: Context): Process<number> {
  const sources: string[] = [];
  let flags = '';
  let most = Number.POSITIVE_INFINITY;
  for (let i = 0; i < args.length; i++) {
    if (args[i] === '-e') sources.push(args[++i] ?? '');
    else if (/^-m\d*$/.test(args[i])) most = Number(args[i].slice(2) || args[++i]);
    else if (/^-[EFiv]+$/.test(args[i])) flags += args[i];
    else if (args[i].startsWith('-'))
      return yield* fail(context, `grep: Unknown option ${args[i].slice(1)}`, 2);
    else if (sources.length === 0) sources.push(args[i]);
    else return yield* fail(context, `grep: ${args[i]}: No such file or directory`, 2);
  }
  let patterns: RegExp[];
  try {
    patterns = sources.map((source) => toRegExp(source, flags));
  } catch {
    return yield* fail(context, `grep: bad REGEX '${sources.join('|')}'`, 2);
  }
  const wanted = (line: string): boolean =>
    patterns.some((pattern) => pattern.test(line)) !== flags.includes('v');
  const lines = inputLines(context).filter(wanted).slice(0, most);
  return lines.length === 0 ? 1 : yield* succeed(context, lines);
}
