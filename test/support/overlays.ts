import { boxContains, type ScreenBox, type ScreenPoint } from '../../src/device/frame.js';
import type { Canvas } from '../../src/sim/paint/canvas.js';
import { boxAround } from '../../src/sim/paint/stage.js';
import type { Surface, TouchEvent } from '../../src/sim/screen/surface.js';

/** A small window that lies on the game without taking its focus. It takes the touches within its box. */
export interface Overlay {
  readonly name: string;
  readonly box: ScreenBox;
  paint(canvas: Canvas): void;
}

/** A maker's floating ball. Its window is the square around the disc. */
export function floatingBall({ x, y }: ScreenPoint, radius = 56): Overlay {
  return {
    name: 'floating-ball',
    box: boxAround(x, y, 2 * radius),
    paint(canvas) {
      canvas.disc(x, y, radius, 0x3c3c3c);
      canvas.disc(x, y, radius * 0.55, 0xf4f4f4);
    },
  };
}

/** A notification in the page's own colour, so that what it hides seems never to have been there. */
export function paleBanner(box: ScreenBox, colour: number): Overlay {
  return { name: 'banner', box, paint: (canvas) => canvas.rect(box, colour, 24) };
}

/** The game with overlays on it. A gesture that began on the game goes on beneath them. */
export class Overlaid implements Surface {
  readonly overlays = new Set<Overlay>();
  #onOverlay = false;

  constructor(readonly behind: Surface) {}

  get targets() {
    return this.behind.targets;
  }

  paint(canvas: Canvas) {
    this.behind.paint(canvas);
    for (const overlay of this.overlays) overlay.paint(canvas);
  }

  down(event: TouchEvent) {
    const hit = [...this.overlays].find(({ box }) => boxContains(box, event.point));
    this.#onOverlay = hit !== undefined;
    return hit ? { screen: 'overlay', target: hit.name, wrong: true } : this.behind.down(event);
  }

  follow(event: TouchEvent) {
    if (!this.#onOverlay) this.behind.follow?.(event);
  }
}
