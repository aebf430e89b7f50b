import { type Command, CommanderError } from 'commander';
import stringWidth from 'string-width';
import { VERSION } from '../store/version.js';
import type { Language } from '../text/catalogue.js';
import { ExitCode } from '../text/exit-code.js';
import { helpText } from '../text/help.js';
import { usageText } from '../text/usage.js';
import { badInput, type WordedError } from '../text/worded-error.js';
import { addFlags } from './arguments/flags.js';
import { chooseLanguage } from './arguments/language.js';
import { defineCommands } from './commands.js';
import { endQuietlyOnClosedPipe } from './interrupt.js';
import { printError } from './printing/print-error.js';
import { createTerminal, type Terminal } from './printing/terminal.js';
import { wrapText } from './printing/wrap-text.js';

/** What every command shares: `--json`, `--lang`, and help that lines up in Chinese. */
function addCommonParts(command: Command, { language, json }: Terminal): void {
  const help = helpText[language];
  addFlags(command, language, ['json', 'lang']);
  command
    .helpOption('-h, --help', help.flags.help)
    .exitOverride()
    .configureOutput({
      outputError: () => undefined,
      writeOut: (text) => (json ? process.stderr : process.stdout).write(text),
    })
    .configureHelp({
      displayWidth: (text) => stringWidth(text),
      styleTitle: (title) => help.headings[title] ?? title,
      boxWrap: (text, width) => wrapText(text, Math.max(20, width)).join('\n'),
    });
}

/** Commander's messages are English only, but quote what they concern. */
function usageError({ code, message }: CommanderError, args: readonly string[]): WordedError {
  const [first = '', second = ''] = Array.from(message.matchAll(/'([^']*)'/g), (match) => match[1]);
  const suggestion = /Did you mean (?:one of )?(.*)\?/.exec(message)?.[1];
  const cause = (language: Language): string => {
    const text = usageText[language];
    switch (code) {
      case 'commander.unknownOption':
        return text.unknownOption(first, suggestion);
      case 'commander.optionMissingArgument':
        return text.missingValue(first);
      case 'commander.missingArgument':
        return text.missingValue(`autoplay ${args[0]}`);
      case 'commander.conflictingOption':
        return text.conflict(first, second);
      case 'commander.excessArguments': {
        const file = args.find((arg) => /\.(png|jpe?g|webp|txt)$/i.test(arg));
        return file ? text.isAFile(file) : text.notUnderstood(args.join(' '));
      }
      default:
        return message;
    }
  };
  return badInput(
    'usage',
    // An alert's address is a secret.
    (language) =>
      `${cause(language).replace(/(https?:\/\/)[^\s"”]+/gi, '$1…')} ${usageText[language].seeHelp}`,
  );
}

export async function runCli(args: readonly string[]): Promise<ExitCode> {
  endQuietlyOnClosedPipe();
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const terminal = createTerminal(chooseLanguage(flags, process.env), flags.includes('--json'));
  let exitCode: ExitCode = ExitCode.done;
  const program = defineCommands(terminal, (code) => {
    exitCode = code;
  });
  const help = helpText[terminal.language];
  program
    .version(VERSION, '-V, --version', help.flags.version)
    .helpCommand('help [command]', help.flags.help);
  for (const command of [program, ...program.commands]) addCommonParts(command, terminal);
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (!(error instanceof CommanderError)) return printError(terminal, error);
    if (error.exitCode === 0) return ExitCode.done;
    // Commander has printed the help by itself.
    return error.code === 'commander.help'
      ? ExitCode.badInput
      : printError(terminal, usageError(error, args));
  }
}
