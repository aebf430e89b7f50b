import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import type { ScreenPoint, Size } from '../../src/device/frame.js';
import { CSS_WIDTH } from './browser.js';
import type { Design } from './design.js';
import type { Cell, Level } from './levels.js';

export type ButtonName = 'restart' | 'next' | 'replay' | 'hint' | 'menu' | 'share';

export interface JudgedTouch {
  readonly point: ScreenPoint;
  readonly hit: ButtonName | 'tile' | 'hole' | 'dialog' | 'page';
  readonly proper: boolean;
  readonly level: number;
}

/** Points are display pixels. */
export interface WebGameStatus extends Level {
  /** Different levels won. A skipped level is not among them. */
  readonly wins: number;
  readonly level: number;
  readonly solved: boolean;
  /** Just the start when nothing is drawn. */
  readonly line: Cell[];
  /** By row and column, holes included. */
  readonly centres: ScreenPoint[][];
  /** Those that a finger can reach now. */
  readonly buttons: { readonly name: ButtonName; readonly point: ScreenPoint }[];
  /** Every finger-down. */
  readonly touches: JudgedTouch[];
  readonly wrongTouches: JudgedTouch[];
}

/** The page's modules as data URLs, so that it needs no server. Those can't import by a relative path. */
function importMap(): string {
  const folder = new URL('page/', import.meta.url);
  const entries = readdirSync(folder).map((name) => {
    const source = readFileSync(new URL(name, folder), 'utf8').replaceAll("from './", "from '");
    return [name, `data:text/javascript;charset=utf-8;base64,${Buffer.from(source).toString('base64')}`];
  });
  return JSON.stringify({ imports: Object.fromEntries(entries) });
}

export async function loadGamePage(page: Page): Promise<void> {
  await page.setContent(`<!doctype html>
    <meta name="viewport" content="width=device-width, initial-scale=1, user-scalable=no">
    <style></style>
    <script type="importmap">${importMap()}</script>
    <script type="module">import 'main.js';</script>`);
}

export async function startGame(page: Page, design: Design): Promise<void> {
  await page.evaluate(`startGame(${JSON.stringify(design)})`);
}

export async function readStatus(page: Page, display: Size): Promise<WebGameStatus> {
  const status = await page.evaluate<Omit<WebGameStatus, 'wrongTouches'>>('game.status()');
  const scale = display.width / CSS_WIDTH;
  const onDisplay = ({ x, y }: ScreenPoint) => ({ x: x * scale, y: y * scale });
  const touches = status.touches.map((touch) => ({ ...touch, point: onDisplay(touch.point) }));
  return {
    ...status,
    centres: status.centres.map((row) => row.map(onDisplay)),
    buttons: status.buttons.map(({ name, point }) => ({ name, point: onDisplay(point) })),
    touches,
    wrongTouches: touches.filter(({ proper }) => !proper),
  };
}
