import type { Frame, ScreenPoint } from '../../../src/device/frame.js';
import { box, type Stage } from '../../../src/sim/paint/stage.js';
import type { Surface, TouchEvent } from '../../../src/sim/screen/surface.js';

/** A screen of your own in place of the game, such as a real screenshot. Points are display pixels. */
export interface CustomApp {
  /** Asked at each capture, and stretched over the display. */
  frame(): Frame;
  /** Awaited before each capture, for a screen that takes real time to draw. */
  prepare?(timeMs: number): Promise<void>;
  /** Whether a finger-down here is proper. Left out, every one is. */
  accepts?(point: ScreenPoint): boolean;
  touch?(event: TouchEvent): void;
}

export function customSurface(app: CustomApp, stage: Stage): Surface {
  const { x, y } = stage.fromDisplay({ x: 0, y: 0 });
  const follow = (event: TouchEvent): void => app.touch?.({ ...event, point: stage.toDisplay(event.point) });
  return {
    targets: [],
    paint(canvas) {
      canvas.clear(0);
      canvas.picture(app.frame(), box(x, y, stage.display.width / stage.scale, stage.height));
    },
    down(event) {
      const wrong = app.accepts?.(stage.toDisplay(event.point)) === false;
      follow(event);
      return { screen: 'app', target: 'app', wrong };
    },
    follow,
  };
}
