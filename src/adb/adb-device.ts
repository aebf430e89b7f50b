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
import type { FrameStream } from '../device/frame-stream.js';
import type { Ledger, Traces } from '../device/traces.js';
import { turned } from '../pixels/resample.js';
import { Camera, type CameraOptions } from './capture/camera.js';
import { Displays } from './displays.js';
import { Janitor } from './janitor.js';
import type { PhoneLink } from './link.js';
import { parseHealth } from './parse-dumpsys.js';
import type { PhoneFacts } from './phone-facts.js';
import { redial } from './phone-finder.js';
import { PhoneSettings } from './settings.js';
import { StatusReader } from './status.js';
import { type JpegDecoder, Minicap } from './stream/minicap.js';
import { Hand } from './touch/hand.js';
import { InputFinger } from './touch/input-finger.js';
import { MonkeyFinger } from './touch/monkey-finger.js';
import { parseWmSize, toTouchPoint, touchSizeFor } from './touch-space.js';

/** Whoever stopped the adb server gets this long to start it again before we do. */
const SERVER_GRACE_MS = 10_000;
/** adb gets this long to mend an offline entry by itself. */
const OFFLINE_GRACE_MS = 4000;

export interface DeviceOptions extends CameraOptions {
  readonly decodeJpeg: JpegDecoder;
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
  readonly #janitor: Janitor;
  readonly #settings: PhoneSettings;
  readonly #monkey: MonkeyFinger;
  readonly #minicap: Minicap;
  readonly #hand: Hand;
  /** What `wm size` said, and for which display and size of capture. */
  #reported: { readonly key?: string; readonly size?: Size } = {};
  #sizes = { frame: { width: 0, height: 0 }, touch: { width: 0, height: 0 } };
  /** Set from `takeOver` to `release`. */
  #settingUp?: Promise<unknown>;
  #dims = false;
  #serverGoneSince?: number;
  #offlineSince?: number;

  constructor(link: PhoneLink, { sdk }: PhoneFacts, ledger: Ledger, options: DeviceOptions) {
    this.displays = new Displays(link, sdk, options.displayId);
    this.camera = new Camera(link, sdk, this.displays, options);
    this.#link = link;
    this.#sdk = sdk;
    this.#status = new StatusReader(link, sdk, this.displays);
    this.#janitor = new Janitor(link, sdk, ledger);
    this.#settings = new PhoneSettings(link, sdk, this.#janitor);
    this.#monkey = new MonkeyFinger(link, this.#settings, this.#janitor);
    this.#minicap = new Minicap(link, this.#janitor, options.decodeJpeg);
    this.#hand = new Hand(new InputFinger(link, sdk), this.#monkey, this.#janitor, link.clock, (point) =>
      toTouchPoint(point, this.#sizes.frame, this.#sizes.touch),
    );
  }

  /** The size of the touch space behind the latest frame. */
  get touchSize(): Size {
    return this.#sizes.touch;
  }

  /** Whether this is the phone that a run left these traces on. */
  bearsOut(traces: Traces): Promise<boolean> {
    return this.#settings.bearsOut(traces);
  }

  /** Clears up after a killed run, then gets the phone ready in the background. Pair it with `release`. */
  async takeOver(method: TouchMethod, dim: boolean): Promise<void> {
    this.#dims = dim;
    await this.#clearUp();
    // A method that fails here fails again at the first stroke, where it is dealt with.
    this.#settingUp = Promise.allSettled([
      this.#janitor.start(),
      this.#settings.keepAwake(dim),
      this.#hand.prepare(method),
    ]);
  }

  /** Leaves the phone as it was found. Returns the settings that it would not take back. */
  async release(): Promise<string[]> {
    try {
      await this.#settingUp;
      return await this.#clearUp();
    } finally {
      this.#settingUp = undefined;
      this.#janitor.hangUp();
      this.#monkey.hangUp();
      this.#minicap.hangUp();
    }
  }

  async capture(signal?: AbortSignal): Promise<Capture> {
    const capturing = this.camera.capture(signal).catch(async (error: unknown) => {
      if (!isDeviceError(error, 'display-unseen')) throw error;
      // A display that closed while it was being asked about also has no id to capture it by.
      await this.status();
      return this.camera.capture(signal);
    });
    const [capture, quarters] = await Promise.all([capturing, this.#status.captureTurns()]);
    const logicalId = capture.display?.logicalId ?? 0;
    const { width, height } = capture.frame;
    const key = `${logicalId} ${width}x${height}`;
    if (key !== this.#reported.key)
      this.#reported = {
        key,
        size: parseWmSize(await this.#link.shell(logicalId ? `wm size -d ${logicalId}` : 'wm size')),
      };
    const { size } = this.#reported;
    // Some emulators of old versions turn their captures themselves.
    const frame =
      size && size.width > size.height !== width > height ? capture.frame : turned(capture.frame, quarters);
    this.#sizes = {
      frame: { width: frame.width, height: frame.height },
      touch: touchSizeFor(frame, size, this.#sdk),
    };
    return { ...capture, frame };
  }

  /** Only between `takeOver` and `release`. */
  openStream(size: Size): Promise<FrameStream> {
    const upright = this.#reported.size ?? size;
    return this.#minicap.open(size, upright.width > upright.height !== size.width > size.height);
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
    await this.#link.shell('echo').catch(async (error: unknown) => {
      await this.#mendLink(error);
      throw error;
    });
    this.#serverGoneSince = undefined;
    this.#offlineSince = undefined;
    // The phone has cleaned up, as if the run were over.
    if (this.#settingUp && !this.#janitor.onDuty)
      this.#settingUp = this.#settingUp.then(() =>
        Promise.allSettled([this.#janitor.start(), this.#settings.keepAwake(this.#dims)]),
      );
    await this.#hand.lift();
  }

  async #mendLink(error: unknown): Promise<void> {
    const { server, serial, clock } = this.#link;
    // A restarted server has forgotten the phones that were connected by address.
    if (isDeviceError(error, 'phone-not-found')) await server.dial(serial);
    if (isDeviceError(error, 'offline')) {
      this.#offlineSince ??= clock.now();
      if (clock.now() - this.#offlineSince < OFFLINE_GRACE_MS) return;
      this.#offlineSince = undefined;
      await redial(server, serial);
    }
    if (isDeviceError(error, 'no-server')) {
      this.#serverGoneSince ??= clock.now();
      if (clock.now() - this.#serverGoneSince > SERVER_GRACE_MS)
        await server.ensureRunning().catch(() => false);
    }
  }

  async #clearUp(): Promise<string[]> {
    await this.#hand.lift();
    await this.#monkey.stop();
    const refused = await this.#settings.restore();
    await this.#minicap.stop();
    return refused;
  }
}
