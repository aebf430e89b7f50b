import { systemClock } from '../../device/clock.js';
import { Eyes } from '../../play/eyes.js';
import type { Senses } from '../../play/guarded-touch.js';
import type { Game } from '../../profiles/game.js';
import type { Phone } from './connect.js';

export function sensesFor({ device }: Phone, games: readonly Game[], signal: AbortSignal): Senses {
  return { device, eyes: new Eyes(device, systemClock, games), clock: systemClock, signal };
}
