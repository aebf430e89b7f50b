import { cat, echo, getprop, kill, pidof, sleep, wm } from './basics.js';
import { type Command, succeed } from './command.js';
import { dumpsys } from './dumpsys.js';
import { dd, grep, gzip, head, tail } from './filters.js';
import { input } from './input.js';
import { monkey } from './monkey.js';
import { screencap } from './screencap.js';
import { settings, svc } from './settings.js';

const COMMANDS = new Map<string, Command>(
  Object.entries({
    cat,
    dd,
    dumpsys,
    echo,
    getprop,
    grep,
    gzip,
    head,
    input,
    kill,
    monkey,
    pidof,
    screencap,
    settings,
    sleep,
    svc,
    tail,
    wm,
    true: (_, context) => succeed(context, []),
    *false() {
      yield 0;
      return 1;
    },
  } satisfies Record<string, Command>),
);

export function findCommand(path: string, android: number): Command | undefined {
  const name = path.replace(/^\/system\/bin\//, '');
  return name === 'gzip' && android < 8 ? undefined : COMMANDS.get(name);
}
