import type { Device, Health } from '../../device/device.js';

export type Strain = 'hot' | 'battery-low';

/** Phones stop charging and slow down at a battery temperature of about 45 °C. */
const CELSIUS = { pause: 45, resume: 41 };
/** Android's own warning comes at 15%. A computer's USB port may charge more slowly than play drains. */
const PERCENT = { unplugged: 15, charging: 5, regained: 5 };
const ASK_EVERY_MS = 30_000;

/** A rest goes on until the phone is well clear of the limit. */
function strainIn({ celsius, batteryPercent, charging }: Health, resting?: Strain): Strain | undefined {
  if (celsius !== undefined && celsius >= (resting === 'hot' ? CELSIUS.resume : CELSIUS.pause)) return 'hot';
  const least =
    (charging ? PERCENT.charging : PERCENT.unplugged) + (resting === 'battery-low' ? PERCENT.regained : 0);
  // Emulators without a battery report 0%.
  return batteryPercent && batteryPercent <= least ? 'battery-low' : undefined;
}

/** Asks after the phone's battery now and then, and never holds up a look. */
export class StrainWatch {
  strain?: Strain;
  #askedAtMs = Number.NEGATIVE_INFINITY;

  check(device: Device, nowMs: number): void {
    if (nowMs - this.#askedAtMs < ASK_EVERY_MS) return;
    this.#askedAtMs = nowMs;
    device.health?.().then(
      (health) => {
        this.strain = strainIn(health, this.strain);
      },
      // Trouble with the link reaches the look too.
      () => undefined,
    );
  }
}
