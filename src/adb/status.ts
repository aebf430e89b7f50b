import type { PhoneStatus } from '../device/device.js';
import { DeviceError } from '../device/device-error.js';
import type { Displays } from './displays.js';
import type { PhoneLink } from './link.js';
import { type DisplayFocus, parseAwake, parseFocus, parseInteractive, parseLocked } from './parse-dumpsys.js';
import { SDK } from './phone-facts.js';

/** Asks a phone what is in front and whether it is awake and unlocked. The questions travel side by side. */
export class StatusReader {
  readonly #link: PhoneLink;
  readonly #sdk: number;
  readonly #displays: Displays;
  readonly #answered = new Set<string>();
  #focusCommands: readonly string[];
  /** `dumpsys power` is long, so it is left out for as long as the window policy says that the phone is in use. */
  #asksPower = true;

  constructor(link: PhoneLink, sdk: number, displays: Displays) {
    this.#link = link;
    this.#sdk = sdk;
    this.#displays = displays;
    const sections = sdk >= SDK.android10 ? ['displays', 'windows'] : ['windows', 'displays'];
    this.#focusCommands = sections.map((section) => `dumpsys window ${section}`);
  }

  async status(): Promise<PhoneStatus> {
    this.#displays.askAhead();
    const [inFront, policy, power] = await Promise.all([
      this.#focus().then((displays) => this.#displays.choose(displays)),
      this.#ask('dumpsys window policy'),
      this.#asksPower ? this.#ask('dumpsys power') : '',
    ]);
    const interactive = parseInteractive(policy);
    const awake = parseAwake(power) ?? interactive ?? parseAwake(policy);
    this.#asksPower = !(interactive && awake);
    return { ...inFront, awake, locked: parseLocked(policy) };
  }

  async #focus(): Promise<DisplayFocus[]> {
    const [usual, other] = this.#focusCommands;
    const output = await this.#ask(usual);
    if (/mCurrentFocus|mFocusedApp/.test(output)) return parseFocus(output, this.#sdk);
    const displays = parseFocus(await this.#ask(other), this.#sdk);
    if (displays.some(({ foreground }) => foreground.activities.length > 0))
      this.#focusCommands = [other, usual];
    return displays;
  }

  /** A cut stream is empty too, and must not pass for a phone that does not say. */
  async #ask(command: string): Promise<string> {
    const output = await this.#link.shell(command);
    if (output !== '') this.#answered.add(command);
    else if (this.#answered.has(command)) throw new DeviceError('link-lost', command);
    return output;
  }
}
