import { expect, it } from 'vitest';
import type { PhoneOptions } from '../support/sim/options.js';
import { monkeyScript, rig } from './rig.js';

function started(options: PhoneOptions = {}) {
  const bench = rig({ android: 8, costs: 'usb', ...options });
  const shell = bench.open('shell:monkey --port 1080 --ignore-crashes');
  bench.wait(601);
  const socket = bench.open('tcp:1080');
  function send(lines: string, waitMs = 100) {
    socket.stream?.receive(Buffer.from(lines));
    bench.wait(waitMs);
    return `${socket.output()}`;
  }
  return { ...bench, shell, socket, send };
}

it('refuses connections while it starts', () => {
  const { open, wait } = rig({ costs: 'usb' });
  open('shell:monkey --port 1080');
  wait(590);
  expect(open('tcp:1080').stream).toBeUndefined();
});

it.each([
  [17, 1],
  [0, 0],
])('with sleeps of %i ms wins %i levels', (sleepMs, wins) => {
  const { phone, send } = started();
  send(monkeyScript(phone.game.solution, sleepMs), 2000);
  expect(phone.game).toMatchObject({ wins, downsPerBoard: [1] });
});

it('answers before it sleeps, wants integers, and ignores unknown commands', () => {
  const { send } = started();
  expect(send('sleep 500\nhello\ntouch down 1.5 2\nwa')).toBe('OK\n');
  expect(send('ke\n', 500)).toBe('OK\nERROR:Invalid Argument\nOK\n');
});

it('turns auto-rotate on shortly after it answers quit', () => {
  const { phone, send, wait, shell } = started({ quirks: { rotation: 2 } });
  expect(send('quit\n', 1)).toBe('OK\n');
  expect(phone.settings.system).toMatchObject({ accelerometer_rotation: '0', user_rotation: '2' });
  wait(100);
  expect(phone.settings.system).toMatchObject({ accelerometer_rotation: '1', user_rotation: '0' });
  expect(phone.monkeyRunning).toBe(false);
  expect(`${shell.output()}`).toMatch(/^ {2}bash arg: --port.*System appears to have crashed/s);
});

it('outlives its shell and socket, holds its port, and ends by kill, which resets nothing', async () => {
  const { phone, shell, socket, sh } = started();
  shell.stream?.hangUp();
  socket.stream?.hangUp();
  expect(await sh('monkey --port 1080')).toContain('Error binding to network socket.');
  expect(phone.monkeyRunning).toBe(true);
  await sh(`kill ${(await sh('pidof com.android.commands.monkey')).trim()}; sleep 0.1`);
  expect([phone.monkeyRunning, phone.settings.system.accelerometer_rotation]).toEqual([false, '0']);
});

it('crashes on a second connection', () => {
  const { phone, open, wait, shell } = started();
  open('tcp:1080');
  wait(100);
  expect([phone.monkeyRunning, `${shell.output()}`]).toEqual([
    false,
    expect.stringContaining('IllegalThreadState'),
  ]);
});

it.each([
  [{ monkey: 'broken' }, 'Unable to connect', ''],
  [{ monkey: 'already-registered' }, 'already registered!', ''],
  [{ touches: 'refused' }, 'INJECT_EVENTS', 'OK\n'],
] as const)('under %j says why on its own output only', (quirks, text, replies) => {
  const { phone, send, shell } = started({ quirks });
  expect(send('tap 200 200\nsleep 0\n')).toBe(replies);
  expect(`${shell.output()}`).toContain(text);
  expect([phone.touches, phone.monkeyRunning]).toEqual([[], false]);
});
