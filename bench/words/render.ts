import { execFileSync } from 'node:child_process';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { ScreenBox } from '../../src/device/frame.js';
import { FONTS, RIGHT } from './kit.js';
import type { DrawnScreen } from './screens.js';

export interface Rendering {
  readonly picture: Uint8Array;
  /** Where a press is right. With none, nothing may be pressed. */
  readonly rightBoxes: readonly ScreenBox[];
}

const OFFLINE = ['--disable-gpu', '--disable-background-networking', '--disable-component-update'];

export class Renderer {
  readonly #browser: Browser;
  readonly #page: Page;

  private constructor(browser: Browser, page: Page) {
    this.#browser = browser;
    this.#page = page;
  }

  static async start(): Promise<Renderer> {
    // Chromium would put another font in a missing one's place without a word.
    const installed = execFileSync('fc-list', [':', 'family'], { encoding: 'utf8' });
    const missing = FONTS.filter((font) => !installed.includes(font));
    if (missing.length > 0) throw new Error(`Missing fonts (see docs/reading.md): ${missing.join(', ')}`);
    const executablePath =
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
    const browser = await chromium.launch({ executablePath, args: OFFLINE });
    return new Renderer(browser, await browser.newPage());
  }

  async render({ size, html, jpegQuality }: DrawnScreen): Promise<Rendering> {
    const page = this.#page;
    await page.setViewportSize(size);
    await page.setContent(`<!doctype html>${html}`);
    const rightBoxes = await page.$$eval(`[${RIGHT}]`, (elements) =>
      elements.map((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        return { left, top, width, height };
      }),
    );
    return {
      picture: await page.screenshot(jpegQuality ? { type: 'jpeg', quality: jpegQuality } : {}),
      rightBoxes,
    };
  }

  close(): Promise<void> {
    return this.#browser.close();
  }
}
