import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { describe, expect, it, onTestFinished } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { openReport } from '../../src/report/open-report.js';
import { scratchFolder, until } from '../support/cli.js';
import { smallPhone, traces, withPhones } from '../support/phones.js';
import { freePort, hasAdb } from '../support/real-adb.js';
import { TINY } from '../support/tiny.js';
import { virtual } from '../support/virtual.js';
import { serveAdbServer } from '../support/wire/server.js';
import { hasBrowser } from '../web-game/browser.js';
import { addressOf, button, placeOn } from './open-window.js';
import { serveWindow } from './serve-window.js';
import { shareTab } from './shared-tab.js';

const MARKUP = '<img src=x onerror=alert(1)>';
const quickPhone = ({ game = {}, ...options } = {}) =>
  smallPhone({ ...TINY, costs: 'usb', ...options, game: { ...TINY.game, animationScale: 0.4, ...game } });

describe.skipIf(!hasBrowser)('the window, in Chromium', () => {
  let page: Page;
  shareTab(async (opened) => {
    page = opened;
    await page.addInitScript(() => {
      window.told = [];
      window.Notification = class extends EventTarget {
        static permission = 'granted';
        constructor(_title, { body }) {
          super();
          window.told.push(body);
        }
      };
    });
  });

  const shows = (text: string) => page.getByText(text).waitFor();
  const download = async (name: string) =>
    (await Promise.all([page.waitForEvent('download'), button(page, name).click()]))[0].path();

  it('goes from no phone, by way of Allow, to play in one click, lists the run, and says when the server has gone', async () => {
    const phone = quickPhone({ maker: MARKUP });
    const before = traces(phone);
    phone.unplug();
    await withPhones(
      phone,
      async ({ start }) => {
        const ui = start('ui', '--no-open', '--json', '--capture', 'raw', '--levels', 1);
        await page.goto(await addressOf(ui));
        expect(ui.events()[0].event).toBe('ui');
        await page.getByLabel('vivo').check();
        await shows('USB simulated click');
        phone.revokeAuthorisation();
        await shows('tap Allow');
        expect(await page.locator('.checklist .passed').count()).toBe(3);
        phone.reconnect();
        await page.locator('.phone .route').waitFor();
        expect([phone.touches, await page.locator('.checklist .passed').count()]).toEqual([[], 8]);

        await button(page, 'Start').dblclick();
        await shows('The goal is reached');
        expect([phone.game.wins, phone.wrongTouches, ui.events('paused')]).toEqual([1, [], []]);
        expect(await page.locator('.phone h2').textContent()).toContain(MARKUP);

        await page.getByRole('link', { name: 'History' }).click();
        expect(await page.locator('tbody tr').textContent()).toMatch(
          /onerror.*一笔画完1.*The goal is reached/,
        );
        expect((await openReport(readFileSync(await download('Report')))).frames.size).toBeGreaterThan(0);

        await page.goBack();
        await button(page, 'Start').click();
        await until(() => phone.game.nextPresses > 0);
        ui.child.kill('SIGINT');
        await shows('no longer running');
        expect([(await ui.done).code, traces(phone)]).toEqual([130, before]);
      },
      { realAdb: hasAdb },
    );
  });

  it('says where to get adb, and pairs over Wi-Fi', async () => {
    const [phone, port] = [quickPhone({ serial: 'phone.invalid:40001' }), await freePort()];
    await page.goto((await serveWindow(undefined, { port, adb: scratchFolder() })).url);
    await page.getByRole('link', { name: 'Download Platform-Tools' }).waitFor();

    phone.unplug();
    const extra = (request: string) => {
      if (request.startsWith('host:pair:'))
        return request.endsWith(':482915:phone.invalid:37123') ? 'Successfully paired' : 'Failed';
      if (request !== `host:connect:${phone.serial}`) return undefined;
      phone.reconnect();
      return 'connected';
    };
    const server = await serveAdbServer([phone], { port, extra });
    onTestFinished(() => server.close());
    const address = page.getByLabel('Address or port');
    await address.fill('phone。invalid：37123');
    for (const [code, answer] of [
      ['111111', 'Pairing failed'],
      ['482 915', 'Paired. Now connect'],
    ]) {
      await page.getByLabel('Pairing code').fill(code);
      await page.keyboard.press('Enter');
      await shows(answer);
    }
    await address.fill(`${await address.inputValue()}40001`);
    await page.keyboard.press('Enter');
    await button(page, 'Check the phone').click();
    await shows('drew one tile and undid it');
  });

  it('asks at an unknown screen, notifies, and plays on after one click', async () => {
    const phone = quickPhone();
    phone.showPopup('unknown');
    const { url, told } = await serveWindow([phone]);
    await page.goto(url);
    await page.getByLabel('Goal').selectOption('Levels');
    await page.getByRole('spinbutton').fill('1');
    await page.keyboard.press('Enter');
    await shows('What should be pressed here?');
    await page.waitForFunction(() => document.title.startsWith('(!)'));
    const picker = page.locator('.phone .picker');
    await picker.dblclick(await placeOn(picker, phone, 'close'));
    await shows('The goal is reached');
    expect([told.saved.length, phone.game.wins, phone.wrongTouches]).toEqual([1, 1, []]);
    await page.waitForFunction(() => window.told.length > 1);
    expect(await page.evaluate(() => window.told)).toEqual([
      'The bot does not know this screen.',
      'The goal is reached.',
    ]);
  });

  it('shows what it read as text, and takes its guess', async () => {
    const phone = quickPhone({ game: { name: 'meadow', startOn: 'result' } });
    const line = (text: string, { x, y }) => ({
      text,
      confidence: 1,
      box: { left: x - 24, top: y - 12, width: 48, height: 24 },
    });
    const lines = [line(MARKUP, { x: 180, y: 340 }), line('下一关', phone.locate('next'))];
    const reader = { read: async () => lines, readLines: async () => [], readLabel: async () => '下一关' };
    const activity = 'com.example.meadow/com.example.meadow.MainActivity';
    const { url, told } = await serveWindow([phone], { read: true, reader, activity });
    await page.goto(url);
    await button(page, 'Start').click();
    await shows('Its best guess is "下一关"');
    expect([await page.locator('.read q').allTextContents(), phone.touches]).toEqual([
      [MARKUP, '下一关'],
      [],
    ]);
    await button(page, 'This is a level: mark its board').click();
    await page.getByRole('heading', { name: 'Mark the board' }).waitFor();
    await page.goBack();
    await button(page, 'Yes, press it').click();
    await until(() => phone.game.nextPresses > 0);
    await button(page, 'Stop').click();
    await shows('Stopped on request');
    expect([told.saved, phone.wrongTouches]).toMatchObject([[{ action: 'next', words: '下一关' }], []]);
  });

  it('stops one of three phones, pauses another, and outlasts a reload and a second tab', async () => {
    const phones = ['one', 'two', 'three'].map((serial) => quickPhone({ serial }));
    const before = traces(phones[1]);
    const { url, told, events } = await serveWindow(phones);
    await page.goto(url);
    const card = (on: Page, serial: string) => on.getByRole('article', { name: `${serial} ·` });
    const second = await page.context().newPage();
    for (const { serial } of phones) await button(card(page, serial), 'Start').click();
    await until(() => phones.every(({ touches }) => touches.length > 0));

    await page.reload();
    await second.goto(url);
    await button(card(second, 'two'), 'Stop').click();
    await second.close();
    await card(page, 'two').getByText('Stopped on request').waitFor();
    expect([await button(page, 'Pause').count(), traces(phones[1])]).toEqual([2, before]);
    phones[1].switchToChat();
    await button(card(page, 'three'), 'Pause').click();
    await until(() => events('paused').some(({ hold }) => hold.kind === 'requested'));

    const touches = () => phones.slice(1).map(({ totals }) => totals.touches);
    const [resting, { wins }] = [touches(), phones[0].game];
    await until(() => phones[0].game.wins > wins);
    expect(touches()).toEqual(resting);
    await button(page, 'Resume').click();
    await until(() => touches()[1] > resting[1]);
    expect([touches()[0], events('start').length]).toEqual([resting[0], 3]);
    await card(page, 'two').getByText('while the game is in front').waitFor();
    expect(await card(page, 'two').locator('img').count()).toBe(0);

    await button(page, 'Quit').click();
    expect(told.quits).toBe(0);
    await button(page.getByRole('dialog'), 'Quit').click();
    await shows('autoplay has ended');
    expect(told.quits).toBe(1);
  });

  it('solves a dropped photo, takes a correction by keyboard, and offers the demo', async () => {
    const screenshot = await encodePicture(
      smallPhone({ game: { boards: [['S###', '####', '####']] } }).screenshot(),
      'png',
    );
    // Tilted, and stored on its side as a camera does.
    const tilted = await sharp(screenshot).rotate(4, { background: '#654' }).toBuffer();
    const photo = await sharp(tilted).rotate(270).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const { url, events } = await serveWindow([], {}, 'zh');
    await page.goto(url);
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
        (wanted) => document.querySelector('.hints .route .line')?.points.length === wanted,
        count,
      );
    };
    await button(page, '试试演示').waitFor();
    await give('paste', Buffer.from(MARKUP));
    await shows('这不是图片');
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
    await button(page, 'Dark').click();
    await page.locator('html[data-theme=dark]').waitFor();
    await page.getByRole('link', { name: 'Play' }).click();
    await button(page, 'Try the demo').click();
    await until(() => events('board').length > 0);
    await button(page, 'Close the demo').click();
    await shows('Getting started');
  });

  it('teaches through "autoplay teach", losing nothing, and the next run gets past the screen', async () => {
    const phone = smallPhone({ width: 360, height: 800 });
    phone.showPopup('unknown');
    const [config, name] = [scratchFolder(), `${MARKUP}签到`];
    await withPhones(phone, async ({ start }) => {
      const teach = start('teach', '--json', '--capture', 'raw', '--config-dir', config);
      await page.goto(await addressOf(teach));
      const picker = page.locator('.picker');
      const rules = page.locator('.rules h3');
      const click = async (target: string) => picker.click(await placeOn(picker, phone, target));
      // The pointer starts where the last click was, and a key moves it by a fortieth of the width.
      const goByKeys = async (target: string) => {
        const [from, to] = [phone.locate('video'), phone.locate(target)];
        const presses = (pixels: number) => Math.round((40 * pixels) / phone.screenshot().width);
        await picker.focus();
        for (const [key, count] of [
          ['ArrowRight', presses(to.x - from.x)],
          ['ArrowUp', presses(from.y - to.y)],
        ]) {
          for (let left = count; left > 0; left -= left < 5 ? 1 : 5)
            await page.keyboard.press(left < 5 ? key : `Shift+${key}`);
        }
        await page.keyboard.press('Enter');
      };
      const choose = async (pick, target: string, ruleName: string) => {
        await pick(target);
        await page.getByLabel('Close', { exact: true }).check();
        await page.getByLabel('Name').fill(ruleName);
        await page.locator('.marks').waitFor();
      };
      await choose(click, 'video', 'wrong');
      await button(page, 'Done').click();
      await page.getByRole('dialog', { name: 'Leave without saving?' }).waitFor();
      await page.keyboard.press('Escape');
      await button(page, 'Save').dblclick();
      await rules.waitFor();
      await choose(goByKeys, 'close', name);
      await page.keyboard.press('Enter');
      await shows('replaced by');

      await page.getByRole('button', { name: 'Delete' }).first().dblclick({ delay: 150 });
      await shows('Deleted');
      await button(page, 'Undo').click();
      await shows('replaced by');
      expect(await rules.allTextContents()).toEqual([name, 'wrong']);
      expect(await page.locator('.rules img[src^="data:image/jpeg"]').count()).toBe(2);
      expect(await page.locator('img[src="x"]').count()).toBe(0);

      await page.locator('input[accept=".json"]').setInputFiles(await download('Export'));
      await shows('2 were here already');
      await button(page, 'Done').click();
      expect([(await teach.done).code, phone.touches]).toEqual([0, []]);
    });

    // Another resolution and board, with other text and sparkles on the pop-up.
    const { phone: other, play } = virtual({ game: { seed: 9 } }, { configDir: config });
    other.showPopup('unknown', 1);
    other.showPopup('unknown');
    const { code, events } = await play({ levels: 1 });
    expect([code, events('pressed')[0].screen, other.wrongTouches]).toEqual([0, name, []]);
  });
});
