import { read } from '../../../src/sim/shell/basics.js';
import {
  type Command,
  type Context,
  fail,
  javaFailure,
  succeed,
  type Write,
} from '../../../src/sim/shell/command.js';
import { input } from '../../../src/sim/shell/input.js';
import { monkey } from '../../../src/sim/shell/monkey.js';
import { screencap } from '../../../src/sim/shell/screencap.js';
import { settings } from '../../../src/sim/shell/settings.js';
import { COMMANDS, collectInto } from '../../../src/sim/shell/shell.js';
import type { Process } from '../../../src/sim/timeline.js';
import { CHATTER } from './chatter.js';
import { reportOn } from './displays.js';
import type { TestQuirks } from './options.js';
import { convertPixels } from './pixel-formats.js';
import type { TestSystem } from './test-system.js';

type Args = readonly string[];
type TestContext = Context & { readonly system: TestSystem };

const SEVERAL_DISPLAYS = `[Warning] Multiple displays were found, but no display id was specified! Defaulting to the first display found, however this default is not guaranteed to be consistent across captures.
A display id should be specified.
A display ID can be specified with the [-d display-id] option. See "dumpsys SurfaceFlinger --display-id" for valid display IDs.
`;

function inVendorFormat(
  [header, rgba]: Buffer[],
  { pixelFormat = 'RGBA_8888', rawUnparsable }: TestQuirks,
): Buffer[] {
  const { code, pixels } = convertPixels(rgba, pixelFormat);
  header.writeUInt32LE(code, 8);
  const [width, height] = [header.readUInt32LE(0), header.readUInt32LE(4)];
  const unparsable = Uint32Array.of(width, height, 0x7fa30c06, width, 0, 0, 0);
  return [rawUnparsable ? Buffer.from(unparsable.buffer) : header, pixels];
}

/** By turns cut short, or with its start overwritten. */
function corrupted(pieces: readonly Buffer[], turn: number): Buffer[] {
  const [first, ...rest] = pieces;
  if (turn % 2 === 0) return [first.fill(0xa5, 0, Math.min(64, first.length)), ...rest];
  const last = pieces[pieces.length - 1];
  return [...pieces.slice(0, -1), last.subarray(0, Math.floor(last.length * 0.6))];
}

function* quirkyScreencap(args: Args, context: TestContext): Process<number> {
  const { system, out, err } = context;
  const { quirks } = system;
  const [isEmpty, isCorrupt, turn] = [
    system.suffers('empty'),
    system.suffers('corrupt'),
    system.captures + 1,
  ];
  if (!args.includes('-d') && system.displays.length > 1 && system.android >= 13)
    yield* err(SEVERAL_DISPLAYS);
  const output: Buffer[] = [];
  const status = yield* screencap(args, { ...context, out: collectInto(output) });
  if (status !== 0) return status;
  if (quirks.chatter) yield* out(CHATTER[quirks.chatter]);
  if (isEmpty) return 1;
  const pieces = args.includes('-p') ? output : inVendorFormat(output, quirks);
  for (const piece of isCorrupt ? corrupted(pieces, turn) : pieces) yield* out(piece);
  return 0;
}

const KNOWN_LINES = /Focus|Resumed|Wakefulness|Awake|screenState|ScreenOn|showing|Display Power/i;

function inVendorWords(line: string, { quirks, windows }: TestSystem): string {
  if (quirks.dumpsys === 'unusual' && KNOWN_LINES.test(line)) return '  mVendorState=0x1f';
  if (!line.includes('mCurrentFocus')) return line;
  if (quirks.dumpsys === 'null-focus') return '  mCurrentFocus=null';
  return quirks.miui && !windows.has('lock')
    ? line.replace(/NotificationShade|StatusBar/, 'control_center')
    : line;
}

function* quirkyDumpsys(args: Args, context: TestContext): Process<number> {
  const { system } = context;
  const report =
    system.quirks.dumpsys === 'missing' ? undefined : reportOn(system, system.displays, args.join(' '));
  const lines = report?.map((line) => inVendorWords(line, system));
  yield system.costs.dumpsysMs;
  return yield* lines ? succeed(context, lines) : fail(context, `Can't find service: ${args[0]}`, 0);
}

function quirkySettings(args: Args, context: TestContext): Process<number> {
  const { quirks, android } = context.system;
  const [verb, space] = args;
  if (!quirks.settingsDenied || verb === 'get') return settings(args, context);
  const permission = space === 'system' ? 'WRITE_SETTINGS' : 'WRITE_SECURE_SETTINGS';
  const denial = `SecurityException: Permission denial: writing to settings requires:android.permission.${permission}`;
  return fail(context, javaFailure(denial, android >= 8 ? verb : undefined), 255);
}

function* quirkyInput(args: Args, context: TestContext): Process<number> {
  if (context.system.quirks.miui && context.system.android < 12) yield* context.err(CHATTER.miui);
  return yield* input(args, context);
}

/** MIUI's exception follows the arguments, which monkey echoes from Android 8. */
function* quirkyMonkey(args: Args, context: TestContext): Process<number> {
  const { quirks, android } = context.system;
  if (!quirks.miui) return yield* monkey(args, context);
  if (android < 8) yield* context.err(CHATTER.miui);
  const out: Write = (echoed) => context.out(`${echoed}${CHATTER.miui}`);
  return yield* monkey(args, { ...context, out });
}

function* quirkyRead(args: Args, context: TestContext): Process<number> {
  const status = yield* read(args, context);
  if (status !== 0 && context.system.quirks.silentLoss) yield new Promise(() => undefined);
  return status;
}

/** The demo phone's commands, as the quirks and capture faults change them. */
export const QUIRKY_COMMANDS = new Map([
  ...COMMANDS,
  ...Object.entries({
    dumpsys: quirkyDumpsys,
    input: quirkyInput,
    monkey: quirkyMonkey,
    read: quirkyRead,
    screencap: quirkyScreencap,
    settings: quirkySettings,
  }),
] as [string, Command][]);
