import { type Clock, offThread } from '../device/clock.js';
import type { Frame, ScreenBox } from '../device/frame.js';
import type { Button } from '../profiles/match-screen.js';
import {
  conditionsOn,
  type Glance,
  glanceOf,
  isForbidden,
  isWithin,
  matchesGlance,
  ReaderError,
  readLevelNumber,
  sameWords,
  saysNoMore,
  type TextReader,
} from '../words/index.js';

export type Reader = Pick<TextReader, 'read' | 'readLines' | 'readLabel'>;

/** A pulsing button is caught in a few sizes. */
const KEPT_LABELS = 12;
/** A game that has shown no number this often in a row is searched for one only now and then. */
const NUMBERLESS = { tries: 2, retryEvery: 20 };

/** The reader as one run uses it. Once the reader has failed, every question has no answer. */
export class Words {
  failed = false;
  readonly #reader: Reader;
  readonly #clock: Clock;
  #labels: { glance: Glance; label: string }[] = [];
  #wordings: { glance: Glance; wording: string }[] = [];
  #numberBox?: ScreenBox;
  #numberless = 0;

  constructor(reader: Reader, clock: Clock) {
    this.#reader = reader;
    this.#clock = clock;
  }

  async ask<Answer>(question: (reader: Reader) => Promise<Answer>): Promise<Answer | undefined> {
    if (this.failed) return undefined;
    try {
      return await offThread(this.#clock, question(this.#reader));
    } catch (error) {
      // A library user's own reader may fail in any way. Only one that is merely late is asked again.
      this.failed = !(error instanceof ReaderError) || error.code === 'reader-unavailable';
      return undefined;
    }
  }

  /** Whether a button says what it said when it was learnt or, if that is not known, nothing forbidden. */
  async mayPress(frame: Frame, box: ScreenBox, expected?: string): Promise<boolean> {
    let label = this.#labels.find(({ glance }) => showsAt(frame, box, glance))?.label;
    if (label === undefined) {
      label = await this.ask((reader) => reader.readLabel(frame, box));
      // A reader that is merely late has cleared nothing.
      if (label === undefined) return this.failed;
      const glance = glanceOf(frame, { box, labelBox: box });
      this.#labels = [{ glance, label }, ...this.#labels].slice(0, KEPT_LABELS);
    }
    return expected ? sameWords(expected, label) : !isForbidden(label);
  }

  /** Whether the screen puts no condition on its button beyond those that were accepted. */
  async keepsTo(frame: Frame, { point, box }: Button, accepted: string): Promise<boolean> {
    const known = this.#wordings.find(
      ({ glance }) => showsAt(frame, box, glance) && saysNoMore(frame, glance),
    );
    let wording = known?.wording;
    if (wording === undefined) {
      const read = await this.ask((reader) => conditionsOn(frame, reader, point));
      if (!read) return this.failed;
      wording = read.wording;
      const glance = glanceOf(frame, { ...read, box });
      this.#wordings = [{ glance, wording }, ...this.#wordings].slice(0, KEPT_LABELS);
    }
    return isWithin(wording, accepted);
  }

  async levelNumber(frame: Frame, insist: boolean): Promise<number | undefined> {
    const missed = this.#numberless++;
    if (!insist && missed >= NUMBERLESS.tries && missed % NUMBERLESS.retryEvery !== 0) return undefined;
    const found = await this.ask((reader) => readLevelNumber(frame, reader, this.#numberBox));
    if (found) [this.#numberBox, this.#numberless] = [found.box, 0];
    return found?.level;
  }
}

function showsAt(frame: Frame, box: ScreenBox, glance: Glance): boolean {
  const { left, top } = glance.writing.box;
  const offset = Math.hypot(left * frame.width - box.left, top * frame.width - box.top);
  return offset < Math.min(box.width, box.height) / 2 && matchesGlance(frame, glance);
}
