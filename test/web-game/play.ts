import type { Browser } from 'playwright-core';
import { virtual } from '../support/virtual.js';
import { openWebGame, type WebGameOptions } from './web-game.js';

/** Sets the bot up against a web game on a virtual clock, told nothing but the game's activity. */
export async function webGameRig(browser: Browser, options: WebGameOptions, computer = {}) {
  const game = await openWebGame(browser, options);
  const { app, activity } = game;
  const rig = virtual({ app, activity, ...app.display }, computer);
  return { ...rig, game, given: { activity, read: true } };
}

export async function playWebGame(browser: Browser, options: WebGameOptions, goal: object, computer = {}) {
  const { game, given, phone, play, configDir } = await webGameRig(browser, options, computer);
  try {
    const played = await play({ ...given, ...goal });
    const status = await game.status(phone.timeMs);
    return {
      ...played,
      status,
      configDir,
      habits: game.habits,
      wrongTouches: [...status.wrongTouches, ...phone.wrongTouches],
    };
  } finally {
    await game.close();
  }
}
