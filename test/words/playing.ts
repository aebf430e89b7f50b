import type { Frame, ScreenPoint } from '../../src/device/frame.js';
import type { TouchEvent } from '../../src/sim/screen/surface.js';
import { RedesignedGame, type RedesignedGameOptions } from '../support/redesigned-game/index.js';

/** A small redesigned game on a clock of its own, and a finger that knows the answers. */
export class Playing {
  readonly game: RedesignedGame;
  nowMs = 0;

  constructor(options: Omit<RedesignedGameOptions, 'clock'> = {}) {
    const clock = { now: () => this.nowMs };
    this.game = new RedesignedGame({ size: { width: 540, height: 960 }, popupEvery: 0, ...options, clock });
  }

  stroke(points: readonly ScreenPoint[], stepMs = 17): this {
    const touch = (action: TouchEvent['action'], point: ScreenPoint): void => {
      this.game.touch({ action, point, timeMs: this.nowMs });
      this.nowMs += stepMs;
    };
    for (const [step, point] of points.entries()) touch(step === 0 ? 'down' : 'move', point);
    touch('up', points[points.length - 1]);
    return this;
  }

  wait(ms: number): this {
    this.nowMs += ms;
    return this;
  }

  win(): this {
    return this.stroke(this.game.solution).wait(1300);
  }

  press(name: string): this {
    const point = this.game.locate(name);
    if (!point) throw new Error(`${this.game.screen} has no ${name}`);
    return this.stroke([point]).wait(450);
  }

  frame(): Frame {
    return this.game.frame();
  }
}
