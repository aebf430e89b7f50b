import type { Browser } from 'playwright-core';
import type { Size } from '../../src/device/frame.js';
import { type DesignOptions, designGame } from './design.js';
import { loadGamePage, readStatus, startGame, type WebGameStatus } from './game-page.js';
import type { Habits } from './habits.js';
import type { Look } from './look.js';
import { PageApp } from './page-app.js';

export interface WebGameOptions extends DesignOptions {
  readonly display?: Size;
}

/** For one phone: `new TestPhone({ app, activity })`. */
export interface WebGame {
  readonly app: PageApp;
  readonly activity: string;
  readonly look: Look;
  readonly habits: Habits;
  /** As of the phone's `timeMs`, or else of the last capture or lift. */
  status(timeMs?: number): Promise<WebGameStatus>;
  close(): Promise<void>;
}

export async function openWebGame(
  browser: Browser,
  { display, ...options }: WebGameOptions,
): Promise<WebGame> {
  const design = designGame(options);
  const app = await PageApp.open(browser, {
    display,
    version: 'game.view.version',
    async load(page) {
      await loadGamePage(page);
      await startGame(page, design);
    },
  });
  return {
    app,
    activity: `org.example.oneline${options.seed}/org.example.oneline${options.seed}.MainActivity`,
    look: design.look,
    habits: design.habits,
    status: (timeMs) => app.inspect((page) => readStatus(page, app.display), timeMs),
    close: () => app.close(),
  };
}
