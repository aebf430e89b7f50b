const LINK_CODES = [
  'no-server',
  'phone-not-found',
  'unauthorized',
  'offline',
  'link-lost',
  'timeout',
] as const;

export const DEVICE_ERROR_CODES = [
  ...LINK_CODES,
  'no-adb',
  'adb-failed',
  'no-phone',
  'several-phones',
  'no-permissions',
  'wrong-mode',
  'phone-busy',
  'no-such-display',
  'capture-empty',
  'capture-corrupt',
  'touch-refused',
  'touch-unavailable',
  'display-unseen',
  'display-untouchable',
  'no-ledger',
  'pairing-failed',
  'pairing-unsupported',
] as const;

export type DeviceErrorCode = (typeof DEVICE_ERROR_CODES)[number];

export class DeviceError extends Error {
  constructor(
    readonly code: DeviceErrorCode,
    /** What it concerns, or what the phone said: a serial, an address, a line of output. */
    readonly detail: string = '',
  ) {
    super(detail ? `${code}: ${detail}` : code);
  }
}

export function isDeviceError(error: unknown, ...codes: readonly DeviceErrorCode[]): error is DeviceError {
  return error instanceof DeviceError && codes.includes(error.code);
}

/** Trouble that may pass by waiting: a cable, a sleeping link, a restarted server. */
export function isLinkError(error: unknown): error is DeviceError {
  return isDeviceError(error, ...LINK_CODES);
}

/** One touch method can't be used; another may work. */
export function isTouchError(error: unknown): error is DeviceError {
  return isDeviceError(error, 'touch-refused', 'touch-unavailable', 'display-untouchable', 'no-ledger');
}

/** A command that hangs or a link that blinks costs one more try. */
export function twice<T>(work: () => Promise<T>): Promise<T> {
  return work().catch((error: unknown) => (isLinkError(error) ? work() : Promise.reject(error)));
}
