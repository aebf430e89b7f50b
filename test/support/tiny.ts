import { Bot } from '../../src/bot/bot.js';
import { Host } from '../../src/bot/connect/host.js';
import { DirectServer } from '../../src/sim/index.js';
import type { PhoneOptions } from './sim/options.js';
import type { TestPhone } from './test-phone.js';
import { virtual } from './virtual.js';

/** The cheapest phone that can be played, for tests that are about the phone and not the game. */
export const TINY = { width: 360, height: 640, game: { tiles: [10, 10] } } as const;

export const tiny = (options: PhoneOptions = {}, computer?: Parameters<typeof virtual>[1]) =>
  virtual({ ...TINY, ...options }, computer);

/** Connects to the phone under another serial, and through an adb server of another name. */
export function connectAs({ configDir, clock }: ReturnType<typeof tiny>, serial: string, phone: TestPhone) {
  const server = Object.assign(new DirectServer({ [serial]: phone }), { label: `server of ${serial}` });
  return Bot.connect(new Host({ capture: 'raw', read: false, configDir, clock }, server));
}
