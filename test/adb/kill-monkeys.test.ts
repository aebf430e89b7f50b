import { expect, it } from 'vitest';
import { killMonkeys } from '../../src/adb/touch/kill-monkeys.js';
import { VirtualClock } from '../support/virtual-clock.js';

const PS = 'USER PID PPID NAME\nroot 1 0 /init\nshell 4711 310 com.android.commands.monkey\n';

it.each([
  ['4711', ['kill 4711']],
  ['', []],
  ['1 2 3 5 6 310 4711', ['kill 4711']],
  ['/system/bin/sh: pidof: not found', ['kill 4711']],
])('kills only monkey when pidof prints "%s", and waits for it to go', async (pidof, expected) => {
  const kills: string[] = [];
  let asksUntilGone = 2;
  const shell = async (command: string) => {
    if (command.startsWith('kill')) kills.push(command);
    if (command.startsWith('pidof')) return kills.length > 0 && asksUntilGone-- === 0 ? '' : pidof;
    return PS;
  };
  await killMonkeys({ shell, clock: new VirtualClock() });
  expect([kills, asksUntilGone]).toEqual([expected, expected.length > 0 ? -1 : 2]);
});
