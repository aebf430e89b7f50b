import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser } from 'playwright-core';
import { offThread } from '../../../src/device/clock.js';
import type { Frame } from '../../../src/device/frame.js';
import { encodePicture } from '../../../src/image/encode.js';
import { STREAMS } from '../../support/phones.js';
import type { CustomApp } from '../../support/sim/custom-app.js';
import { virtual } from '../../support/virtual.js';
import type { ListedGame } from './list.js';
import { type OpenOptions, openCheckout } from './open.js';
import { ShortStrokes } from './short-strokes.js';

export interface CheckoutOptions extends OpenOptions {
  readonly levels: number;
  /** Ends a run that would go on for ever. */
  readonly minutes?: number;
  /** Besides those of the list. */
  readonly next?: readonly string[];
  readonly stopShort?: boolean;
  /** The phone's stream works. Each of its frames is a screenshot of the browser, so this is slow. */
  readonly stream?: boolean;
  /** When the bot asks after a win, it is shown the game's own next button. */
  readonly teach?: boolean;
  /** The first board is shown to the bot, as a user would. */
  readonly show?: boolean;
  /** A folder for each different picture that the bot captured. */
  readonly frames?: string;
  /** Hears the bot's events and touches as they happen. */
  log?(line: string): void;
}

/** A win is counted rightly only if the page had one by then that no earlier count took. */
export function falseWins(countedMs: readonly number[], wonMs: readonly number[]): number {
  let taken = 0;
  for (const timeMs of countedMs) if (wonMs[taken] <= timeMs) taken++;
  return countedMs.length - taken;
}

function frameSaver(folder: string): (frame: Frame, timeMs: number) => Promise<void> {
  let saved: Frame | undefined;
  mkdirSync(folder, { recursive: true });
  return async (frame, timeMs) => {
    if (frame === saved) return;
    saved = frame;
    const name = `${String(Math.round(timeMs)).padStart(6, '0')}.png`;
    writeFileSync(join(folder, name), await encodePicture(frame, 'png'));
  };
}

/** Lets the bot play somebody else's game on a virtual clock, with its default settings and a fresh memory. */
export async function playCheckout(browser: Browser, game: ListedGame, options: CheckoutOptions) {
  const { levels, minutes, next = [], stopShort, show, frames, log } = options;
  const page = await openCheckout(browser, game, options);
  try {
    const strokes = new ShortStrokes();
    const save = frames ? frameSaver(join(frames, game.name)) : undefined;
    const app: CustomApp = {
      frame: () => page.app.frame(),
      prepare: (timeMs) => page.app.prepare(timeMs).then(() => save?.(page.app.frame(), timeMs)),
      touch(sent) {
        const touch = strokes.pass(sent);
        if (touch) page.app.touch(touch);
      },
    };
    const { activity } = page;
    const { phone, clock, connect, play, configDir } = virtual({
      app,
      activity,
      ...page.app.display,
      quirks: options.stream ? STREAMS : {},
    });
    const tell = (what: string, details: object) =>
      log?.(`${(phone.timeMs / 1000).toFixed(2).padStart(7)} ${what} ${JSON.stringify(details)}`);
    phone.on('down', ({ point }) => tell('(finger down)', point));
    phone.on('up', ({ point }) => tell('(finger up)', point));

    // `virtual` has reading off and the capture method fixed, which users have not.
    const given = { activity, next: [...game.nextWords, ...next], read: true, capture: undefined };
    const bot = await connect(given);
    const board = show ? await page.shown() : undefined;
    if (board)
      await bot.teachBoard({ ...board, board: board.rows, anyStart: !board.rows.join().includes('S') });
    const countedMs: number[] = [];
    let taught = 0;
    let teaching: Promise<void> | undefined;
    const teachNext = async () => {
      const point = await offThread(clock, page.nextButton());
      if (point)
        await bot.teach({ ...point, action: 'next' }).then(
          () => taught++,
          (error) => tell('(not taught)', { error: error.message }),
        );
    };
    bot.on('event', ({ serial: _serial, time: _time, ...event }) => {
      if (event.event === 'board' && stopShort) strokes.plan(event.points);
      if (event.event === 'paused' && options.teach) teaching = teachNext();
      if (event.event === 'level') countedMs.push(phone.timeMs);
      const { event: name, points: _points, path: _path, ...details } = event;
      tell(name, details);
    });
    const { summary } = await play({ ...given, levels, minutes }, bot);
    await teaching;
    const { wins, drawn, wrongTouches } = await page.status(phone.timeMs);
    return {
      summary,
      configDir,
      taught,
      won: wins.length,
      falseWins: falseWins(countedMs, wins),
      wrongTouches: [...wrongTouches, ...phone.wrongTouches],
      cutStrokes: strokes.count,
      drawn,
      captures: phone.totals.captures,
      troubles: page.troubles(),
    };
  } finally {
    await page.close();
  }
}
