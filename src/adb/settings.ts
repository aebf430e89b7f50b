import type { Ledger } from '../device/traces.js';
import type { PhoneLink } from './link.js';

/** In the order of restoring: the rotation holds only once auto-rotate is off again. */
const NAMESPACES = {
  accelerometer_rotation: 'system',
  user_rotation: 'system',
  stay_on_while_plugged_in: 'global',
} as const;

type Setting = keyof typeof NAMESPACES;

const VALUE = /^(\d+|null)$/m;
/** The bits for mains, USB and wireless power. */
const ON_ANY_POWER = '7';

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
    const setting = 'stay_on_while_plugged_in';
    await this.remember(setting);
    if (setting in this.#ledger.traces.settings) await this.#put(setting, ON_ANY_POWER);
  }

  /** Returns the settings that the phone would not take back. */
  async restore(): Promise<string[]> {
    const refused: string[] = [];
    for (const setting of Object.keys(NAMESPACES) as Setting[]) {
      const { [setting]: saved, ...others } = this.#ledger.traces.settings;
      const original = VALUE.exec(saved ?? '')?.[0];
      if (!original) continue;
      await this.#put(setting, original);
      if ((await this.#get(setting)) !== original) refused.push(setting);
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
