import type { startCli } from '../test/support/cli.js';
import { addressOf, button, openWindow } from '../test/web/open-window.js';
import { launchBrowser } from '../test/web-game/browser.js';

/** Presses Start, watches the live screen until the run ends, and quits. Returns how many pictures the page got. */
export async function playInWindow(ui: ReturnType<typeof startCli>): Promise<number> {
  const browser = await launchBrowser();
  try {
    const { page } = await openWindow(browser, await addressOf(ui));
    let pictures = 0;
    page.on('request', (sent) => {
      if (sent.url().includes('/picture')) pictures++;
    });
    await button(page, 'Start').click();
    await new Promise<void>((resolve) =>
      ui.child.stdout.on('data', (text) => text.includes('"summary"') && resolve()),
    );
    await page.getByText('The goal is reached').waitFor();
    await button(page, 'Quit').click();
    await ui.done;
    return pictures;
  } finally {
    await browser.close();
  }
}
