import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../web-game/browser.js';
import { openWindow } from './open-window.js';

/**
 * Opens one tab for a suite's tests, each of which fails on a script error or a request to anywhere else.
 * Each window's port gives it storage of its own.
 */
export function shareTab(onOpen: (page: Page) => unknown): void {
  let browser: Browser;
  let faults: string[];
  beforeAll(async () => {
    browser = await launchBrowser();
    const opened = await openWindow(browser, 'about:blank');
    faults = opened.faults;
    await onOpen(opened.page);
  });
  afterEach(() => expect(faults.splice(0)).toEqual([]));
  afterAll(() => browser.close());
}
