import { type Command, InvalidArgumentError, Option } from 'commander';
import { CAPTURE_METHODS, type CaptureMethod, TOUCH_METHODS, type TouchMethod } from '../device/device.js';
import type { Language } from './text/catalogue.js';
import { helpText } from './text/help.js';
import { usageText } from './text/usage.js';

export interface Flags {
  readonly serial?: string;
  readonly all?: boolean;
  readonly host?: string;
  readonly port?: number;
  readonly adb?: string;
  readonly demo?: boolean;
  readonly configDir?: string;
  readonly game?: string;
  readonly activity?: string;
  readonly touch?: TouchMethod;
  readonly capture?: CaptureMethod;
  readonly display?: string;
  readonly pace?: number;
  readonly levels?: number;
  readonly minutes?: number;
  readonly patience?: number;
  readonly dryRun?: boolean;
}

/** Users type on Chinese keyboards too, whose digits and punctuation can be full-width. */
export const halfWidth = (text: string): string => text.normalize('NFKC').trim();

export function numberParser(
  language: Language,
  least: number,
  most: number,
  whole: boolean,
): (text: string) => number {
  return (text) => {
    const digits = halfWidth(text);
    const value = (whole ? /^\d+$/ : /^\d*\.?\d+$/).test(digits) ? Number(digits) : Number.NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(usageText[language].expectNumber(least, most, whole));
  };
}

export function choiceParser(language: Language, choices: readonly string[]): (text: string) => string {
  return (text) => {
    const choice = halfWidth(text).toLowerCase();
    if (choices.includes(choice)) return choice;
    throw new InvalidArgumentError(usageText[language].expectOneOf(choices.join(', ')));
  };
}

function allOptions(language: Language): Record<keyof Flags, Option> {
  const help = helpText[language].flags;
  const number = (least: number, most: number, whole = false): ((text: string) => number) =>
    numberParser(language, least, most, whole);
  // The id goes into a command on the phone.
  const displayId = (text: string): string => {
    if (/^\d{1,20}$/.test(text)) return text;
    throw new InvalidArgumentError(usageText[language].expectDisplayId);
  };
  return {
    serial: new Option('-s, --serial <serial>', help.serial).conflicts('all'),
    all: new Option('--all', help.all),
    host: new Option('-H, --host <host>', help.host),
    port: new Option('-P, --port <port>', help.port).argParser(number(1, 65_535, true)),
    adb: new Option('--adb <path>', help.adb),
    demo: new Option('--demo', help.demo),
    configDir: new Option('--config-dir <folder>', help.configDir),
    game: new Option('--game <name>', help.game),
    activity: new Option('--activity <package/class>', help.activity),
    touch: new Option('--touch <method>', help.touch).argParser(choiceParser(language, TOUCH_METHODS)),
    capture: new Option('--capture <method>', help.capture).argParser(
      choiceParser(language, CAPTURE_METHODS),
    ),
    display: new Option('--display <id>', help.display).argParser(displayId),
    pace: new Option('--pace <ms>', help.pace).argParser(number(1, 5000)),
    levels: new Option('--levels <n>', help.levels).argParser(number(1, 1_000_000, true)),
    minutes: new Option('--minutes <m>', help.minutes).argParser(number(0.001, 1_000_000)),
    patience: new Option('--patience <seconds>', help.patience).argParser(number(1, 1_000_000)),
    dryRun: new Option('--dry-run', help.dryRun),
  };
}

export const PHONE_FLAGS = [
  'serial',
  'host',
  'port',
  'adb',
  'demo',
  'game',
  'activity',
  'capture',
  'display',
  'configDir',
] as const;

export function withFlags(command: Command, language: Language, names: readonly (keyof Flags)[]): Command {
  const options = allOptions(language);
  for (const name of names) command.addOption(options[name]);
  return command;
}
