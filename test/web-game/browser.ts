import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { Size } from '../../src/device/frame.js';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)))
  .find(existsSync);

export const hasBrowser = executablePath !== undefined;

/** Small, to keep a capture cheap. */
export const DEFAULT_DISPLAY: Size = { width: 540, height: 1080 };

/** As on most Android phones. */
export const CSS_WIDTH = 360;

const UNWANTED_FEATURES = [
  // The address bar's pop-ups are web pages, which would cost every window a second to load.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium takes a drag to the right for "back" and keeps the rest from the page. An app's web view does not.
  'OverscrollHistoryNavigation',
  // This list replaces Playwright's. These of its own would swallow early input or go on the network.
  'PaintHolding',
  'AimEnabled',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PreconnectToSearch',
];

/** One browser serves any number of games. */
export function launchBrowser(moreArgs: readonly string[] = []): Promise<Browser> {
  if (!hasBrowser) throw new Error('No Chromium on PATH');
  return chromium.launch({
    executablePath,
    args: [
      '--disable-background-networking',
      '--disable-gpu',
      `--disable-features=${UNWANTED_FEATURES}`,
      ...moreArgs,
    ],
  });
}

/** The display in CSS pixels, and how many of its own make one. */
export function phoneMetrics(display: Size): Size & { deviceScaleFactor: number } {
  const deviceScaleFactor = display.width / CSS_WIDTH;
  return { width: CSS_WIDTH, height: Math.round(display.height / deviceScaleFactor), deviceScaleFactor };
}

/** A blank touch-screen page with no network. Closing it frees its context. */
export function openPhonePage(browser: Browser, display: Size): Promise<Page> {
  const { deviceScaleFactor, ...viewport } = phoneMetrics(display);
  return browser.newPage({
    viewport,
    deviceScaleFactor,
    hasTouch: true,
    isMobile: true,
    offline: true,
    serviceWorkers: 'block',
  });
}
