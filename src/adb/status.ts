import type { PhoneStatus } from '../device/device.js';
import { DeviceError } from '../device/device-error.js';
import type { Displays } from './displays.js';
import type { PhoneLink } from './link.js';
import { parseAwake, parseFocus, parseInteractive, parseLocked } from './parse-dumpsys.js';
import { SDK } from './phone-facts.js';

const FOCUS = /mCurrentFocus|mFocusedApp/;
const ROTATION = /\bmRotation=([0-3])\b/;

/** Asks a phone what is in front and whether it is awake and unlocked. The questions travel side by side. */
export class StatusReader {
  readonly #link: PhoneLink;
  readonly #sdk: number;
  readonly #displays: Displays;
  readonly #answered = new Set<string>();
  /** The section of `dumpsys window` that each line was last found in. */
  readonly #sections = new Map<RegExp, string>();
  /** `dumpsys power` is long, so it is left out for as long as the window policy says that the phone is in use. */
  #asksPower = true;

  constructor(link: PhoneLink, sdk: number, displays: Displays) {
    this.#link = link;
    this.#sdk = sdk;
    this.#displays = displays;
  }

  async status(): Promise<PhoneStatus> {
    const windows = this.#sectionWith(FOCUS);
    const [inFront, policy, power] = await Promise.all([
      windows.then((output) => this.#displays.choose(parseFocus(output, this.#sdk))),
      this.#ask('dumpsys window policy'),
      this.#asksPower ? this.#ask('dumpsys power') : '',
    ]);
    const interactive = parseInteractive(policy);
    const awake = parseAwake(power) ?? interactive ?? parseAwake(policy);
    this.#asksPower = !(interactive && awake);
    return { ...inFront, awake, locked: parseLocked(policy), rotation: ROTATION.exec(await windows)?.[1] };
  }

  /**
   * The quarter turns anticlockwise that bring a capture in line with touches. Up to Android 7.0 a capture keeps
   * the panel's own orientation, while touches turn with the screen.
   */
  async captureTurns(): Promise<number> {
    if (this.#sdk === 0 || this.#sdk > SDK.android7) return 0;
    return Number(ROTATION.exec(await this.#sectionWith(ROTATION))?.[1] ?? 0);
  }

  /** Versions and makers differ in where they report a line. Empty when it is nowhere. */
  async #sectionWith(line: RegExp): Promise<string> {
    const likeliest = this.#sections.get(line) ?? (this.#sdk >= SDK.android10 ? 'displays' : 'windows');
    for (const section of new Set([likeliest, 'displays', 'windows'])) {
      const output = await this.#ask(`dumpsys window ${section}`);
      if (!line.test(output)) continue;
      this.#sections.set(line, section);
      return output;
    }
    return '';
  }

  /** A cut stream is empty too, and must not pass for a phone that does not say. */
  async #ask(command: string): Promise<string> {
    const output = await this.#link.shell(command);
    if (output !== '') this.#answered.add(command);
    else if (this.#answered.has(command)) throw new DeviceError('link-lost', command);
    return output;
  }
}
