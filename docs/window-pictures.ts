// The window playing the demo phone, in both languages. Part of npm run docs:pictures.
import { fileURLToPath } from 'node:url';
import sharp from 'sharp';
import { windowText } from '../src/text/window.js';
import { startCli, until } from '../test/support/cli.js';
import { addressOf, button, openWindow } from '../test/web/open-window.js';
import { launchBrowser } from '../test/web-game/browser.js';

const FILES = { en: 'window.png', zh: 'window.zh-CN.png' } as const;
const LEVELS = { cleared: 5, goal: 20 };

const browser = await launchBrowser();
for (const language of ['en', 'zh'] as const) {
  const ui = startCli(['ui', '--demo', '--no-open', '--json', '--lang', language, '--levels', LEVELS.goal]);
  try {
    const { page, context } = await openWindow(browser, await addressOf(ui), { deviceScaleFactor: 1.5 });
    await button(page, windowText[language].start).click();
    await page.mouse.move(0, 0);
    await until(() => ui.events('board').length > LEVELS.cleared, 'the demo', 300_000);
    // The live screen may move on while its picture is taken.
    let png: Buffer;
    do {
      await page.locator('.phone .route').waitFor();
      png = await page.screenshot();
    } while ((await page.locator('.phone .route').count()) === 0);
    await sharp(png)
      .png({ palette: true, dither: 0 })
      .toFile(fileURLToPath(new URL(FILES[language], import.meta.url)));
    await context.close();
  } finally {
    ui.child.kill('SIGINT');
    await ui.done;
  }
}
await browser.close();
