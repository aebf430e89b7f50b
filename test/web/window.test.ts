import { readFileSync } from 'node:fs';
import type { Browser } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { openReport } from '../../src/report/bundle.js';
import { scratchFolder, until } from '../support/cli.js';
import { smallPhone, traces, withPhones } from '../support/phones.js';
import { hasAdb } from '../support/real-adb.js';
import { virtual } from '../support/virtual.js';
import { hasBrowser, launchBrowser } from '../web-game/browser.js';
import { addressOf, button, openWindow, placeOn } from './open-window.js';

const UI = ['ui', '--no-open', '--json'];
const MARKUP = '<img src=x onerror=alert(1)>';
const QUICK = { tiles: [6, 8], animationScale: 0.4 };

describe.skipIf(!hasBrowser)('the window, in Chromium', () => {
  let browser: Browser;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser.close());

  it('goes from no phone, by way of Allow, to play in one click, and lists the run', async () => {
    const phone = smallPhone({ maker: MARKUP, game: QUICK });
    phone.unplug();
    await withPhones(
      phone,
      async ({ start }) => {
        const ui = start(...UI, '--levels', 1);
        const { page, faults } = await openWindow(browser, await addressOf(ui));
        expect(ui.events()[0].event).toBe('ui');
        await page.getByLabel('vivo').check();
        await page.getByText('USB simulated click').waitFor();
        phone.revokeAuthorisation();
        await page.getByText('tap Allow').waitFor();
        expect(await page.locator('.checklist .passed').count()).toBe(3);
        phone.reconnect();
        await page.locator('.phone .route').waitFor();
        expect([phone.touches, await page.locator('.checklist .passed').count()]).toEqual([[], 8]);

        await button(page, 'Start').dblclick();
        await page.getByText('The goal is reached').waitFor();
        expect([phone.game.wins, phone.wrongTouches, ui.events('paused')]).toEqual([1, [], []]);
        expect(await page.locator('.phone h2').textContent()).toContain(MARKUP);

        await page.getByRole('link', { name: 'History' }).click();
        expect(await page.locator('tbody tr').textContent()).toMatch(
          /onerror.*一笔画完1.*The goal is reached/,
        );
        const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Report').click()]);
        expect((await openReport(readFileSync(await download.path()))).frames.size).toBeGreaterThan(0);
        await button(page, 'Quit').click();
        expect([(await ui.done).code, faults]).toEqual([0, []]);
      },
      { realAdb: hasAdb },
    );
  });

  it('asks at an unknown screen, notifies, and plays on after one click', async () => {
    const phone = smallPhone({ game: QUICK });
    phone.showPopup('unknown');
    await withPhones(phone, async ({ start }) => {
      const ui = start(...UI, '--levels', 1, '--patience', 1);
      const { page, context, faults } = await openWindow(browser, await addressOf(ui), {
        permissions: ['notifications'],
      });
      await context.addInitScript(() => {
        window.told = [];
        window.Notification = class extends EventTarget {
          static permission = 'granted';
          constructor(_title, { body }) {
            super();
            window.told.push(body);
          }
        };
      });
      await page.reload();
      await button(page, 'Start').press('Enter');
      await page.getByText('What should be pressed here?').waitFor();
      await page.waitForFunction(() => document.title.startsWith('(!)'));
      const picker = page.locator('.phone .picker');
      await picker.dblclick(await placeOn(picker, phone, 'close'));
      await page.getByText('The goal is reached').waitFor();
      expect([ui.events('taught').length, phone.game.wins, phone.wrongTouches, faults]).toEqual([
        1,
        1,
        [],
        [],
      ]);
      await page.waitForFunction(() => window.told.length > 1);
      expect(await page.evaluate(() => window.told)).toEqual([
        'The bot does not know this screen.',
        'The goal is reached.',
      ]);
    });
  });

  it('stops one of three phones, outlasts a reload and a second tab, and says when the server has gone', async () => {
    const phones = ['one', 'two', 'three'].map((serial) => smallPhone({ serial, game: QUICK }));
    const before = phones.map(traces);
    await withPhones(phones, async ({ start }) => {
      const ui = start(...UI);
      const url = await addressOf(ui);
      const { page, context, faults } = await openWindow(browser, url);
      const card = (on, serial: string) => on.getByRole('article', { name: `${serial} ·` });
      for (const { serial } of phones) await button(card(page, serial), 'Start').click();
      await until(() => phones.every(({ game }) => game.wins > 0));

      await page.reload();
      const second = await context.newPage();
      await second.goto(url);
      await button(card(second, 'two'), 'Stop').click();
      await card(page, 'two').getByText('Stopped on request').waitFor();
      expect([await button(page, 'Pause').count(), traces(phones[1])]).toEqual([2, before[1]]);
      const [wins, touches] = [phones.map(({ game }) => game.wins), phones[1].touches.length];
      await until(() => phones[0].game.wins > wins[0] && phones[2].game.wins > wins[2]);
      expect([phones[1].touches.length, ui.events('start').length]).toEqual([touches, 3]);

      phones[1].switchToChat();
      await card(page, 'two').getByText('while the game is in front').waitFor();
      expect(await card(page, 'two').locator('img').count()).toBe(0);

      ui.child.kill('SIGINT');
      for (const tab of [page, second]) await tab.getByText('no longer running').waitFor();
      expect([(await ui.done).code, phones.map(traces), faults]).toEqual([130, before, []]);
    });
  });

  it('solves a dropped photo, takes a correction by keyboard, and offers the demo', async () => {
    const screenshot = await encodePicture(
      smallPhone({ game: { boards: [['S###', '####', '####']] } }).screenshot(),
      'png',
    );
    // Tilted, and stored on its side as a camera does.
    const tilted = await sharp(screenshot).rotate(4, { background: '#654' }).toBuffer();
    const photo = await sharp(tilted).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    await withPhones([], async ({ start }) => {
      const ui = start(...UI, '--lang', 'zh');
      const { page, faults } = await openWindow(browser, await addressOf(ui));
      const give = (type: 'drop' | 'paste', bytes: Buffer) =>
        page.evaluate(
          ([name, base64]) => {
            const transfer = new DataTransfer();
            transfer.items.add(
              new File([Uint8Array.from(atob(base64), (one) => one.charCodeAt(0))], 'photo.jpg'),
            );
            document.dispatchEvent(
              name === 'drop'
                ? new DragEvent(name, { dataTransfer: transfer })
                : new ClipboardEvent(name, { clipboardData: transfer }),
            );
          },
          [type, bytes.toString('base64')],
        );
      const tilesDrawn = async (count: number) => {
        await page.waitForFunction(
          (wanted) => document.querySelector('.photo .route .line')?.points.length === wanted,
          count,
        );
      };
      await button(page, '试试演示').waitFor();
      await give('paste', Buffer.from(MARKUP));
      await page.getByText('这不是图片').waitFor();
      await give('drop', photo);
      await tilesDrawn(12);
      await page.getByLabel('第 1 行第 1 列：起点').focus();
      for (const key of ['ArrowDown', 'ArrowDown', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'Space'])
        await page.keyboard.press(key);
      await tilesDrawn(11);
      await page.getByLabel('每次几步').check();
      await button(page, '再看 3 步').click();
      await tilesDrawn(7);

      await button(page, 'English').click();
      await page.getByRole('link', { name: 'Play' }).click();
      await button(page, 'Try the demo').click();
      await until(() => ui.events('board').length > 0);
      await button(page, 'Close the demo').click();
      await page.getByText('Getting started').waitFor();
      expect(faults).toEqual([]);
    });
  });

  it('teaches through "autoplay teach", losing nothing, and the next run gets past the screen', async () => {
    const phone = smallPhone({ width: 720, height: 1600 });
    phone.showPopup('unknown');
    const [config, name] = [scratchFolder(), `${MARKUP}签到`];
    await withPhones(phone, async ({ start }) => {
      const teach = start('teach', '--json', '--config-dir', config);
      const { page, faults } = await openWindow(browser, await addressOf(teach));
      const picker = page.locator('.picker');
      const rules = page.locator('.rules h3');
      const choose = async (target: string, ruleName: string) => {
        await picker.click(await placeOn(picker, phone, target));
        await page.getByLabel('Close', { exact: true }).check();
        await page.getByLabel('Name').fill(ruleName);
        await page.locator('.marks').waitFor();
      };
      await choose('video', 'wrong');
      await button(page, 'Done').click();
      await page.getByRole('dialog', { name: 'Leave without saving?' }).waitFor();
      await page.keyboard.press('Escape');
      await button(page, 'Save').dblclick();
      await rules.waitFor();
      await choose('close', name);
      await page.keyboard.press('Enter');
      await page.getByText('replaced by').waitFor();

      await page.getByRole('button', { name: 'Delete' }).first().dblclick({ delay: 150 });
      await page.getByText('Deleted').waitFor();
      await button(page, 'Undo').click();
      await page.getByText('replaced by').waitFor();
      expect(await rules.allTextContents()).toEqual([name, 'wrong']);
      expect(await page.locator('.rules img[src^="data:image/jpeg"]').count()).toBe(2);
      expect(await page.locator('img[src="x"]').count()).toBe(0);

      const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
      await page.locator('input[accept=".json"]').setInputFiles(await download.path());
      await page.getByText('2 were here already').waitFor();
      await button(page, 'Done').click();
      expect([(await teach.done).code, faults, phone.touches]).toEqual([0, [], []]);
    });

    // Another resolution and board, with other text and sparkles on the pop-up.
    const { phone: other, play } = virtual({ game: { seed: 9 } }, { configDir: config });
    other.showPopup('unknown', 1);
    other.showPopup('unknown');
    const { code, events } = await play({ levels: 1 });
    expect([code, events('pressed')[0].screen, other.wrongTouches]).toEqual([0, name, []]);
  });
});
