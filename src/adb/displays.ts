import { type Activity, type Display, type Foreground, MAIN_DISPLAY } from '../device/device.js';
import { DeviceError } from '../device/device-error.js';
import type { PhoneLink } from './link.js';
import { type DisplayFocus, parseDisplayIds, parsePhysicalIds } from './parse-dumpsys.js';
import { SDK } from './phone-facts.js';

/** Which displays there are, as last asked. */
interface Layout {
  /** The physical ids. Empty before Android 10. */
  readonly panels: readonly string[];
  readonly physicalIds: ReadonlyMap<number, string>;
  /** Of the displays that the window manager listed then. */
  readonly signature: string;
}

const signatureOf = (displays: readonly DisplayFocus[]): string =>
  displays
    .map(({ logicalId, size }) => `${logicalId} ${size}`)
    .sort()
    .join();

/** Without an id, `screencap` would give some other display. */
const canCapture = ({ logicalId, physicalId }: Display): boolean =>
  logicalId === 0 || physicalId !== undefined;

/** Follows the game from display to display. It asks the phone something only when they have changed. */
export class Displays {
  isGame: (activity: Activity) => boolean = () => false;
  readonly #link: PhoneLink;
  readonly #sdk: number;
  readonly #pinnedId?: string;
  #layout?: Layout;
  #current = MAIN_DISPLAY;
  #hadGame = false;

  /** With `pinnedId`, physical or logical, no other display is used. */
  constructor(link: PhoneLink, sdk: number, pinnedId?: string) {
    this.#link = link;
    this.#sdk = sdk;
    this.#pinnedId = pinnedId;
  }

  /** The one to capture. It throws for one that can't be. */
  get toCapture(): Display {
    if (!canCapture(this.#current)) throw new DeviceError('display-unseen', `${this.#current.logicalId}`);
    return this.#current;
  }

  get panels(): readonly string[] {
    return this.#layout?.panels ?? [];
  }

  /** A frame came out dark. Folding a phone moves its main display to the other panel, and ids change on restart. */
  doubt(): void {
    if (this.#layout && this.panels.length !== 1) this.#layout = { ...this.#layout, signature: '' };
  }

  /** Settles on one of the displays, and tells what is in front there. */
  async choose(displays: readonly DisplayFocus[]): Promise<{ display: Display; foreground: Foreground }> {
    const known = this.#layout?.signature === signatureOf(displays) ? this.#layout : undefined;
    let chosen = this.#chooseIn(known ?? (await this.#askLayout(displays)), displays);
    // An answer that was cut short must not pass for a display that can't be captured.
    if (!chosen || !canCapture(chosen)) chosen = this.#chooseIn(await this.#askLayout(displays), displays);
    if (!chosen) {
      const ids = displays.map(({ logicalId }) => this.#layout?.physicalIds.get(logicalId) ?? logicalId);
      throw new DeviceError('no-such-display', ids.join(', '));
    }
    const { logicalId } = chosen;
    // Up to Android 9 only the focused display is reported, and an app there is in front of the main one too.
    const { foreground } = displays.find((one) => one.logicalId === logicalId) ?? displays[0];
    this.#current = chosen;
    this.#hadGame = displays.length > 1 && foreground.activities.some(this.isGame);
    return { display: chosen, foreground };
  }

  /** Undefined when the pinned display is not there, or is switched off. */
  #chooseIn({ panels, physicalIds }: Layout, displays: readonly DisplayFocus[]): Display | undefined {
    const named = ({ logicalId }: Display): Display => ({
      logicalId,
      physicalId:
        physicalIds.get(logicalId) ?? (logicalId === 0 && panels.length > 1 ? panels[0] : undefined),
    });
    const pinnedId = this.#pinnedId;
    if (pinnedId === undefined) {
      // Only the game is a reason to settle on a display that can't be seen, such as a car's or a mirror's.
      const eligible = displays.filter((one) => canCapture(named(one)) || this.#hasGame(one));
      return named(eligible.length > 0 ? this.#likeliest(eligible) : MAIN_DISPLAY);
    }
    // Where the phone does not say which panel shows which display, the user's word is taken.
    if (physicalIds.size === 0 && panels.includes(pinnedId))
      return { logicalId: this.#likeliest(displays).logicalId, physicalId: pinnedId };
    const all = displays.map(named);
    return (
      all.find(({ physicalId }) => physicalId === pinnedId) ??
      all.find(({ logicalId }) => `${logicalId}` === pinnedId)
    );
  }

  #hasGame({ foreground }: DisplayFocus): boolean {
    return foreground.activities.some(this.isGame);
  }

  /** The game's; failing that, the one that its owner is using, where a game without a profile would be. */
  #likeliest(displays: readonly DisplayFocus[]): DisplayFocus {
    const merit = (display: DisplayFocus): number => {
      const hasGame = this.#hasGame(display);
      const isCurrent = display.logicalId === this.#current.logicalId;
      const weightiestFirst = [
        hasGame,
        hasGame && isCurrent && this.#hadGame,
        display.foreground.activities.length > 0,
        display.focused,
        isCurrent,
        display.logicalId === 0,
      ];
      return weightiestFirst.reduce((sum, holds) => sum * 2 + Number(holds), 0);
    };
    return displays.reduce((best, other) => (merit(other) > merit(best) ? other : best));
  }

  async #askLayout(displays: readonly DisplayFocus[]): Promise<Layout> {
    const hasIds = this.#sdk >= SDK.android10 || this.#sdk === 0;
    const panels = hasIds
      ? parseDisplayIds(await this.#link.shell('dumpsys SurfaceFlinger --display-id'))
      : [];
    const several = panels.length > 1 || displays.some(({ logicalId }) => logicalId !== 0);
    const output = several && hasIds ? await this.#link.shell('dumpsys display') : undefined;
    if (output === '') throw new DeviceError('link-lost', 'dumpsys display');
    this.#layout = { panels, physicalIds: parsePhysicalIds(output ?? ''), signature: signatureOf(displays) };
    return this.#layout;
  }
}
