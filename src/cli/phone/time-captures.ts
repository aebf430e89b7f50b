import type { Camera } from '../../adb/capture/camera.js';
import { systemClock } from '../../device/clock.js';
import type { CaptureMethod } from '../../device/device.js';
import { type DeviceError, isDeviceError } from '../../device/device-error.js';

export interface CaptureTiming {
  readonly method: CaptureMethod;
  readonly ms?: number;
  readonly failure?: DeviceError;
}

/** A method slower than this is of no use once another works. */
const PATIENCE_MS = 4000;
/** Quick captures are timed twice, as one hiccup would decide between them. */
const QUICK_MS = 600;

export async function timeCaptures(camera: Camera, only?: CaptureMethod): Promise<CaptureTiming[]> {
  const timings: CaptureTiming[] = [];
  for (const method of only ? [only] : camera.methods) {
    const time = async (): Promise<number> => {
      const startedAt = systemClock.now();
      await camera.captureBy(method, fastestOf(timings) ? PATIENCE_MS : undefined);
      return Math.round(systemClock.now() - startedAt);
    };
    try {
      const ms = await time();
      timings.push({ method, ms: ms < QUICK_MS ? Math.min(ms, await time()) : ms });
    } catch (error) {
      if (!isDeviceError(error, 'timeout', 'capture-corrupt', 'capture-empty')) throw error;
      timings.push({ method, failure: error });
    }
  }
  return timings;
}

export function fastestOf(timings: readonly CaptureTiming[]): CaptureMethod | undefined {
  return timings.filter(({ ms }) => ms !== undefined).sort((a, b) => (a.ms ?? 0) - (b.ms ?? 0))[0]?.method;
}
