import type { Browser } from 'playwright-core';
import type { ScreenPoint, Size } from '../../src/device/frame.js';
import { DEFAULT_DISPLAY, openPhonePage } from './browser.js';
import { type DesignOptions, designGame } from './design.js';
import { Dice } from './dice.js';
import { loadGamePage, readStatus, startGame } from './game-page.js';
import type { Cell } from './levels.js';
import { describeLook, hasAmbiguousEnds } from './look.js';

export interface PictureLabel {
  readonly file: string;
  readonly seed: number;
  readonly level: number;
  /** `#` tile, `.` hole, `S` start, `E` fixed goal. */
  readonly rows: string[];
  /** The start's centre in the picture's pixels. */
  readonly start: ScreenPoint;
  /** From the start on, counted from 0. Just the start when nothing is drawn. */
  readonly line: Cell[];
  /** Only colours tell the start from the goal, so reading them the other way round is fair. */
  readonly ambiguousEnds: boolean;
  /** Recoloured tiles show which tiles are drawn, but not always in which order or from which end. */
  readonly ambiguousOrder: boolean;
  readonly look: string;
}

export interface PictureOptions extends Omit<DesignOptions, 'seed'> {
  readonly drawn?: boolean;
  readonly display?: Size;
}

/** One picture a seed, with the truth about it. */
export async function* webGamePictures(
  browser: Browser,
  seeds: Iterable<number>,
  { drawn = false, display = DEFAULT_DISPLAY, ...overrides }: PictureOptions = {},
): AsyncGenerator<{ png: Buffer; label: PictureLabel }> {
  const page = await openPhonePage(browser, display);
  try {
    await loadGamePage(page);
    for (const seed of seeds) {
      const dice = new Dice(seed, 5);
      const design = designGame({
        seed,
        firstLevel: dice.pick([1, 1, 2, 3, 4, 5, 6, 8, 10, 14]),
        ...overrides,
      });
      await startGame(page, design);
      if (drawn) await page.evaluate(`game.pose(${dice.integer(2, design.levels[0].solution.length - 1)})`);
      const { level, rows, line, centres } = await readStatus(page, display);
      const { x, y } = centres[line[0].row][line[0].column];
      const label = {
        file: `seed-${seed}${drawn ? '-drawn' : ''}.png`,
        seed,
        level,
        rows,
        start: { x: Math.round(x), y: Math.round(y) },
        line,
        ambiguousEnds: !drawn && hasAmbiguousEnds(design.look),
        ambiguousOrder: drawn && design.look.line === 'recoloured',
        look: describeLook(design.look),
      };
      yield { png: await page.screenshot(), label };
    }
  } finally {
    await page.close();
  }
}
