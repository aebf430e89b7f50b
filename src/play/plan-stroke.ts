import type { TouchMethod, TouchPoint } from '../device/device.js';
import type { ScreenPoint } from '../device/frame.js';

/**
 * Milliseconds a tile before a calibration has proved anything. `input motionevent` waits for the
 * app to take each move, which makes two 60 Hz frames enough; monkey waits for nothing.
 */
export const DEFAULT_PACE_MS: Readonly<Record<TouchMethod, number>> = {
  motionevent: 32,
  monkey: 35,
  tap: 35,
};

/** One more 60 Hz frame after the finger lands and before it lifts, so that the game sees both ends. */
const END_HOLD_MS = 17;
/** `input tap` holds for no time at all, and games take that. */
const TAP_HOLD_MS = 2;

/** Times a drag through the given tile centres. The finger lingers on the last. */
export function planDrag(
  centres: readonly ScreenPoint[],
  paceMs: number,
  lingerMs: number = 0,
): TouchPoint[] {
  return centres.map(({ x, y }, index) => {
    const isLast = index === centres.length - 1;
    return { x, y, holdMs: paceMs + (index === 0 || isLast ? END_HOLD_MS : 0) + (isLast ? lingerMs : 0) };
  });
}

export function planTap({ x, y }: ScreenPoint): TouchPoint[] {
  return [{ x, y, holdMs: TAP_HOLD_MS }];
}
