// Points on a picture, in its own pixels, whatever size it is shown at.
import type { ScreenPoint, Size } from '../../../device/frame.js';

const ARROWS: Readonly<Record<string, ScreenPoint | undefined>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Where an arrow key leads from a point. It then does not scroll the page. Undefined for any other key. */
export function afterArrow(
  event: KeyboardEvent,
  { x, y }: ScreenPoint,
  step: number,
): ScreenPoint | undefined {
  const way = ARROWS[event.key];
  if (way) event.preventDefault();
  return way && { x: x + way.x * step, y: y + way.y * step };
}

export const inside = ({ x, y }: ScreenPoint, { width, height }: Size): ScreenPoint => ({
  x: Math.max(0, Math.min(width - 1, Math.round(x))),
  y: Math.max(0, Math.min(height - 1, Math.round(y))),
});

/** For an event on anything within a `Screen`. */
export function underPointer({ target, clientX, clientY }: MouseEvent, picture: Size): ScreenPoint {
  const { left, top, width, height } = (
    (target as Element).closest('.screen') as Element
  ).getBoundingClientRect();
  const [across, down] = [(clientX - left) / width, (clientY - top) / height];
  return inside({ x: across * picture.width, y: down * picture.height }, picture);
}

export const percent = (length: number, whole: number): string => `${(100 * length) / whole}%`;

/** The style that puts an element there. */
export const placeAt = ({ x, y }: ScreenPoint, { width, height }: Size): { left: string; top: string } => ({
  left: percent(x, width),
  top: percent(y, height),
});

/** As an SVG line takes them. */
export const pointList = (points: readonly ScreenPoint[]): string =>
  points.map(({ x, y }) => `${x},${y}`).join(' ');
