import type { Frame } from '../device/frame.js';
import { isMuchTheSame, sampleOf } from '../pixels/motion.js';
import type { RememberedScreen } from '../profiles/learnt.js';
import type { Button } from '../profiles/match-screen.js';
import { matchesGlance, type ReadingContext } from '../words/index.js';
import { findRestartLabel } from '../words/restart-label.js';
import { type Reading, readUnknown } from './read-unknown.js';
import { buttonOf, keepScreens, keyOfRemembered, rememberPress } from './remembered.js';
import type { Words } from './words.js';

/** A screen that keeps changing is read again after this, and then ever less often. */
const REREAD_MS = { first: 500, most: 15_000, inAdvert: 1500 };

/** Reads unknown screens in the background, and keeps their buttons for later looks to find. */
export class ScreenReader {
  /** The latest reading of what the phone has shown since the last touch. */
  reading?: Reading | 'pending';
  readonly #words: Words;
  readonly #nextLabels: readonly string[];
  #kept: RememberedScreen[];
  /** Read in this run and not yet seen to lead anywhere. */
  #unproved: RememberedScreen[] = [];
  /** Good until the next touch: it is the fresh look after the slow reading that finds it. */
  #justRead: RememberedScreen[] = [];
  #restart?: RememberedScreen;
  #levelWords?: readonly string[];
  #last?: { samples: Uint8Array; atMs: number; times: number };
  /** Since an advert was read, no level has come. Its dialogs hide its tag. */
  #nearAdvert = false;
  #busy = false;
  #touches = 0;

  constructor(words: Words, nextLabels: readonly string[], kept: readonly RememberedScreen[]) {
    this.#words = words;
    this.#nextLabels = nextLabels;
    this.#kept = [...kept];
  }

  /** Before a win, a "next" button counts only if it has just been read. So does any button in an advert. */
  screens(afterWin?: boolean, inAdvert?: boolean): readonly RememberedScreen[] {
    if (inAdvert) return this.#justRead;
    const earlier = [...this.#unproved, ...this.#kept].filter(({ action }) => afterWin || action !== 'next');
    return [...this.#justRead, ...earlier];
  }

  get inAdvert(): boolean {
    return this.reading !== 'pending' && this.reading?.advert === true;
  }

  /** A button that was read in this run needs no second reading. */
  isFreshlyRead(key: string): boolean {
    return [...this.#justRead, ...this.#unproved].some((known) => keyOfRemembered(known) === key);
  }

  /** Starts a reading, unless the last one still holds. `levelFrame` shows the last level before its line. */
  consider(frame: Frame, context: ReadingContext, atMs: number, levelFrame?: Frame): void {
    if (this.#busy || this.#words.failed) return;
    const samples = sampleOf(frame);
    const last = this.#last;
    if (last) {
      const backOffMs = REREAD_MS.first * 2 ** last.times * (isMuchTheSame(last.samples, samples) ? 2 : 1);
      if (atMs - last.atMs < Math.min(backOffMs, this.inAdvert ? REREAD_MS.inAdvert : REREAD_MS.most)) return;
    }
    this.#last = { samples, atMs, times: last ? last.times + 1 : 0 };
    this.#busy = true;
    this.reading ??= 'pending';
    void this.#read(frame, { ...context, nextLabels: this.#nextLabels }, levelFrame).finally(() => {
      this.#busy = false;
    });
  }

  async #read(frame: Frame, context: ReadingContext, levelFrame?: Frame): Promise<void> {
    const touches = this.#touches;
    const judged = await this.#words.ask((reader) =>
      readUnknown(frame, reader, context, { frame: levelFrame, words: this.#levelWords }),
    );
    if (touches !== this.#touches) return;
    this.reading = judged?.reading;
    this.#nearAdvert ||= this.inAdvert;
    this.#justRead = [];
    const press = judged?.verdict.press;
    if (!judged || !press) return;
    const known = rememberPress(frame, press);
    const key = keyOfRemembered(known);
    if (this.#kept.some((one) => one.ledAway && keyOfRemembered(one) === key)) {
      this.reading = { ...judged.reading, doubt: 'led-away', guess: undefined };
      return;
    }
    // Headings may be animated, which a later day's glance may mind and this one need not.
    this.#justRead = [{ ...known, glance: { ...known.glance, wording: [] } }];
    // A chooser has another button each time, and nothing in an advert is to be trusted later.
    const { permanent, retries } = judged.reading;
    if (!permanent && !retries && !this.#nearAdvert && judged.verdict.screen !== 'chooser')
      this.#unproved = keepScreens(this.#unproved, [known]);
  }

  /** Reads a board's screen at once, and keeps the reading only if the board is an advert's. */
  async inspect(frame: Frame): Promise<boolean> {
    this.forget();
    await this.#read(frame, { afterWin: false });
    if (this.inAdvert) return true;
    this.#levelWords = this.reading === 'pending' ? undefined : this.reading?.words;
    this.forget();
    return false;
  }

  /** What was read no longer describes the screen. */
  forget(): void {
    this.#touches++;
    this.#justRead = [];
    this.reading = undefined;
    this.#last = undefined;
  }

  /** The buttons with these keys led to a level, or out of the game. Returns the screens that are new to keep. */
  settle(keys: readonly string[], ledAway?: true): RememberedScreen[] {
    this.#nearAdvert = false;
    const isMeant = (known: RememberedScreen): boolean => keys.includes(keyOfRemembered(known));
    const settled = this.#unproved.filter(isMeant).map((known) => ({ ...known, ledAway }));
    this.#unproved = this.#unproved.filter((known) => !isMeant(known));
    this.#kept = keepScreens(this.#kept, settled);
    return settled;
  }

  async searchRestart(frame: Frame): Promise<void> {
    const press = await this.#words.ask((reader) => findRestartLabel(frame, reader));
    this.#restart = press && rememberPress(frame, { ...press, action: 'close' });
  }

  restartIn(frame: Frame): Button | undefined {
    return this.#restart && matchesGlance(frame, this.#restart.glance)
      ? buttonOf(frame, this.#restart)
      : undefined;
  }
}
