import type { TouchMethod } from '../device/device.js';
import type { PhoneLink } from './link.js';

export const SDK = { android8: 26, android10: 29, android11: 30, android12: 31 } as const;

export interface PhoneFacts {
  /** 0 when the phone does not say. */
  readonly sdk: number;
  readonly release: string;
  readonly maker: string;
  readonly model: string;
  readonly hardwareSerial: string;
  /** New at every boot; empty where it can't be read. */
  readonly bootId: string;
}

export async function readFacts(link: PhoneLink): Promise<PhoneFacts> {
  const property = async (name: string): Promise<string> =>
    (await link.shell(`getprop ${name}`)).trim().split('\n').at(-1) ?? '';
  const [sdk, release, maker, model, hardwareSerial, boot] = await Promise.all([
    property('ro.build.version.sdk'),
    property('ro.build.version.release'),
    property('ro.product.manufacturer'),
    property('ro.product.model'),
    property('ro.serialno'),
    link.shell('cat /proc/sys/kernel/random/boot_id'),
  ]);
  const bootId = /^[\da-f-]{36}$/m.exec(boot)?.[0] ?? '';
  return {
    sdk: Number(sdk) || 0,
    release,
    maker,
    model,
    hardwareSerial: hardwareSerial === 'unknown' ? '' : hardwareSerial,
    bootId,
  };
}

/** Best first. Before Android 12 every `input` call starts a Java VM, so monkey is far quicker. */
export function touchMethodsFor({ sdk }: PhoneFacts): TouchMethod[] {
  if (sdk >= SDK.android12 || sdk === 0) return ['motionevent', 'monkey', 'tap'];
  return sdk >= SDK.android10 ? ['monkey', 'motionevent', 'tap'] : ['monkey', 'tap'];
}
