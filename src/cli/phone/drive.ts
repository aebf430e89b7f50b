import type { TouchMethod } from '../../device/device.js';
import { DeviceError, isLinkError } from '../../device/device-error.js';
import { lockPhone } from '../../store/phone-lock.js';
import { deviceText } from '../../text/device.js';
import type { Terminal } from '../terminal.js';
import type { Phone } from './connect.js';

/** A command that hangs or a link that blinks costs one more try. */
async function twice<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!isLinkError(error)) throw error;
    return work();
  }
}

/** Holds the phone for `work`, which may touch it, and leaves it as it was found however that ends. */
export async function drive<T>(
  phone: Phone,
  method: TouchMethod,
  terminal: Terminal,
  work: () => Promise<T>,
): Promise<T> {
  const { device, ledger } = phone;
  const text = deviceText[terminal.language];
  const unlock = await lockPhone(phone.lockKey);
  if (!unlock) throw new DeviceError('phone-busy', phone.serial);
  try {
    ledger.load();
    await twice(() => device.takeOver(method));
    return await work();
  } finally {
    const refused = await twice(() => device.release()).catch(() => undefined);
    if (!refused) terminal.warn(text.notCleanedUp);
    else if (refused.length > 0) terminal.warn(text.settingsKept(refused.join(', ')));
    unlock();
  }
}
