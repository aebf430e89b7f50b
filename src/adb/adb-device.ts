import type {
  Capture,
  Device,
  Health,
  PhoneStatus,
  Stroke,
  TouchMethod,
  TouchPermit,
} from '../device/device.js';
import { isDeviceError } from '../device/device-error.js';
import type { Size } from '../device/frame.js';
import type { Ledger } from '../device/traces.js';
import { Camera, type CameraOptions } from './capture/camera.js';
import { Displays } from './displays.js';
import type { PhoneLink } from './link.js';
import { parseHealth } from './parse-dumpsys.js';
import type { PhoneFacts } from './phone-facts.js';
import { PhoneSettings } from './settings.js';
import { StatusReader } from './status.js';
import { Hand } from './touch/hand.js';
import { InputFinger } from './touch/input-finger.js';
import { MonkeyFinger } from './touch/monkey-finger.js';
import { parseWmSize, toTouchPoint, touchSizeFor } from './touch-space.js';

/** Whoever stopped the adb server gets this long to start it again before we do. */
const SERVER_GRACE_MS = 10_000;

export interface DeviceOptions extends CameraOptions {
  /** Use this display and no other. Digits only. */
  readonly displayId?: string;
}

/** A phone behind an adb server. It changes nothing on the phone before `takeOver`. */
export class AdbDevice implements Device {
  readonly camera: Camera;
  readonly displays: Displays;
  readonly #link: PhoneLink;
  readonly #sdk: number;
  readonly #status: StatusReader;
  readonly #settings: PhoneSettings;
  readonly #monkey: MonkeyFinger;
  readonly #hand: Hand;
  #sizes = { logicalId: 0, frame: { width: 0, height: 0 }, touch: { width: 0, height: 0 } };
  #settingUp: Promise<unknown> = Promise.resolve();
  #serverGoneSince?: number;

  constructor(link: PhoneLink, { sdk }: PhoneFacts, ledger: Ledger, options: DeviceOptions) {
    this.displays = new Displays(link, sdk, options.displayId);
    this.camera = new Camera(link, sdk, this.displays, options);
    this.#link = link;
    this.#sdk = sdk;
    this.#status = new StatusReader(link, sdk, this.displays);
    this.#settings = new PhoneSettings(link, ledger);
    this.#monkey = new MonkeyFinger(link, this.#settings, ledger);
    this.#hand = new Hand(new InputFinger(link, sdk), this.#monkey, ledger, link.clock, (point) =>
      toTouchPoint(point, this.#sizes.frame, this.#sizes.touch),
    );
  }

  /** The size of the touch space behind the latest frame. */
  get touchSize(): Size {
    return this.#sizes.touch;
  }

  /** Clears up after a killed run, then gets the phone ready in the background. Pair it with `release`. */
  async takeOver(method: TouchMethod): Promise<void> {
    await this.#clearUp();
    // A method that fails here fails again at the first stroke, where it is dealt with.
    this.#settingUp = Promise.allSettled([this.#settings.keepAwake(), this.#hand.prepare(method)]);
  }

  /** Leaves the phone as it was found. Returns the settings that it would not take back. */
  async release(): Promise<string[]> {
    try {
      await this.#settingUp;
      return await this.#clearUp();
    } finally {
      this.#monkey.hangUp();
    }
  }

  async capture(signal?: AbortSignal): Promise<Capture> {
    const capture = await this.camera.capture(signal);
    const { width, height } = capture.frame;
    const logicalId = capture.display?.logicalId ?? 0;
    const known = this.#sizes;
    if (logicalId !== known.logicalId || width !== known.frame.width || height !== known.frame.height) {
      const reported = parseWmSize(await this.#link.shell(logicalId ? `wm size -d ${logicalId}` : 'wm size'));
      const frame = { width, height };
      this.#sizes = { logicalId, frame, touch: touchSizeFor(frame, reported, this.#sdk) };
    }
    return capture;
  }

  status(): Promise<PhoneStatus> {
    return this.#status.status();
  }

  async health(): Promise<Health> {
    return parseHealth(await this.#link.shell('dumpsys battery'));
  }

  stroke(stroke: Stroke, permit: TouchPermit, signal?: AbortSignal): Promise<boolean> {
    return this.#hand.stroke(stroke, permit, signal);
  }

  async reconnect(): Promise<void> {
    const { server, serial } = this.#link;
    try {
      await this.#link.shell('echo');
    } catch (error) {
      // A restarted server has forgotten the phones that were connected by address.
      if (isDeviceError(error, 'phone-not-found', 'offline')) await server.dial(serial);
      if (isDeviceError(error, 'no-server')) {
        this.#serverGoneSince ??= this.#link.clock.now();
        if (this.#link.clock.now() - this.#serverGoneSince > SERVER_GRACE_MS)
          await server.ensureRunning().catch(() => false);
      }
      throw error;
    }
    this.#serverGoneSince = undefined;
    await this.#hand.lift();
  }

  async #clearUp(): Promise<string[]> {
    await this.#hand.lift();
    await this.#monkey.stop();
    return this.#settings.restore();
  }
}
