import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { InputFinger } from '../../src/adb/touch/input-finger.js';
import { systemClock } from '../../src/device/clock.js';

const hasAndroidShell = spawnSync('mksh', ['-c', 'toybox true']).status === 0;

async function requestsFor(tiles: number, holdMs: number) {
  const requests: string[] = [];
  const link = {
    clock: systemClock,
    shell: async (command: string) => {
      requests.push(command);
      return 'finished\n';
    },
  };
  const finger = new InputFinger(link, 34);
  const events = Array.from({ length: tiles }, (_, index) => ({
    action: index === 0 ? 'down' : 'move',
    x: 2000 + index,
    y: 3000,
    holdMs,
  }));
  for (let sent = 0; sent < tiles; ) sent += await finger.send(events.slice(sent));
  return requests;
}

it('keeps every request of a 225-tile stroke under the cap of old phones', async () => {
  const requests = await requestsFor(225, 5);
  expect(Math.max(...requests.map((request) => request.length))).toBeLessThan(4000);
  expect(requests.join(';').match(/motionevent/g)).toHaveLength(225);
});

it.skipIf(!hasAndroidShell)("runs in Android's own shell and sleep", async () => {
  const [request] = await requestsFor(2, 32);
  const script = `input() { echo "$@"; }; sleep() { toybox sleep "$@"; }; set -e; ${request}`;
  const { status, stdout } = spawnSync('mksh', ['-c', script], { encoding: 'utf8' });
  expect([status, stdout]).toEqual([0, 'motionevent DOWN 2000 3000\nmotionevent MOVE 2001 3000\nfinished\n']);
});

it('takes a stream that ends in silence for a cut link', async () => {
  const finger = new InputFinger({ clock: systemClock, shell: async () => '' }, 34);
  await expect(finger.send([{ action: 'up', x: 1, y: 1, holdMs: 0 }])).rejects.toMatchObject({
    code: 'link-lost',
  });
});
