import { randomUUID } from 'node:crypto';
import { systemClock } from '../device/clock.js';
import type { Frame, ScreenPoint, Size } from '../device/frame.js';
import { COSTS, type Costs } from './costs.js';
import type { Quirks, SystemOptions } from './options.js';
import { Stage } from './paint/stage.js';
import type { Program } from './program.js';
import { systemProperties } from './properties.js';
import { FrameBuffer } from './screen/frame-buffer.js';
import type { Surface, TouchEvent } from './screen/surface.js';
import { type TouchSource, Touchscreen } from './screen/touchscreen.js';
import { type Window, Windows } from './screen/windows.js';
import { Timeline } from './timeline.js';

export type AndroidSettings = Record<'system' | 'secure' | 'global', Record<string, string>>;

/** What the phone has open. */
export interface App extends Required<Window> {
  /** Awaited before each capture, for a screen that takes real time to draw. */
  prepare?(timeMs: number): Promise<void>;
}

export interface Battery {
  batteryPercent: number;
  celsius: number;
  /** Left out, it charges while it is on a cable. */
  charging?: boolean;
}

/** The bit of `stay_on_while_plugged_in` that stands for USB power. */
const USB_POWER = 2;

/** The insides of the phone, which its commands work on. */
export class System {
  readonly serial: string;
  readonly android: number;
  readonly properties: Map<string, string>;
  readonly battery: Battery = { batteryPercent: 80, celsius: 30 };
  readonly costs: Costs;
  readonly quirks: Quirks;
  readonly settings: AndroidSettings;
  readonly physicalSize: Size;
  readonly timeline: Timeline;
  readonly stage: Stage;
  readonly app: App;
  readonly windows: Windows;
  readonly touchscreen = new Touchscreen(this);
  readonly camera: FrameBuffer;
  readonly programs = new Set<Program>();
  /** The sizes of pushed files, by path. */
  readonly files = new Map<string, number>();
  /** A phone on Wi-Fi is not charging. */
  powered: boolean;
  bootId = randomUUID();
  lastPid = 8000;

  constructor(options: SystemOptions, launch: (stage: Stage, timeline: Timeline) => App) {
    const { width = 1080, height = 2400, costs = 'none', quirks = {} } = options;
    this.serial = options.serial ?? 'simulated-1';
    this.android = options.android ?? 14;
    this.properties = systemProperties(this.android, this.serial);
    this.costs = typeof costs === 'string' ? COSTS[costs] : costs;
    this.powered = costs !== 'wifi';
    this.quirks = { ...quirks };
    this.settings = {
      system: {
        accelerometer_rotation: '0',
        user_rotation: `${quirks.rotation ?? 0}`,
        screen_brightness: '102',
        screen_brightness_mode: '1',
        screen_off_timeout: `${options.screenTimeoutMs ?? 60_000}`,
      },
      secure: { android_id: this.bootId.replaceAll('-', '').slice(0, 16) },
      global: { stay_on_while_plugged_in: '0' },
    };
    this.physicalSize = { width, height };
    const turned = ({ width, height }: Size): Size =>
      (quirks.rotation ?? 0) % 2 === 1 ? { width: height, height: width } : { width, height };
    this.stage = new Stage(turned(quirks.overrideSize ?? this.physicalSize));
    this.camera = new FrameBuffer(
      this.stage,
      this.android >= 11 ? this.stage.display : turned(this.physicalSize),
    );
    this.timeline = new Timeline(options.clock ?? { now: systemClock.now });
    this.app = launch(this.stage, this.timeline);
    this.windows = new Windows(
      this.app,
      this.timeline,
      () => (this.staysOn ? Number.POSITIVE_INFINITY : Number(this.settings.system.screen_off_timeout)),
      () => this.touchscreen.cancelIfCovered(),
    );
  }

  get staysOn(): boolean {
    return this.powered && (Number(this.settings.global.stay_on_while_plugged_in) & USB_POWER) !== 0;
  }

  /** From Android 10 the id exceeds 2^53. */
  get physicalDisplayId(): string {
    return this.android >= 10 ? '4619827677550801152' : '0';
  }

  /** What logical display 0 shows. */
  get mainScreen(): Surface {
    return this.windows.top;
  }

  /** Undefined when there is no such display. */
  capture(physicalId = this.physicalDisplayId): Frame | undefined {
    return physicalId === this.physicalDisplayId ? this.camera.paint(this.windows.top) : undefined;
  }

  /** Sends an event to a display. False when it was dropped. */
  inject(logicalId: number, action: TouchEvent['action'], point: ScreenPoint, source: TouchSource): boolean {
    return logicalId === 0 && this.touchscreen.inject(action, point, source);
  }
}
