import { type Frame, smallestOf } from '../device/frame.js';

const SAMPLES = 20_000;
/** The status bar's clock runs on while a game is frozen. */
const STATUS_BAR = 0.05;
/** Dithering and a noisy encoder move a value by less. */
const NOISE = 12;
/** A blinking face moves about this many samples; a stuck pixel moves one. */
const MOVING_SAMPLES = 4;
/** Confetti and a pulsing button change less of the picture than a panel that slides or fades in. */
const UNSETTLED_SHARE = 0.05;

/** Steps across by this share of the width spread the samples evenly, and keep them off any one column. */
const GOLDEN_SECTION = 0.6180339887;

/** Every sample is one channel of one pixel, at the same place whatever the frame's size. */
export function sampleOf(frame: Frame): Uint8Array {
  const { width, height, data } = smallestOf(frame);
  const samples = new Uint8Array(SAMPLES);
  for (let at = 0; at < SAMPLES; at++) {
    const y = Math.floor(height * (STATUS_BAR + ((1 - STATUS_BAR) * at) / SAMPLES));
    const x = Math.floor(width * ((at * GOLDEN_SECTION) % 1));
    samples[at] = data[(y * width + x) * 4 + (at % 3)];
  }
  return samples;
}

function changesBetween(a: Uint8Array, b: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < SAMPLES; at++) if (Math.abs(a[at] - b[at]) > NOISE) count++;
  return count;
}

export const isMuchTheSame = (a: Uint8Array, b: Uint8Array): boolean =>
  changesBetween(a, b) < SAMPLES * UNSETTLED_SHARE;

/** Follows how the picture changes from frame to frame. */
export class Motion {
  #moved?: { readonly samples: Uint8Array; readonly count: number };
  #settled?: { readonly samples: Uint8Array; readonly sinceMs: number };

  note(frame: Frame, atMs: number): { fingerprint: number; settledMs: number } {
    const samples = sampleOf(frame);
    if (!this.#moved || changesBetween(this.#moved.samples, samples) >= MOVING_SAMPLES)
      this.#moved = { samples, count: (this.#moved?.count ?? 0) + 1 };
    if (!this.#settled || !isMuchTheSame(this.#settled.samples, samples))
      this.#settled = { samples, sinceMs: atMs };
    return { fingerprint: this.#moved.count, settledMs: atMs - this.#settled.sinceMs };
  }
}
