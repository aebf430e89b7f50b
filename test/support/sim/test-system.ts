import type { Frame, ScreenPoint } from '../../../src/device/frame.js';
import { darkScreen } from '../../../src/sim/screen/covers.js';
import type { Surface, TouchEvent } from '../../../src/sim/screen/surface.js';
import type { TouchSource } from '../../../src/sim/screen/touchscreen.js';
import { System } from '../../../src/sim/system.js';
import { displaysOf, type SimulatedDisplay } from './displays.js';
import type { TestQuirks } from './options.js';

type CaptureFault = 'corrupt' | 'torn' | 'empty' | 'black';

/** A phone's insides, with any second display and with captures that can be spoiled. */
export class TestSystem extends System {
  declare readonly quirks: TestQuirks;
  /** How many times `screencap` has run. */
  captures = 0;
  #spoiling: { fault: CaptureFault; left: number } | undefined;
  /** The logical display that the latest injected gesture began on. */
  #gestureDisplay = 0;

  get displays(): SimulatedDisplay[] {
    return displaysOf(this, this.quirks.displays);
  }

  spoil(fault: CaptureFault, captures: number): void {
    this.#spoiling = { fault, left: captures };
  }

  /** Whether this fault is due, which uses up one of its turns. */
  suffers(fault: CaptureFault): boolean {
    return this.#spoiling?.fault === fault && this.#spoiling.left-- > 0;
  }

  override get mainScreen(): Surface {
    return this.displays.find(({ logicalId }) => logicalId === 0)?.other?.surface ?? this.windows.top;
  }

  override capture(id?: string): Frame | undefined {
    const display = this.displays.find(({ physicalId }) => !id || physicalId === id);
    if (!display) return undefined;
    this.captures++;
    const frame = this.camera.paint(
      this.suffers('black') ? darkScreen : (display.other?.surface ?? this.windows.top),
    );
    if (this.suffers('torn')) frame.data.fill(0, Math.floor(frame.height / 2) * frame.width * 4);
    return frame;
  }

  override inject(
    logicalId: number,
    action: TouchEvent['action'],
    point: ScreenPoint,
    source: TouchSource,
  ): boolean {
    const { touchscreen, timeline } = this;
    if (action !== 'down')
      return this.#gestureDisplay === logicalId && touchscreen.inject(action, point, source);
    const display = this.displays.find((one) => one.logicalId === logicalId);
    if (!display) return false;
    if (!display.other) {
      this.#gestureDisplay = logicalId;
      return touchscreen.inject(action, point, source);
    }
    const timeMs = timeline.nowMs;
    touchscreen.emit('down', {
      ...display.other.surface.down({ action, point, timeMs }),
      timeMs,
      point,
      source,
    });
    return true;
  }
}
