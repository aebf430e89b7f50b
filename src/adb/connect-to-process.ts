import type { Duplex } from 'node:stream';
import { isDeviceError } from '../device/device-error.js';
import type { PhoneLink } from './link.js';

const START_DEADLINE_MS = 8000;

/**
 * Neither monkey nor minicap says when it listens, so its socket is tried every `gapMs`.
 * Undefined if the process ends first, or takes too long.
 */
export async function connectToProcess(
  link: PhoneLink,
  process: Duplex,
  { socket, gapMs, signal }: { socket: string; gapMs: number; signal?: AbortSignal },
): Promise<Duplex | undefined> {
  const untilMs = link.clock.now() + START_DEADLINE_MS;
  while (!process.destroyed && link.clock.now() < untilMs) {
    await link.clock.sleep(gapMs, signal);
    try {
      return await link.open(socket, signal);
    } catch (error) {
      if (!isDeviceError(error, 'link-lost')) throw error;
    }
  }
  return undefined;
}
