import type { Browser, Locator, Page } from 'playwright-core';
import type { ScreenPoint } from '../../src/device/frame.js';
import { until } from '../support/cli.js';
import type { TestPhone } from '../support/test-phone.js';

export async function addressOf(command) {
  await until(() => command.events().length > 0, "the window's address");
  return command.events()[0].url as string;
}

/** `faults` collects script errors, and a page's requests to anywhere else. */
export async function openWindow(browser: Browser, url: string, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('request', (sent) => {
    const own = sent.frame().url().split('#')[0];
    const isOwn =
      sent.isNavigationRequest() || sent.url().startsWith(own) || /^(data|blob):/.test(sent.url());
    if (!isOwn) faults.push(sent.url());
  });
  const page = await context.newPage();
  await page.goto(url);
  return { page, context, faults };
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

/** Where a phone's button or a point of its screen is within the picture that can be clicked. */
export async function placeOn(picker: Locator, phone: TestPhone, target: string | ScreenPoint) {
  const scale = (await picker.boundingBox()).width / phone.screenshot().width;
  const { x, y } = typeof target === 'string' ? phone.locate(target) : target;
  return { position: { x: x * scale, y: y * scale } };
}
