import { FRAME_MS, frameAt } from '../timeline.js';
import type { GameOptions } from './options.js';

/** Says which 60 Hz frames the game really draws. In the others it is frozen and reads no touch. */
export class FrameClock {
  readonly #regular: GameOptions['stall'];
  #frozen = { after: 0, until: 0 };

  constructor(regular: GameOptions['stall']) {
    this.#regular = regular;
  }

  stall(nowMs: number, forMs: number): void {
    const until = Math.max(this.#frozen.until, frameAt(nowMs + forMs));
    this.#frozen = { after: this.#lastDrawn(nowMs), until };
  }

  draws(nowMs: number): boolean {
    return this.#lastDrawn(nowMs) === frameAt(nowMs);
  }

  /** The time of the frame on the screen. */
  shownMs(nowMs: number): number {
    return this.#lastDrawn(nowMs) * FRAME_MS;
  }

  #lastDrawn(nowMs: number): number {
    let frame = frameAt(nowMs);
    if (this.#regular) {
      const { frames, every } = this.#regular;
      frame -= Math.max(0, (frame % every) - (every - frames - 1));
    }
    return frame > this.#frozen.after && frame <= this.#frozen.until ? this.#frozen.after : frame;
  }
}
