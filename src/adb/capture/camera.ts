import { systemClock } from '../../device/clock.js';
import type { Capture, CaptureMethod } from '../../device/device.js';
import { DeviceError, isDeviceError } from '../../device/device-error.js';
import { type Frame, isBlack } from '../../device/frame.js';
import type { PhoneLink } from '../link.js';
import { parseDisplayIds } from '../parse-dumpsys.js';
import { SDK } from '../phone-facts.js';
import { type Attempt, MethodRanking } from './method-ranking.js';
import { decodeScreencap, type PngDecoder, screencapCommand } from './screencap.js';

export interface CameraOptions {
  readonly decodePng: PngDecoder;
  /** Use this method and no other. */
  readonly only?: CaptureMethod;
  /** The fastest method, where a calibration has measured it. */
  readonly fastest?: CaptureMethod;
  /** A physical display id, digits only. */
  readonly displayId?: string;
}

/** Room for a raw 1440×3200 frame at 1.5 MB/s. */
const FIRST_DEADLINE_MS = 15_000;
const LEAST_DEADLINE_MS = 4000;

/** Takes screenshots by the fastest method that works, from the display that is lit. */
export class Camera {
  /** gzip comes first because it is never very slow; raw over Wi-Fi takes seconds. */
  readonly methods: readonly CaptureMethod[];
  readonly #link: PhoneLink;
  readonly #options: CameraOptions;
  readonly #ranking: MethodRanking;
  #displayId?: string;

  constructor(link: PhoneLink, sdk: number, options: CameraOptions) {
    this.#link = link;
    this.#options = options;
    this.#displayId = options.displayId;
    this.methods = sdk >= SDK.android8 ? ['gzip', 'raw', 'png'] : ['raw', 'png'];
    const { only, fastest } = options;
    const order = only ? [only] : [...new Set([fastest ?? this.methods[0], ...this.methods])];
    this.#ranking = new MethodRanking(order);
  }

  async displayIds(): Promise<string[]> {
    return parseDisplayIds(await this.#link.shell('dumpsys SurfaceFlinger --display-id'));
  }

  async capture(signal?: AbortSignal): Promise<Capture> {
    const capture = await this.#captureByBestMethod(signal);
    if (!isBlack(capture.frame) || this.#options.displayId) return capture;
    // A foldable's default display can be the dark one, and folding it swaps them.
    const ids = await this.displayIds();
    if (ids.length < 2) return capture;
    const firstChoice = this.#displayId;
    for (const id of ids.filter((other) => other !== firstChoice)) {
      this.#displayId = id;
      const other = await this.#captureByBestMethod(signal).catch(() => capture);
      if (!isBlack(other.frame)) return other;
    }
    this.#displayId = firstChoice;
    return capture;
  }

  async captureBy(
    method: CaptureMethod,
    deadlineMs = FIRST_DEADLINE_MS,
    signal?: AbortSignal,
  ): Promise<Frame> {
    const output = await this.#link.exec(screencapCommand(method, this.#displayId), deadlineMs, signal);
    return decodeScreencap(method, output, this.#options.decodePng);
  }

  async #captureByBestMethod(signal?: AbortSignal): Promise<Capture> {
    let failure: unknown = new DeviceError('capture-empty');
    for (const attempt of this.#ranking.attempts()) {
      const askedAtMs = systemClock.now();
      try {
        const frame = await this.captureBy(attempt.method, deadlineFor(attempt), signal);
        this.#ranking.worked(attempt.method, systemClock.now() - askedAtMs);
        return { frame, askedAtMs };
      } catch (error) {
        const lostRace = attempt.beatMs !== undefined && isDeviceError(error, 'timeout');
        if (isDeviceError(error, 'capture-corrupt', 'capture-empty'))
          this.#ranking.gaveBadFrame(attempt.method);
        else if (!lostRace) throw error;
        failure = error;
      }
    }
    throw failure;
  }
}

function deadlineFor({ beatMs, usualMs }: Attempt): number {
  return beatMs ?? (usualMs === undefined ? FIRST_DEADLINE_MS : Math.max(LEAST_DEADLINE_MS, usualMs * 6));
}
