import { type Listener, SimulatedPhone, serveAdbServer } from '../../sim/index.js';
import type { Flags } from '../flags.js';

const GAMES = ['yibihua', 'lianyilian', 'meadow'] as const;
const PHONES = [
  { serial: 'demo', android: 14, width: 1080, height: 2400 },
  { serial: 'demo-2', android: 8, width: 1080, height: 1920 },
  { serial: 'demo-3', android: 12, width: 720, height: 1440 },
];

/** Simulated phones behind an adb server of their own, which the bot reaches like any other. */
export function serveDemo({ all, game }: Flags, withPopup: boolean): Promise<Listener> {
  const name = GAMES.find((known) => known === game);
  const phones = PHONES.slice(0, all ? undefined : 1).map(
    (phone, index) => new SimulatedPhone({ ...phone, costs: 'usb', game: { name, seed: index + 1 } }),
  );
  if (withPopup) phones[0].showPopup('unknown');
  return serveAdbServer(phones);
}
