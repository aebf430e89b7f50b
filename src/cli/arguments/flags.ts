import { type Command, Option } from 'commander';
import type { HostOptions } from '../../bot/connect/host.js';
import type { PlayOptions } from '../../bot/options.js';
import { TEACH_ACTIONS } from '../../bot/teach/answer.js';
import { CAPTURE_CHOICES, TOUCH_METHODS } from '../../device/device.js';
import { ALERT_FORMATS, type AlertFormat } from '../../store/alert-target.js';
import { LANGUAGES, type Language } from '../../text/catalogue.js';
import { helpText } from '../../text/help.js';
import {
  boardRows,
  corners,
  displayId,
  number,
  oneOf,
  parserFor,
  point,
  portList,
  type ValueReader,
  webAddress,
} from './flag-values.js';

export type Flags = Omit<
  HostOptions & PlayOptions,
  'clock' | 'signal' | 'demoPopup' | 'reader' | 'language'
> & {
  readonly boards?: boolean;
  readonly webhook?: string;
  readonly webhookFormat?: AlertFormat;
  readonly lang?: Language;
};

/** How each is written, and what checks its value. `helpText` has its help under the same name. */
const FLAGS = {
  serial: ['-s, --serial <serial>'],
  all: ['--all'],
  host: ['-H, --host <host>'],
  port: ['-P, --port <port>', number(1, 65_535, true)],
  adb: ['--adb <path>'],
  emulatorPorts: ['--emulator-ports <ports>', portList],
  demo: ['--demo'],
  configDir: ['--config-dir <folder>'],
  game: ['--game <name>'],
  activity: ['--activity <package/class>'],
  touch: ['--touch <method>', oneOf(TOUCH_METHODS)],
  capture: ['--capture <method>', oneOf(CAPTURE_CHOICES)],
  display: ['--display <id>', displayId],
  pace: ['--pace <ms>', number(1, 5000)],
  levels: ['--levels <n>', number(1, 1_000_000, true)],
  minutes: ['--minutes <m>', number(0.001, 1_000_000)],
  patience: ['--patience <seconds>', number(1, 1_000_000)],
  until: ['--until <n>', number(1, 1_000_000, true)],
  next: ['--next <words>'],
  read: ['--no-read'],
  boards: ['--boards'],
  webhook: ['--webhook <url>', webAddress],
  webhookFormat: ['--webhook-format <name>', oneOf(ALERT_FORMATS)],
  dim: ['--dim'],
  dryRun: ['--dry-run'],
  json: ['--json'],
  lang: ['--lang <en|zh>', oneOf(LANGUAGES)],
  open: ['--no-open'],
  lookOut: ['--out <file>'],
  profiles: ['--no-profiles'],
  calibrateFrom: ['--from <image>'],
  reportOut: ['--out <file>'],
  replay: ['--replay <zip>'],
} satisfies FlagTable;

const TEACH_ONLY = {
  last: ['--last'],
  from: ['--from <image>'],
  at: ['--at <x,y>', point],
  action: ['--action <action>', oneOf(TEACH_ACTIONS)],
  board: ['--board <rows>', boardRows],
  corners: ['--corners <x,y,x,y>', corners],
  anyStart: ['--any-start'],
  tile: ['--tile <x,y>', point],
  start: ['--start <x,y>', point],
  hole: ['--hole <x,y>', point],
  name: ['--name <name>'],
  force: ['--force'],
  list: ['--list'],
  delete: ['--delete <name>'],
  export: ['--export <file>'],
  import: ['--import <file>'],
} satisfies FlagTable;

type FlagTable = Record<string, [usage: string, reader?: ValueReader<unknown>]>;
export type FlagName = keyof typeof FLAGS | keyof typeof TEACH_ONLY;

export const TEACH_FLAGS = Object.keys(TEACH_ONLY) as FlagName[];

export function addFlags(command: Command, language: Language, names: readonly FlagName[]): void {
  const table: FlagTable = { ...FLAGS, ...TEACH_ONLY };
  for (const name of names) {
    const [usage, reader] = table[name];
    const option = new Option(usage, helpText[language].flags[name]);
    if (reader) option.argParser(parserFor(option.long ?? usage, reader));
    if (name === 'next') option.argParser((words, earlier: string[] = []) => [...earlier, words]);
    if (name === 'serial') {
      option.conflicts('all');
      command.on('option:serial', (serial: string) =>
        command.setOptionValue('serials', [...(command.getOptionValue('serials') ?? []), serial]),
      );
    }
    command.addOption(option);
  }
}
