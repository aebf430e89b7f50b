import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { readBoard } from '../../src/vision/read-board.js';
import { smallPhone } from '../support/phones.js';
import { BACKWARDS, paint } from '../vision/drawn-cells.js';
import { hasBrowser } from '../web-game/browser.js';
import { button } from './open-window.js';
import { serveWindow } from './serve-window.js';
import { shareTab } from './shared-tab.js';

describe.skipIf(!hasBrowser)('the board editor, in Chromium', () => {
  let page: Page;
  shareTab((opened) => {
    page = opened;
  });

  const view = () => page.locator('.view:not([hidden])');
  const shows = (text: string) => view().getByText(text).waitFor();
  const cell = (row: number, column: number) => view().getByLabel(`Row ${row}, column ${column}:`);
  const pathOf = (tiles: number) =>
    page.waitForFunction(
      (wanted) => document.querySelector('.view:not([hidden]) .route .line')?.points.length === wanted,
      tiles,
    );
  const give = async (name: string, bytes: Uint8Array) =>
    view()
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name, mimeType: 'image/png', buffer: Buffer.from(bytes) });
  const open = async (name: string) => page.goto(`${(await serveWindow([])).url}#${name}`);

  it('says how far to go back from a dead end, and loses nothing to edits, a bad file or a reload', async () => {
    const phone = smallPhone({ game: { boards: [['S###', '####', '####']] } });
    const { origin: start, pitchX: pitch } = readBoard(phone.screenshot()).lattice;
    // This line cuts the board in two.
    for (const [at, [row, column]] of [
      [0, 0],
      [0, 1],
      [1, 1],
      [2, 1],
    ].entries()) {
      phone.touch(at === 0 ? 'down' : 'move', { x: start.x + column * pitch, y: start.y + row * pitch });
      await page.waitForTimeout(60);
    }
    await open('hints');
    await give('level.png', await encodePicture(phone.screenshot(), 'png'));
    await shows('Take back 1 move');
    await view().locator('.take-back').waitFor({ state: 'attached' });
    await cell(3, 4).click();
    await cell(3, 4).click();
    await give('notes.png', Buffer.from('no picture'));
    await shows('notes.png: This is not a picture');
    await view().getByLabel('Rows').fill('2');
    await page.keyboard.press('Tab');
    await button(view(), 'Undo edit').click();
    await pathOf(12);
    await page.reload();
    await shows('Take back 1 move');
    await view().getByLabel('A few moves').check();
    for (let press = 0; press < 2; press++) await button(view(), '3 more').click();
    expect(await view().getByText('11 of 11 moves').textContent()).toMatch(/moves · \w+ → \w+ → \w+$/);
    await view().getByLabel('The whole path').check();
  });

  it('builds a board with gaps, numbers and walls from nothing', async () => {
    await open('hints');
    await cell(1, 1).click();
    await cell(1, 2).click();
    await shows('has no first tile');
    expect(await view().locator('.gap').count()).toBe(2);
    await button(view(), 'New board').click();
    await view().getByLabel('Next number').check();
    for (const [row, column] of [
      [1, 1],
      [5, 1],
      [5, 5],
    ])
      await cell(row, column).click();
    await view().getByLabel('Wall').check();
    for (const column of [1, 2]) await cell(1, column).click();
    await view().locator('.wall').waitFor({ state: 'attached' });
    await pathOf(25);
    const line = await view().locator('.route .line').getAttribute('points');
    expect(line).toMatch(/^50,50 50,150 .*50,450 .*450,450$/);
  });

  it('teaches a board of a new game by its corners and cells, lists it, and takes it back', async () => {
    await open('teach');
    await give(
      'level.png',
      await encodePicture(await paint(['S###', '#.##', '####', '.###'], BACKWARDS), 'png'),
    );
    await view().getByLabel('A board', { exact: true }).check();
    await cell(1, 1).waitFor();
    for (const side of ['Rows', 'Columns']) {
      for (const length of ['1', '4']) {
        await view().getByLabel(side).fill(length);
        await page.keyboard.press('Tab');
      }
    }
    const picture = await view().locator('.screen').boundingBox();
    for (const [corner, x, y] of [
      ['Top left', 0, 0],
      ['Bottom right', 302, 338],
      ['Top left', 62, 103],
    ] as const) {
      await view().getByLabel(corner).hover();
      await page.mouse.down();
      await page.mouse.move(picture.x + (x * picture.width) / 360, picture.y + (y * picture.height) / 560, {
        steps: 3,
      });
      await page.mouse.up();
    }
    for (const [row, column] of [
      [2, 2],
      [4, 1],
    ])
      await cell(row, column).click();
    await view().getByLabel('First tile', { exact: true }).check();
    await cell(1, 1).click();
    await pathOf(14);
    await view().getByLabel('Its name').fill('Backwards');
    await button(view(), 'Save').click();
    await page.getByText('The bot reads 14 tiles').waitFor();

    await page.getByRole('link', { name: 'Hints' }).click();
    await give(
      'later.png',
      await encodePicture(
        await paint(['##.##', '#####', 'S.###', '.####', '.####'], BACKWARDS, { pitch: 46 }),
        'png',
      ),
    );
    await pathOf(21);
    await page.getByRole('link', { name: 'History' }).click();
    await page.locator('.rules').getByText('Backwards').waitFor();
    await button(page, 'Delete Board 4x4').click();
    await page.getByText('Nothing has been taught').waitFor();
    await button(page, 'Undo').click();
    await button(page, 'Delete Board 4x4').waitFor();
  });

  it('gives each tab its own picture to teach', async () => {
    const { url } = await serveWindow([]);
    const post = async (route: string, body) => (await fetch(url + route, { method: 'POST', body })).json();
    const lessons = [];
    for (const rows of [['S##', '###'], ['S###']]) {
      const phone = smallPhone({ game: { boards: [rows] } });
      lessons.push((await post('load/file', await encodePicture(phone.screenshot(), 'png'))).lesson);
    }
    const seen = await Promise.all(lessons.map((lesson) => post('board/seen', JSON.stringify({ lesson }))));
    expect(seen.map(({ rows }) => rows)).toEqual([['S##', '###'], ['S###']]);
  });
});
