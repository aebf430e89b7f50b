import { setTimeout as delay } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import type { Browser, Page } from 'playwright-core';
import type { ScreenPoint, Size } from '../../../src/device/frame.js';
import { CSS_WIDTH } from '../browser.js';
import { PageApp } from '../page-app.js';
import { type ListedGame, siteOf } from './list.js';
import { ORIGIN, serveSite } from './serve.js';

/** Points are display pixels, and times the phone's. */
export interface PageStatus {
  readonly won: boolean;
  readonly drawn: number;
  /** When each level was won. */
  readonly wins: number[];
  readonly wrongTouches: {
    timeMs: number;
    point: ScreenPoint;
    hit: string;
    words: string;
    afterWin: boolean;
  }[];
}

export interface ShownBoard {
  readonly rows: string[];
  /** The centres of the top left and the bottom right cell. */
  readonly corners: [ScreenPoint, ScreenPoint];
}

export interface OpenOptions {
  /** The folder of checkouts. */
  readonly checkouts: string;
  /** Of the page's `Math.random`. */
  readonly seed?: number;
  readonly display?: Size;
}

/** To launch the browser with. */
export const CHECKOUT_FLAGS = [
  // A `preconnect` is no request, so it can't be refused.
  '--host-resolver-rules=MAP * ~NOTFOUND',
];

const REFEREE = fileURLToPath(new URL('referee.js', import.meta.url));
const READY_STEP_MS = 100;
const READY_STEPS = 100;
/** Long enough for an opening animation. */
const SETTLE_MS = 1000;

/** Both clocks run, as a page may be waiting for its timers or for a file. */
async function untilReady(page: Page, { name, ready }: ListedGame, troubles: () => string[]): Promise<void> {
  for (let step = 0; step < READY_STEPS; step++) {
    await page.clock.runFor(READY_STEP_MS);
    if (await page.evaluate(`Boolean(${ready})`).catch(() => false)) return;
    await delay(READY_STEP_MS);
  }
  throw new Error([`${name} never came to be ready: ${ready}`, ...troubles()].join('\n'));
}

/** Somebody else's game at its first board, for one phone: `new TestPhone({ app, activity })`. */
export async function openCheckout(
  browser: Browser,
  game: ListedGame,
  { checkouts, seed = 1, display }: OpenOptions,
) {
  const { name, entry, start = '', won, drawn, shown, board, next, restart } = game;
  const site = siteOf(checkouts, game);
  const thrown = new Set<string>();
  let refused = new Set<string>();
  const troubles = () => [...[...refused].map((url) => `refused ${url}`), ...thrown];
  const app = await PageApp.open(browser, {
    display,
    onPageError: (error) => thrown.add(`threw ${error.message}`),
    async load(page) {
      refused = await serveSite(page, site, checkouts);
      // A native dialog is no part of the picture, so nobody could answer it.
      page.on('dialog', (dialog) => dialog.dismiss());
      await page.addInitScript({ path: REFEREE });
      await page.addInitScript(`referee.seed(${seed})`);
      await page.goto(`${ORIGIN}/${entry.replace(/(^|\/)index\.html$/, '$1')}`);
      const session = await page.context().newCDPSession(page);
      await session.send('Animation.setPlaybackRate', { playbackRate: 0 });
      await page.evaluate('referee.animate()');
      await untilReady(page, game, troubles);
      await page.evaluate(`${start}; undefined`);
      await page.clock.runFor(SETTLE_MS);
      const selectors = JSON.stringify({ board, next, restart });
      await page.evaluate(`referee.begin({ ...${selectors}, won: () => (${won}), drawn: () => (${drawn}) })`);
    },
  });
  // As JSON, because Playwright can't return an object from a page that has a `Map` of its own.
  const ask = async <Result>(expression: string, timeMs?: number): Promise<Result> =>
    JSON.parse(await app.inspect((page) => page.evaluate<string>(`JSON.stringify(${expression})`), timeMs));
  return {
    app,
    activity: `org.example.${name}/org.example.${name}.MainActivity`,
    /** What the page was refused, and what its scripts threw. */
    troubles,
    ask,
    status: (timeMs?: number) => ask<PageStatus>('referee.look()', timeMs),
    async shown(): Promise<ShownBoard | undefined> {
      if (!shown) return undefined;
      const { rows, corners } = await ask<{ rows: string[]; corners: number[] }>(shown);
      const scale = app.display.width / CSS_WIDTH;
      const [left, top, right, bottom] = corners.map((at) => Math.round(at * scale));
      return {
        rows,
        corners: [
          { x: left, y: top },
          { x: right, y: bottom },
        ],
      };
    },
    /** The centre of the button that leads on, once a level is won. */
    async nextButton(): Promise<ScreenPoint | undefined> {
      const box = await ask<DOMRect | null>(
        `(${won}) && document.querySelector(${JSON.stringify(next)})?.getBoundingClientRect() || null`,
      );
      const scale = app.display.width / CSS_WIDTH;
      return box
        ? { x: Math.round((box.x + box.width / 2) * scale), y: Math.round((box.y + box.height / 2) * scale) }
        : undefined;
    },
    close: () => app.close(),
  };
}
