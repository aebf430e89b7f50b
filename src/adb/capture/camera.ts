import { offThread } from '../../device/clock.js';
import type { Capture, CaptureMethod } from '../../device/device.js';
import { type DeviceError, isDeviceError } from '../../device/device-error.js';
import { isBlack } from '../../device/frame.js';
import type { Displays } from '../displays.js';
import type { PhoneLink } from '../link.js';
import { SDK } from '../phone-facts.js';
import { type CaptureTry, MethodRanking } from './method-ranking.js';
import { decodeScreencap, type PngDecoder, screencapCommand } from './screencap.js';

export interface CameraOptions {
  readonly decodePng: PngDecoder;
  /** Use this method and no other. */
  readonly only?: CaptureMethod;
  /** The fastest method, where a calibration has measured it. */
  readonly fastest?: CaptureMethod;
}

export interface CaptureTiming {
  readonly method: CaptureMethod;
  readonly ms?: number;
  readonly failure?: DeviceError;
}

/** Quick captures are timed twice, as one hiccup would decide between them. */
const QUICK_MS = 600;
/** Room for a raw 1440×3200 frame at 1.5 MB/s. */
const FIRST_DEADLINE_MS = 15_000;
const LEAST_DEADLINE_MS = 4000;

/** Takes screenshots by the fastest method that works, of the display that is played on. */
export class Camera {
  readonly #link: PhoneLink;
  readonly #options: CameraOptions;
  readonly #ranking: MethodRanking;
  readonly #displays: Displays;

  constructor(link: PhoneLink, sdk: number, displays: Displays, options: CameraOptions) {
    this.#link = link;
    this.#options = options;
    this.#displays = displays;
    // gzip comes first because it is never very slow; raw over Wi-Fi takes seconds.
    const methods: CaptureMethod[] = sdk >= SDK.android8 ? ['gzip', 'raw', 'png'] : ['raw', 'png'];
    const { only, fastest } = options;
    const order = only ? [only] : [...new Set([fastest ?? methods[0], ...methods])];
    this.#ranking = new MethodRanking(order);
  }

  async capture(signal?: AbortSignal): Promise<Capture> {
    const capture = await this.#captureByBestMethod(signal).catch((error: unknown) => {
      if (isDeviceError(error, 'capture-empty')) this.#displays.doubt();
      throw error;
    });
    if (isBlack(capture.frame)) this.#displays.doubt();
    return capture;
  }

  /** Times every method, fastest first. Later captures go by what it finds. */
  async timeMethods(): Promise<CaptureTiming[]> {
    const timings: CaptureTiming[] = [];
    for (const method of this.#ranking.methods) {
      // A method slower than the least deadline is of no use once another works.
      const attempt = {
        method,
        beatMs: timings.some(({ ms }) => ms !== undefined) ? LEAST_DEADLINE_MS : undefined,
      };
      try {
        let { tookMs } = await this.#attempt(attempt);
        if (tookMs < QUICK_MS) tookMs = Math.min(tookMs, (await this.#attempt(attempt)).tookMs);
        timings.push({ method, ms: Math.round(tookMs) });
      } catch (error) {
        if (!isDeviceError(error, 'timeout', 'capture-corrupt', 'capture-empty')) throw error;
        timings.push({ method, failure: error });
      }
    }
    return timings.sort((a, b) => (a.ms ?? Number.MAX_VALUE) - (b.ms ?? Number.MAX_VALUE));
  }

  async #attempt(attempt: CaptureTry, signal?: AbortSignal): Promise<Capture & { readonly tookMs: number }> {
    const { method } = attempt;
    const { clock } = this.#link;
    const askedAtMs = clock.now();
    const display = this.#displays.toCapture;
    try {
      const output = await this.#link.exec(
        screencapCommand(method, display.physicalId),
        deadlineFor(attempt),
        signal,
      );
      const frame = await offThread(clock, decodeScreencap(method, output, this.#options.decodePng));
      const tookMs = clock.now() - askedAtMs;
      this.#ranking.worked(method, tookMs);
      return { frame, askedAtMs, method, display, tookMs };
    } catch (error) {
      if (isDeviceError(error, 'capture-corrupt', 'capture-empty')) this.#ranking.gaveBadFrame(method);
      throw error;
    }
  }

  async #captureByBestMethod(signal?: AbortSignal): Promise<Capture> {
    let failure: unknown;
    for (const attempt of this.#ranking.attempts()) {
      try {
        return await this.#attempt(attempt, signal);
      } catch (error) {
        const lostRace = attempt.beatMs !== undefined && isDeviceError(error, 'timeout');
        if (!lostRace && !isDeviceError(error, 'capture-corrupt', 'capture-empty')) throw error;
        failure = error;
      }
    }
    throw failure;
  }
}

function deadlineFor({ beatMs, usualMs }: CaptureTry): number {
  return beatMs ?? (usualMs === undefined ? FIRST_DEADLINE_MS : Math.max(LEAST_DEADLINE_MS, usualMs * 6));
}
