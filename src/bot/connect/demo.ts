import type { AdbServer } from '../../device/adb-server.js';
// biome-ignore lint/style/noRestrictedImports: the demo is the simulated phone's one use in the product
import { DirectServer, SimulatedPhone } from '../../sim/index.js';
import type { HostOptions } from './host.js';

const GAMES = ['yibihua', 'lianyilian', 'meadow'] as const;
const PHONES = [
  { serial: 'demo', android: 14, width: 1080, height: 2400 },
  { serial: 'demo-2', android: 8, width: 1080, height: 1920 },
  { serial: 'demo-3', android: 12, width: 720, height: 1440 },
];

/** Android's own value for a screen that never goes off: nobody could unlock a demo phone. */
const NEVER_MS = 2 ** 31 - 1;

/** Simulated phones, which the bot drives with the same commands as any other. */
export function demoServer({ all, game, clock, demoPopup }: HostOptions): AdbServer {
  const name = GAMES.find((known) => known === game);
  const phones = PHONES.slice(0, all ? undefined : 1).map(
    (phone, index) =>
      new SimulatedPhone({
        ...phone,
        clock,
        costs: 'usb',
        screenTimeoutMs: NEVER_MS,
        game: { name, seed: index + 1 },
      }),
  );
  if (demoPopup) phones[0].showPopup();
  return new DirectServer(phones);
}
