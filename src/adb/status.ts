import type { Foreground, PhoneStatus } from '../device/device.js';
import { DeviceError } from '../device/device-error.js';
import type { PhoneLink } from './link.js';
import { parseAwake, parseForeground, parseLocked } from './parse-dumpsys.js';
import { SDK } from './phone-facts.js';

/** Asks a phone what is in front and whether it is awake and unlocked. */
export class StatusReader {
  readonly #link: PhoneLink;
  readonly #sdk: number;
  readonly #answered = new Set<string>();
  #focusCommands: readonly string[];

  constructor(link: PhoneLink, sdk: number) {
    this.#link = link;
    this.#sdk = sdk;
    const sections = sdk >= SDK.android10 ? ['displays', 'windows'] : ['windows', 'displays'];
    this.#focusCommands = sections.map((section) => `dumpsys window ${section}`);
  }

  async #foreground(): Promise<Foreground> {
    const [usual, other] = this.#focusCommands;
    const output = await this.#ask(usual);
    if (/mCurrentFocus|mFocusedApp/.test(output)) return parseForeground(output, this.#sdk);
    const foreground = parseForeground(await this.#ask(other), this.#sdk);
    if (foreground.activities.length > 0) this.#focusCommands = [other, usual];
    return foreground;
  }

  async status(): Promise<PhoneStatus> {
    const [foreground, policy, power] = await Promise.all([
      this.#foreground(),
      this.#ask('dumpsys window policy'),
      this.#ask('dumpsys power'),
    ]);
    return { foreground, awake: parseAwake(power) ?? parseAwake(policy), locked: parseLocked(policy) };
  }

  /** A cut stream is empty too, and must not pass for a phone that does not say. */
  async #ask(command: string): Promise<string> {
    const output = await this.#link.shell(command);
    if (output !== '') this.#answered.add(command);
    else if (this.#answered.has(command)) throw new DeviceError('link-lost', command);
    return output;
  }
}
