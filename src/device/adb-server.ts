import type { Duplex } from 'node:stream';

export interface ListedPhone {
  readonly serial: string;
  /** `device` when usable; adb has more states than adbkit's types name. */
  readonly state: string;
}

/** Whether the serial is a `HOST:PORT`, which the server can be asked to connect to. */
export const isAddress = (serial: string): boolean => /^([\w.-]+|\[[\w:.%]+\]):\d{1,5}$/.test(serial);

/** The way to phones: a real adb server, or simulated phones in this process. Calls throw `DeviceError`. */
export interface AdbServer {
  readonly label: string;
  /** Set when it runs on another computer. */
  readonly remoteHost?: string;
  version(): Promise<number>;
  phones(): Promise<ListedPhone[]>;
  /** `adb connect`, if the serial is an address. Whether it worked shows in the next listing. */
  dial(serial: string): Promise<void>;
  /** `adb disconnect`, if the serial is an address. */
  hangUp(serial: string): Promise<void>;
  /** `adb pair`. Returns the name that the phone announces itself by, if it gave one. */
  pair(address: string, code: string): Promise<string | undefined>;
  /** Returns whether the server had to be started. */
  ensureRunning(): Promise<boolean>;
  /** A stream to a service such as `shell:ls`. Aborting the signal closes it, now or later. */
  open(serial: string, service: string, signal: AbortSignal): Promise<Duplex>;
}
