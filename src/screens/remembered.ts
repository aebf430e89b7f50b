import { boxCentre, boxContains, type Frame } from '../device/frame.js';
import { clipped, scaled } from '../pixels/boxes.js';
import type { RememberedScreen } from '../profiles/learnt.js';
import type { Button } from '../profiles/match-screen.js';
import { glanceOf, type Press } from '../words/index.js';

/** Buttons this near each other, in screen widths, with one label are one button. */
const SAME_PLACE = 20;
const KEPT_SCREENS = 40;

export function rememberPress(frame: Frame, press: Press): RememberedScreen {
  const point = { x: press.point.x / frame.width, y: press.point.y / frame.width };
  return {
    label: press.why,
    action: press.action === 'next' ? 'next' : 'close',
    point,
    glance: glanceOf(frame, press),
  };
}

export function keyOfRemembered({ label, point }: RememberedScreen): string {
  return `${label} at ${Math.round(point.x * SAME_PLACE)},${Math.round(point.y * SAME_PLACE)}`;
}

export function buttonOf(frame: Frame, { point, glance }: RememberedScreen): Button {
  const box = clipped(scaled((glance.button ?? glance.writing).box, frame.width), frame);
  const at = { x: Math.round(point.x * frame.width), y: Math.round(point.y * frame.width) };
  // The glance has compared the colours.
  return { point: boxContains(box, at) ? at : boxCentre(box), box, colour: [0, 0, 0] };
}

/** The newest first, and never more than a look can be held up against. Those that led away are all kept. */
export function keepScreens(
  kept: readonly RememberedScreen[],
  added: readonly RememberedScreen[],
): RememberedScreen[] {
  return [...added, ...kept].filter(({ ledAway }, index) => ledAway || index < KEPT_SCREENS);
}
