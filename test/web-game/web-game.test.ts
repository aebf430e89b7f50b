import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { rig } from '../sim/rig.js';
import { hasBrowser, launchBrowser } from './browser.js';
import type { ButtonName } from './game-page.js';
import type { Habits } from './habits.js';
import { type Cell, makeLevel } from './levels.js';
import { openWebGame } from './web-game.js';

const PLAIN: Partial<Habits> = {
  liftClears: false,
  earlierTile: 'cuts',
  dragFrom: 'head',
  restart: 'free',
  winOn: 'fill',
  winDelayMs: 400,
  skipButton: false,
  sampleMs: 0,
};

it('makes boards that their solution fills, with a tile on every outer row and column', () => {
  for (let seed = 1; seed <= 200; seed++) {
    const { rows, solution } = makeLevel(seed, 1 + (seed % 15), true);
    const steps = solution.slice(1).map(({ row, column }, index) => {
      return Math.abs(row - solution[index].row) + Math.abs(column - solution[index].column);
    });
    const edges = [rows[0], rows.at(-1), ...[0, -1].map((side) => rows.map((row) => row.at(side)).join(''))];
    expect(new Set(steps)).toEqual(new Set([1]));
    expect(solution.map(({ row, column }) => rows[row][column]).join('')).toMatch(/^S#+E$/);
    expect(rows.join('').replaceAll('.', '')).toHaveLength(solution.length);
    expect(edges.filter((edge) => /^\.+$/.test(edge))).toEqual([]);
  }
});

describe.skipIf(!hasBrowser)('the web game behind the simulated phone', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser.close());

  async function open(habits: Partial<Habits>) {
    const game = await openWebGame(browser, { seed: 8, ...PLAIN, ...habits });
    onTestFinished(game.close);
    const { phone, wait, drag } = rig({ app: game.app, activity: game.activity });
    const status = () => game.status(phone.timeMs);
    const { solution, centres } = await status();
    const at = ({ row, column }: Cell) => centres[row][column];
    return {
      phone,
      wait,
      status,
      solution,
      at,
      // The rig's own screencap spins the clock while it waits, until the screen times out.
      async capture() {
        await game.app.prepare(phone.timeMs);
        return Buffer.from(phone.screenshot().data);
      },
      draw: (cells: Cell[], stepMs?: number) => drag(cells.map(at), stepMs),
      press: async (name: ButtonName) =>
        drag([(await status()).buttons.find((button) => button.name === name).point]),
    };
  }

  it('shows a dialog after a win, and counts each wrong touch', async () => {
    const { status, solution, draw, press, wait, capture } = await open({
      win: 'dialog',
      replayIsBiggest: true,
    });
    const fresh = await capture();
    await press('restart');
    draw(solution.slice(0, 3));
    expect((await capture()).equals(fresh)).toBe(false);
    await press('restart');
    expect((await capture()).equals(fresh)).toBe(true);
    draw(solution);
    draw([solution[0]]);
    wait(400);
    await press('replay');
    draw(solution);
    wait(400);
    await press('next');
    const { wins, level, wrongTouches } = await status();
    expect([wins, level, wrongTouches.map(({ hit }) => hit)]).toEqual([1, 2, ['restart', 'tile', 'replay']]);
  });

  it('clears the line or wins on the lift, and moves on by the clock of the phone', async () => {
    const habits = { liftClears: true, winOn: 'lift', win: 'text-auto', textMs: 60_000 } as const;
    const { phone, status, solution, at, draw, wait } = await open(habits);
    draw(solution.slice(0, 3));
    expect((await status()).line).toEqual([solution[0]]);
    for (const [index, cell] of solution.entries()) {
      phone.touch(index === 0 ? 'down' : 'move', at(cell));
      wait(17);
    }
    expect(await status()).toMatchObject({ line: solution, wins: 0 });
    phone.touch('up', at(solution.at(-1)));
    wait(59_990);
    expect(await status()).toMatchObject({ wins: 1, level: 1 });
    wait(30);
    expect(await status()).toMatchObject({ level: 2, wrongTouches: [] });
  });

  it('loses a drag that outruns the frames or a slow game, and can skip a level', async () => {
    const { status, solution, draw, press } = await open({
      sampleMs: 50,
      skipButton: true,
      win: 'text-button',
    });
    for (const stepMs of [1, 17]) {
      draw(solution, stepMs);
      expect((await status()).wins).toBe(0);
    }
    draw(solution, 67);
    await press('next');
    await press('next');
    expect(await status()).toMatchObject({ wins: 1, level: 3, wrongTouches: [{ hit: 'next', level: 2 }] });
  });
});
