import { DeviceError } from '../device/device-error.js';
import type { Ledger } from '../device/traces.js';
import type { PhoneLink } from './link.js';

/** In the order of restoring: the rotation holds only once auto-rotate is off again. */
const NAMESPACES = {
  accelerometer_rotation: 'system',
  user_rotation: 'system',
  stay_on_while_plugged_in: 'global',
  screen_off_timeout: 'system',
} as const;

type Setting = keyof typeof NAMESPACES;

const VALUE = /^(\d+|null)$/m;
/** The bits for mains, USB and wireless power. */
const ON_ANY_POWER = '7';
/** For a phone on Wi-Fi, which is not plugged in. Touches keep it lit, so this has only to outlast a pause. */
const LEAST_SCREEN_TIMEOUT_MS = 300_000;

/** Changes Android settings only after writing down how to put them back. */
export class PhoneSettings {
  readonly #link: PhoneLink;
  readonly #ledger: Ledger;

  constructor(link: PhoneLink, ledger: Ledger) {
    this.#link = link;
    this.#ledger = ledger;
  }

  async remember(...settings: Setting[]): Promise<void> {
    const unsaved = settings.filter((setting) => !(setting in this.#ledger.traces.settings));
    const values = await Promise.all(unsaved.map((setting) => this.#get(setting)));
    const read = unsaved.flatMap((setting, index) => (values[index] ? [[setting, values[index]]] : []));
    this.#ledger.update({ settings: { ...Object.fromEntries(read), ...this.#ledger.traces.settings } });
  }

  async keepAwake(): Promise<void> {
    await this.remember('stay_on_while_plugged_in', 'screen_off_timeout');
    const { stay_on_while_plugged_in: stayOn, screen_off_timeout: timeoutMs } = this.#ledger.traces.settings;
    if (stayOn) await this.#put('stay_on_while_plugged_in', ON_ANY_POWER);
    if (Number(timeoutMs) < LEAST_SCREEN_TIMEOUT_MS)
      await this.#put('screen_off_timeout', `${LEAST_SCREEN_TIMEOUT_MS}`);
  }

  /** Returns the settings that the phone would not take back. */
  async restore(): Promise<string[]> {
    const refused: string[] = [];
    for (const setting of Object.keys(NAMESPACES) as Setting[]) {
      const { [setting]: saved, ...others } = this.#ledger.traces.settings;
      const original = VALUE.exec(saved ?? '')?.[0];
      if (!original) continue;
      await this.#put(setting, original);
      const now = await this.#get(setting);
      // It could be read before, so no answer is a cut link, and the ledger keeps it.
      if (now === undefined) throw new DeviceError('link-lost', 'settings');
      if (now !== original) refused.push(setting);
      this.#ledger.update({ settings: others });
    }
    return refused;
  }

  async #get(setting: Setting): Promise<string | undefined> {
    return VALUE.exec(await this.#link.shell(`settings get ${NAMESPACES[setting]} ${setting}`))?.[0];
  }

  async #put(setting: Setting, value: string): Promise<void> {
    const name = `${NAMESPACES[setting]} ${setting}`;
    await this.#link.shell(value === 'null' ? `settings delete ${name}` : `settings put ${name} ${value}`);
  }
}
