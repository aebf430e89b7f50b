import type { Frame } from '../../device/frame.js';
import type { KnownScreen } from '../../profiles/learnt.js';
import type { Button } from '../../profiles/match-screen.js';
import { matchesGlance, type ReadingContext } from '../../words/index.js';
import { findRestartLabel } from '../../words/restart-label.js';
import { buttonOf, keyOfKnown, knownScreenOf } from './known-screens.js';
import type { Reading } from './look.js';
import { isMuchTheSame, sampleOf } from './motion.js';
import { readUnknown } from './read-unknown.js';
import type { Words } from './words.js';

/** A screen that keeps changing is read again after this, and then ever less often. */
const REREAD_MS = { first: 500, most: 15_000 };
const KEPT_SCREENS = 40;

/** Reads unknown screens in the background, and keeps their buttons for later looks to find. */
export class ScreenReader {
  /** The latest reading of what the phone has shown since the last touch. */
  reading?: Reading | 'pending';
  /** The level in hand, before its line was drawn. */
  levelFrame?: Frame;
  readonly #words: Words;
  readonly #nextLabels: readonly string[];
  #kept: KnownScreen[];
  /** Read in this run and not yet seen to lead anywhere. */
  #unproved: KnownScreen[] = [];
  /** Good until the next touch: it is the fresh look after the slow reading that finds it. */
  #justRead: KnownScreen[] = [];
  #restart?: KnownScreen;
  #last?: { samples: Uint8Array; atMs: number; times: number };
  #busy = false;
  #touches = 0;
  #fault?: unknown;

  constructor(words: Words, nextLabels: readonly string[], kept: readonly KnownScreen[]) {
    this.#words = words;
    this.#nextLabels = nextLabels;
    this.#kept = [...kept];
  }

  /** Before a win, a "next" button counts only if it has just been read with the words that prove one. */
  screens(afterWin?: boolean): readonly KnownScreen[] {
    if (this.#fault) throw this.#fault;
    const earlier = [...this.#unproved, ...this.#kept].filter(({ action }) => afterWin || action !== 'next');
    return [...this.#justRead, ...earlier];
  }

  /** A button that was read in this run needs no second reading. */
  isFreshlyRead(key: string): boolean {
    return [...this.#justRead, ...this.#unproved].some((known) => keyOfKnown(known) === key);
  }

  /** Starts a reading, unless the last one still holds. */
  consider(frame: Frame, context: ReadingContext, atMs: number): void {
    if (this.#busy || this.#words.failed) return;
    const samples = sampleOf(frame);
    const last = this.#last;
    const same = last && isMuchTheSame(last.samples, samples);
    const gapMs = last ? Math.min(REREAD_MS.most, REREAD_MS.first * 2 ** last.times * (same ? 2 : 1)) : 0;
    if (last && atMs - last.atMs < gapMs) return;
    this.#last = { samples, atMs, times: last ? last.times + 1 : 0 };
    this.#busy = true;
    this.reading ??= 'pending';
    this.#read(frame, { ...context, nextLabels: this.#nextLabels })
      .catch((error: unknown) => {
        this.#fault = error;
      })
      .finally(() => {
        this.#busy = false;
      });
  }

  async #read(frame: Frame, context: ReadingContext): Promise<void> {
    const touches = this.#touches;
    const judged = await this.#words.ask((reader) => readUnknown(frame, reader, context, this.levelFrame));
    if (touches !== this.#touches) return;
    this.reading = judged?.reading;
    const press = judged?.verdict.press;
    if (!judged || !press) return;
    const known = knownScreenOf(frame, press);
    const key = keyOfKnown(known);
    if (this.#kept.some((one) => one.ledAway && keyOfKnown(one) === key)) {
      this.reading = { ...judged.reading, doubt: 'led-away', guess: undefined };
      return;
    }
    // Headings may be animated, which a later day's glance may mind and this one need not.
    this.#justRead = [{ ...known, glance: { ...known.glance, wording: [] } }];
    // A chooser has another button each time.
    if (!judged.permanent && judged.verdict.screen !== 'chooser')
      this.#unproved = [known, ...this.#unproved.filter((one) => keyOfKnown(one) !== key)];
  }

  /** What was read no longer describes the screen. */
  forget(): void {
    this.#touches++;
    this.#justRead = [];
    this.reading = undefined;
    this.#last = undefined;
  }

  /** The buttons with these keys led to a level, or out of the game. Returns the screens that are new to keep. */
  settle(keys: readonly string[], ledAway?: true): KnownScreen[] {
    const isMeant = (known: KnownScreen): boolean => keys.includes(keyOfKnown(known));
    const settled = this.#unproved.filter(isMeant).map((known) => ({ ...known, ledAway }));
    this.#unproved = this.#unproved.filter((known) => !isMeant(known));
    this.#kept = keepScreens(this.#kept, settled);
    return settled;
  }

  async searchRestart(frame: Frame): Promise<void> {
    const press = await this.#words.ask((reader) => findRestartLabel(frame, reader));
    this.#restart = press && knownScreenOf(frame, { ...press, action: 'close' });
  }

  restartIn(frame: Frame): Button | undefined {
    return this.#restart && matchesGlance(frame, this.#restart.glance)
      ? buttonOf(frame, this.#restart)
      : undefined;
  }
}

/** The newest first, and never more than a look can be held up against. Those that led away are all kept. */
export function keepScreens(kept: readonly KnownScreen[], added: readonly KnownScreen[]): KnownScreen[] {
  return [...added, ...kept].filter(({ ledAway }, index) => ledAway || index < KEPT_SCREENS);
}
