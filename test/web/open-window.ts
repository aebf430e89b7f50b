import type { Browser, Locator, Page } from 'playwright-core';
import { until } from '../support/cli.js';
import type { TestPhone } from '../support/test-phone.js';

export async function addressOf(command) {
  await until(() => command.events().length > 0, "the window's address");
  return command.events()[0].url as string;
}

/** `faults` collects script errors, dialogs that a script opened, and requests to anywhere else. */
export async function openWindow(browser: Browser, url: string, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  context.setDefaultTimeout(60_000);
  const faults: string[] = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on(
    'request',
    (sent) => /^(data|blob):/.test(sent.url()) || sent.url().startsWith(url) || faults.push(sent.url()),
  );
  const page = await context.newPage();
  await page.goto(url);
  return { page, context, faults };
}

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

/** Where a phone's button is within the picture that can be clicked. */
export async function placeOn(picker: Locator, phone: TestPhone, name: string) {
  const scale = (await picker.boundingBox()).width / phone.screenshot().width;
  const { x, y } = phone.locate(name);
  return { position: { x: x * scale, y: y * scale } };
}
