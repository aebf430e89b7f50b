import type { Browser, CDPSession, Page } from 'playwright-core';
import type { Frame, Size } from '../../src/device/frame.js';
import { decodePicture } from '../../src/image/decode.js';
import type { TouchEvent } from '../../src/sim/screen/surface.js';
import type { CustomApp } from '../support/sim/custom-app.js';
import { CSS_WIDTH, DEFAULT_DISPLAY, openPhonePage, phoneMetrics } from './browser.js';
import { FrameQueue } from './frame-queue.js';

export interface PageOptions {
  /** Fills the blank page, whose clock stands still. */
  load(page: Page): Promise<unknown>;
  /** The phone takes this size from the app. Give the phone none of its own. */
  readonly display?: Size;
  /** An expression whose value changes whenever the picture does. With it, screenshots are reused. */
  readonly version?: string;
  /** Hears what the page's scripts throw. Left out, that fails the next `inspect`. */
  onPageError?(error: Error): void;
}

const TOUCH_TYPES = { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' } as const;

/** The clock runs from its installation until it is paused, and can only be paused in its future. */
const PAUSE_AT_MS = 3_600_000;

/** Chromium times a long press by the host's clock, so a slow host could open a menu in the middle of a drag. */
const NO_MENU = "addEventListener('contextmenu', (event) => event.preventDefault())";

/**
 * A page in Chromium as the app of one simulated phone. The page's clock follows the phone's and nothing
 * else, so a busy host changes no outcome. That holds for timers and animation frames, but not for CSS.
 */
export class PageApp implements CustomApp {
  readonly display: Size;
  readonly #page: Page;
  readonly #session: CDPSession;
  readonly #version: string | undefined;
  readonly #touches = new FrameQueue();
  readonly #openedAtMs = Date.now();
  #work: Promise<unknown> = Promise.resolve();
  #failure: unknown;
  #closed = false;
  #pageMs = 0;
  #lastDueMs = 0;
  #lastLiftMs = 0;
  #frame: Frame;
  #frameVersion: unknown;
  #png: string | undefined;

  static async open(
    browser: Browser,
    { load, display = DEFAULT_DISPLAY, version, onPageError }: PageOptions,
  ) {
    const page = await openPhonePage(browser, display);
    try {
      const app = new PageApp(page, await page.context().newCDPSession(page), display, version);
      page.on('pageerror', onPageError ?? ((error) => app.#fail(error)));
      // A session captures at its own scale, not at that of Playwright's.
      await app.#session.send('Emulation.setDeviceMetricsOverride', {
        ...phoneMetrics(display),
        mobile: true,
      });
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(PAUSE_AT_MS);
      await load(page);
      await page.evaluate(NO_MENU);
      await app.#capture();
      return app;
    } catch (error) {
      await page.close();
      throw error;
    }
  }

  private constructor(page: Page, session: CDPSession, display: Size, version: string | undefined) {
    this.display = display;
    this.#page = page;
    this.#session = session;
    this.#version = version;
  }

  /** The same object for as long as the picture stays the same. */
  frame(): Frame {
    return this.#frame;
  }

  touch(event: TouchEvent): void {
    const dueMs = this.#touches.add(event);
    if (event.action === 'up' || event.action === 'cancel') this.#lastLiftMs = dueMs;
    // Earlier frames can no longer change. Playing them now keeps the next capture short.
    this.#inTurn(Math.min(event.timeMs, this.#lastDueMs), async () => {}).catch((error) => this.#fail(error));
    this.#lastDueMs = dueMs;
  }

  /** Never rejects, as the phone would hang. `inspect` reports what went wrong. */
  prepare(timeMs: number): Promise<void> {
    return this.#inTurn(timeMs, () => this.#capture()).catch((error) => this.#fail(error));
  }

  /** Looks at the page as of the phone's `timeMs`, or else once it has had every finished gesture. */
  async inspect<Result>(look: (page: Page) => Promise<Result>, timeMs = this.#lastLiftMs): Promise<Result> {
    const result = await this.#inTurn(timeMs, () => look(this.#page));
    if (this.#failure) throw this.#failure;
    return result;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.#work;
    await this.#page.close();
  }

  #fail(error: unknown): void {
    this.#failure ??= error;
  }

  /**
   * Runs a job after all earlier ones, with the page brought up to `timeMs`. They must take turns, as a touch
   * sent during a screenshot lands in the wrong place.
   */
  #inTurn<Result>(timeMs: number, job: () => Promise<Result>): Promise<Result> {
    const touches = this.#touches.takeDue(timeMs);
    const done = this.#work.then(async () => {
      if (this.#closed) throw new Error('The page is closed');
      for (const touch of touches) {
        await this.#runUntil(touch.timeMs);
        await this.#dispatch(touch);
      }
      await this.#runUntil(Math.floor(timeMs));
      return job();
    });
    this.#work = done.catch(() => {});
    return done;
  }

  async #runUntil(timeMs: number): Promise<void> {
    if (timeMs <= this.#pageMs) return;
    await this.#page.clock.runFor(timeMs - this.#pageMs);
    this.#pageMs = timeMs;
  }

  async #dispatch({ action, point, timeMs }: TouchEvent): Promise<void> {
    const scale = CSS_WIDTH / this.display.width;
    const touching = action === 'down' || action === 'move';
    const touchPoints = touching ? [{ x: point.x * scale, y: point.y * scale }] : [];
    // By the real clock a drag would end in a fling, and Chromium swallows the tap that stops one.
    const timestamp = (this.#openedAtMs + timeMs) / 1000;
    await this.#session.send('Input.dispatchTouchEvent', {
      type: TOUCH_TYPES[action],
      touchPoints,
      timestamp,
    });
    await this.#realFrame();
  }

  /**
   * Chromium confirms a touch at once, but hands it to the page at its next real frame, and the page's clock
   * must not move before that. An isolated world still has the real `requestAnimationFrame`.
   */
  async #realFrame(): Promise<void> {
    const { frameTree } = await this.#session.send('Page.getFrameTree');
    const world = { frameId: frameTree.frame.id, worldName: 'real-time' };
    const { executionContextId: contextId } = await this.#session.send('Page.createIsolatedWorld', world);
    const expression = 'new Promise(requestAnimationFrame)';
    await this.#session.send('Runtime.evaluate', { expression, contextId, awaitPromise: true });
  }

  async #capture(): Promise<void> {
    const version = this.#version && (await this.#page.evaluate(this.#version));
    if (version !== undefined && version === this.#frameVersion) return;
    // Three to five times as quick as Playwright's own screenshot.
    const { data: png } = await this.#session.send('Page.captureScreenshot', { optimizeForSpeed: true });
    if (png !== this.#png) this.#frame = await decodePicture(Buffer.from(png, 'base64'));
    this.#png = png;
    this.#frameVersion = version;
  }
}
