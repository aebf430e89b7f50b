import type { TouchEvent } from '../../src/sim/screen/surface.js';
import { untilNextFrame } from '../../src/sim/timeline.js';

/** Touches as Android hands them to an app: at the next 60 Hz frame, and of that frame's moves only the last. */
export class FrameQueue {
  readonly #waiting: TouchEvent[] = [];

  /** Returns when the touch is due. Whole milliseconds, as the page's clock knows no finer. */
  add(touch: TouchEvent): number {
    const timeMs = Math.round(touch.timeMs + untilNextFrame(touch.timeMs));
    const last = this.#waiting.at(-1);
    if (touch.action === 'move' && last?.action === 'move' && last.timeMs === timeMs) this.#waiting.pop();
    this.#waiting.push({ ...touch, timeMs });
    return timeMs;
  }

  takeDue(timeMs: number): TouchEvent[] {
    return this.#waiting.splice(0, this.#waiting.findLastIndex((touch) => touch.timeMs <= timeMs) + 1);
  }
}
