import { existsSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { runCli, scratchFolder, until } from '../support/cli.js';
import { smallPhone, withPhones } from '../support/phones.js';
import { virtual } from '../support/virtual.js';

const browserPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

async function pageUrl(bot) {
  await until(() => bot.events('teach').length > 0, 'the teach page');
  return bot.events('teach')[0].url;
}

describe('autoplay teach', () => {
  it.skipIf(!browserPath)(
    'teaches a pop-up by clicking in Chromium, and the next run gets past it',
    async () => {
      const phone = smallPhone({ width: 720, height: 1600 });
      phone.showPopup('unknown');
      const config = scratchFolder();
      const name = '<img src=x onerror=alert(1)>签到';
      const browser = await chromium.launch({
        executablePath: browserPath,
        args: ['--disable-background-networking'],
      });
      try {
        await withPhones(phone, async ({ start }) => {
          const bot = start('teach', '--json', '--config-dir', config);
          const url = await pageUrl(bot);
          const page = await browser.newPage({ viewport: { width: 1100, height: 760 } });
          const requested: string[] = [];
          page.on('request', (sent) => requested.push(sent.url()));
          await page.goto(url);
          await page.waitForLoadState('networkidle');
          const screen = page.locator('#screen');
          const scale = (await screen.boundingBox()).width / 720;
          const { x, y } = phone.locate('close');
          const teach = async (ruleName: string) => {
            await screen.click({ position: { x: x * scale, y: y * scale } });
            await page.getByLabel('Close').check();
            await page.getByLabel('Name').fill(ruleName);
            await page.locator('#marks .button').waitFor();
            if (process.env.TEACH_SCREENSHOT) await page.screenshot({ path: process.env.TEACH_SCREENSHOT });
            await page.locator('#save').click();
            await page.locator('#rules .name', { hasText: ruleName }).waitFor();
          };
          await teach(name);
          await teach('spare');
          await page.locator('li', { hasText: 'spare' }).getByRole('button').click();
          await page.locator('li', { hasText: 'spare' }).waitFor({ state: 'detached' });
          expect(await page.locator('#rules .name').allTextContents()).toEqual([name]);
          expect(await page.locator('#rules img').count()).toBe(0);
          await page.getByRole('button', { name: 'Done' }).click();
          expect((await bot.done).code).toBe(0);
          expect(requested.filter((address) => !address.startsWith(url))).toEqual([]);
        });
      } finally {
        await browser.close();
      }
      expect(phone.touches).toEqual([]);

      // Another resolution and board, with other text and sparkles on the pop-up.
      const { phone: other, play } = virtual({ game: { seed: 9 } }, { configDir: config });
      other.showPopup('unknown', 1);
      other.showPopup('unknown');
      const { code, events } = await play({ levels: 1 });
      expect([code, events('pressed')[0].screen, other.wrongTouches]).toEqual([0, name, []]);
    },
  );

  it('answers only requests with its token and its own host', async () => {
    await withPhones(smallPhone(), async ({ start }) => {
      const bot = start('teach', '--json');
      const url = new URL(await pageUrl(bot));
      const status = (path: string, headers = {}) =>
        new Promise((resolve) =>
          request(new URL(path, url), { headers }, (response) => resolve(response.resume().statusCode)).end(),
        );
      expect(url.hostname).toBe('127.0.0.1');
      expect(await status('screen.png')).toBe(200);
      expect(await status('/screen.png')).toBe(403);
      expect(await status(`/${'0'.repeat(32)}/screen.png`)).toBe(403);
      expect(await status('screen.png', { host: `teach.example:${url.port}` })).toBe(403);
      bot.child.kill('SIGINT');
      expect((await bot.done).code).toBe(130);
    });
  });

  it('refuses by flags what would harm play, and lists and deletes the rest', async () => {
    const home = scratchFolder();
    const phone = smallPhone();
    writeFileSync(join(home, 'level.png'), await encodePicture(phone.screenshot(), 'png'));
    const run = (...args: string[]) => runCli(['teach', '--json', ...args], { home });
    const teach = async (button: string, ...args: string[]) => {
      const { x, y } = phone.locate(button);
      const { events } = await run(
        '--from',
        'level.png',
        '--at',
        `${Math.round(x)},${Math.round(y)}`,
        ...args,
      );
      return events()[0].code ?? events()[0].event;
    };
    expect(await teach('sos', '--action', 'next')).toBe('forbidden');
    expect(await teach('restart', '--action', 'close')).toBe('fires-on-level');
    expect(await teach('restart', '--action', 'restart', '--name', 'again')).toBe('taught');
    expect((await run('--list')).events()).toMatchObject([
      { game: 'yibihua', name: 'again', action: 'restart' },
    ]);
    expect((await run('--delete', 'again')).code).toBe(0);
    expect((await run('--delete', 'again')).code).toBe(2);
  });
});
