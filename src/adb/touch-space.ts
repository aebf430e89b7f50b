import type { ScreenPoint, Size } from '../device/frame.js';
import { SDK } from './phone-facts.js';

/** The size that injected touches use, from `wm size`: the override where there is one. */
export function parseWmSize(output: string): Size | undefined {
  const match = /Override size: (\d+)x(\d+)/.exec(output) ?? /Physical size: (\d+)x(\d+)/.exec(output);
  return match ? { width: Number(match[1]), height: Number(match[2]) } : undefined;
}

/** The size of the touch space behind a frame. `wm size` ignores rotation, which the frame shows. */
export function touchSizeFor(frame: Size, reported: Size | undefined, sdk: number): Size {
  if (!reported) return { width: frame.width, height: frame.height };
  const turned = reported.width > reported.height !== frame.width > frame.height;
  const size = turned ? { width: reported.height, height: reported.width } : reported;
  const sameShape = Math.abs(size.width / size.height - frame.width / frame.height) < 0.01;
  // From 11 on, frames are in touch coordinates, so another shape means another display.
  return sameShape || sdk < SDK.android11 ? size : { width: frame.width, height: frame.height };
}

/** Old versions capture the physical panel, with the overridden size scaled to fit and centred on it. */
export function toTouchPoint(point: ScreenPoint, frame: Size, touch: Size): ScreenPoint {
  const scale = Math.min(frame.width / touch.width, frame.height / touch.height);
  return {
    x: Math.round((point.x - frame.width / 2) / scale + touch.width / 2),
    y: Math.round((point.y - frame.height / 2) / scale + touch.height / 2),
  };
}
