/** 0xRRGGBB. */
export type Colour = number;

export const WHITE = 0xffffff;
export const BLACK = 0x000000;

/** `amount` runs from 0, all `from`, to 1, all `to`. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const weight = Math.round(amount * 256);
  const outer = ((from & 0xff00ff) * (256 - weight) + (to & 0xff00ff) * weight) >>> 8;
  const middle = ((from & 0xff00) * (256 - weight) + (to & 0xff00) * weight) >>> 8;
  return (outer & 0xff00ff) | (middle & 0xff00);
}

/** How far `value` has come from `start` to `end`, held between 0 and 1. */
export function progress(value: number, start: number, end: number): number {
  return Math.min(1, Math.max(0, (value - start) / (end - start)));
}
