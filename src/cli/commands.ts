import { Command } from 'commander';
import type { ExitCode } from '../text/exit-code.js';
import { helpText } from '../text/help.js';
import { oneOf, parserFor } from './arguments/flag-values.js';
import { addFlags, type FlagName, TEACH_FLAGS } from './arguments/flags.js';
import type { Terminal } from './printing/terminal.js';
import { solveCommand } from './solve/command.js';

const SERVER: FlagName[] = ['host', 'port', 'adb'];
const COMPUTER: FlagName[] = [...SERVER, 'emulatorPorts', 'demo', 'configDir'];
const PHONE: FlagName[] = ['serial', ...COMPUTER, 'game', 'activity', 'capture', 'display', 'next', 'read'];
const JOB: FlagName[] = ['all', ...PHONE, 'touch', 'patience'];
const RUN: FlagName[] = ['levels', 'minutes', 'until', ...JOB, 'pace', 'dim', 'webhook', 'webhookFormat'];
const PLAY: FlagName[] = [...RUN, 'dryRun', 'boards'];

/** Each command has types of its own for its flags and its arguments. */
type Run = (flags: never, terminal: Terminal, ...args: never[]) => ExitCode | Promise<ExitCode>;

/** A flag counts on either side of the command's name, and a default never overrides it. */
function flagsOf(command: Command): object {
  const given = Object.entries(command.parent?.opts() ?? {}).filter(
    ([name]) => command.parent?.getOptionValueSource(name) !== 'default',
  );
  return { ...command.opts(), ...Object.fromEntries(given) };
}

/** Each command's code is loaded only when it runs, which keeps start-up short. */
export function defineCommands(terminal: Terminal, finish: (code: ExitCode) => void): Command {
  const help = helpText[terminal.language];
  const program = new Command('autoplay').enablePositionalOptions();

  function define<Name extends keyof typeof help.commands>(
    name: Name,
    flags: readonly FlagName[],
    load: () => Promise<Record<Name, Run>>,
    command: Command = program.command(name),
  ): Command {
    addFlags(command, terminal.language, flags);
    return command.description(help.commands[name]).action(async () => {
      const run = (await load())[name];
      finish(await run(flagsOf(command) as never, terminal, ...(command.processedArgs as never[])));
    });
  }

  define('play', PLAY, () => import('./play/command.js'), program);
  define('play', PLAY, () => import('./play/command.js'));
  program.addCommand(solveCommand(terminal, finish));
  define(
    'look',
    ['lookOut', 'profiles', 'next', 'read', 'game', 'demo', 'configDir'],
    () => import('./teach/look.js'),
  ).argument('<files...>', help.arguments.files);
  define('calibrate', ['calibrateFrom', ...JOB, 'pace', 'dryRun'], () => import('./setup/calibrate.js'));
  define('teach', [...TEACH_FLAGS, 'open', ...PHONE], () => import('./teach/teach.js'));
  define('ui', ['open', ...RUN], () => import('./ui.js'));
  define('doctor', [...JOB, 'dryRun'], () => import('./setup/doctor.js'));
  define('devices', COMPUTER, () => import('./setup/devices.js'));
  define('pair', SERVER, () => import('./setup/pair.js')).argument(
    '[address-and-code...]',
    help.arguments.pair,
  );
  define('report', ['reportOut', 'replay', 'serial', ...COMPUTER], () => import('./report.js'));
  define('profiles', ['demo', 'configDir'], () => import('./teach/profiles.js'))
    .argument('[action]', help.arguments.action, parserFor('profiles', oneOf(['list', 'show', 'reset'])))
    .argument('[game]', help.arguments.game);
  return program;
}
