import { readFileSync } from 'node:fs';
import { describe, it } from 'vitest';
import { decodePicture } from '../../src/image/decode.js';
import type { TouchEvent } from '../../src/sim/index.js';
import { QUICK_LINK } from '../support/phones.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { virtual } from '../support/virtual.js';
import { VirtualClock } from '../support/virtual-clock.js';

const picture = (name: string) => decodePicture(readFileSync(sharedPath(`screens/${name}`)));

describe.skipIf(!hasShared)('with real pictures as the screen', () => {
  it.for([8, 14])('draws a correct path over level 643 on Android %i', async (android, { expect }) => {
    const [level, result] = await Promise.all([
      picture('yibihua/level-643.png'),
      picture('yibihua/rec-result-ready.png'),
    ]);
    const label = JSON.parse(readFileSync(sharedPath('screens/labels.json'), 'utf8')).find(
      ({ file }) => file === 'yibihua/level-643.png',
    );
    const events: TouchEvent[] = [];
    const frame = () => (events.at(-1)?.action === 'up' ? result : level);
    const { play } = virtual({
      android,
      width: level.width,
      height: level.height,
      app: { frame, touch: (event) => events.push(event) },
    });
    expect((await play({ levels: 1 })).code).toBe(0);

    expect(events.map(({ action }) => action).join(' ')).toMatch(/^down( move)+ up$/);
    const startColumn = label.board[0].indexOf('S');
    const exact = events
      .slice(0, -1)
      .map(({ point }) => [
        (point.y - label.start[1]) / label.pitch,
        (point.x - label.start[0]) / label.pitch + startColumn,
      ]);
    for (const value of exact.flat()) expect(Math.abs(value - Math.round(value))).toBeLessThan(0.1);
    const cells = exact.map((cell) => cell.map(Math.round));
    expect(cells.map(([row, column]) => label.board[row + 0][column]).join('')).toBe(
      `S${label.board.join('').replace(/[.S]/g, '')}`,
    );
    expect(new Set(cells.map(String)).size).toBe(cells.length);
    for (const [index, [row, column]] of cells.slice(1).entries()) {
      expect(Math.abs(row - cells[index][0]) + Math.abs(column - cells[index][1])).toBe(1);
    }
  });

  it.for([
    ['yibihua/rec-result-ready.png', 540, 1084, 100],
    ['yibihua/rec-result-ready-banner.png', 540, 1084, 100],
    ['lianyilian/result.png', 540, 1418, 40],
    ['lianyilian/gift-popup.png', 925, 657, 20],
  ] as const)('taps the button of %s', async ([name, x, y, within], { expect }) => {
    const frame = await picture(name);
    const { phone, connect } = virtual({
      width: 1080,
      height: 1920,
      costs: QUICK_LINK,
      app: { frame: () => frame },
    });
    for await (const { event } of (await connect()).play()) if (event === 'pressed') break;
    const [{ point }] = phone.touches;
    expect(Math.hypot(point.x - x, point.y - y)).toBeLessThan(within);
  });

  it.for([
    ['yibihua/rec-result-waiting.png', 4],
    ['lianyilian/no-more-levels.png', 0],
  ] as const)('touches nothing on %s', async ([name, exitCode], { expect }) => {
    const frame = await picture(name);
    const { phone, play } = virtual({ app: { frame: () => frame } });
    expect((await play({ patience: 1 })).code).toBe(exitCode);
    expect(phone.touches).toEqual([]);
  });

  it('taps once, and only on the ready arrow, as the recording plays', async ({ expect }) => {
    const numbers = Array.from({ length: 37 }, (_, index) => 1574 + index);
    const frames = await Promise.all(numbers.map((number) => picture(`yibihua/transition/${number}.png`)));
    const times = { firstLookMs: Number.NaN, tappedMs: Number.NaN };
    const clock = new VirtualClock();
    const { now } = clock;
    const framesSince = (ms: number) => Math.floor(((now() - ms) * 30) / 1000);
    // It opens on the flash of the old arrow, and rests on the ready one until that is tapped.
    const showing = () =>
      Number.isNaN(times.tappedMs)
        ? Math.min(1576 + framesSince(times.firstLookMs), 1597)
        : Math.min(1598 + framesSince(times.tappedMs), 1610);
    const downsAt: number[] = [];
    const app = {
      frame() {
        times.firstLookMs ||= now();
        return frames[showing() - 1574];
      },
      touch({ action }: TouchEvent) {
        if (action !== 'down') return;
        downsAt.push(showing());
        times.tappedMs ||= now();
      },
    };
    const { connect } = virtual({ width: 270, height: 480, app }, { clock });
    const bot = await connect();
    times.firstLookMs = Number.NaN;
    await Promise.all([bot.play().next(), clock.until(() => downsAt.length === 2)]);
    await bot.stop();
    expect([1595, 1596, 1597]).toContain(downsAt[0]);
    expect(downsAt[1]).toBeGreaterThanOrEqual(1608);
  });
});
