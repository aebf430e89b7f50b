import { after, type Clock } from '../../device/clock.js';
import { type PhoneStatus, sameScreen } from '../../device/device.js';
import type { Frame } from '../../device/frame.js';
import type { StreamedFrame } from '../../device/frame-stream.js';
import { median } from '../../pixels/statistics.js';
import type { Freshness } from './freshness.js';
import { type PollingSource, STATUS_KEEPS_MS } from './polling.js';
import type { Awaited, Fetched, FrameRequest, FrameSource } from './source.js';
import type { VettedStream } from './vetted-stream.js';

/** Frames bear no time, and come one to a few frames late. One is taken to be this old as it arrives. */
const STREAM_DELAY_MS = 100;
/** A moving picture sends its next frame sooner. After that, only a screenshot can show that it has stood still. */
const QUIET_MS = 80;
/** Screenshots check the stream after a stroke, when the game is busy anyway, and this often without one. */
const CHECK_EVERY_MS = 6000;
/**
 * Looking begins this long before what is awaited has lately come. A result's button must be seen to be announced,
 * while a look at a board that is still fading in only keeps the next look waiting.
 */
const BEFORE_AIM_MS: Readonly<Record<Awaited, number>> = { win: 90, level: 0 };
/** Until this long after, every frame is looked at. */
const AFTER_AIM_MS = 400;
const RECENT_WAITS = 3;

const shownAtMs = ({ arrivedAtMs }: StreamedFrame): number => arrivedAtMs - STREAM_DELAY_MS;

/** Hands out the stream's newest frame while the stream is trusted and has one, and a screenshot otherwise. */
export class StreamingSource implements FrameSource {
  readonly freshness: Freshness;
  readonly #polling: PollingSource;
  readonly #stream: VettedStream;
  readonly #clock: Clock;
  /** How long after a touch each thing has lately shown. */
  readonly #waitsMs: Record<Awaited, number[]> = { win: [], level: [] };
  #touch: { readonly atMs: number; readonly wasStroke?: boolean; awaits?: Awaited; firstAwaitedMs?: number } =
    { atMs: 0 };
  /** The last frame handed out: when it was on the screen, and the newest streamed one that it makes old. */
  #handed: { readonly atMs: number; readonly streamed?: StreamedFrame; readonly isStreamed?: boolean } = {
    atMs: 0,
  };
  #screenshot?: { readonly askedAtMs: number; readonly fetching: Promise<Fetched>; hasArrived: boolean };
  #checkedAtMs = 0;
  #doubtsTold = 0;
  /** From the time of the last screenshot. A stream keeps its old shape when the screen turns. */
  #checkedStatus?: PhoneStatus;
  #status?: { readonly askedAtMs: number; readonly answer: Promise<PhoneStatus> };
  #wake: () => void = () => undefined;

  constructor(polling: PollingSource, stream: VettedStream) {
    this.#polling = polling;
    this.#stream = stream;
    this.#clock = polling.clock;
    this.freshness = polling.freshness;
    stream.onChange = () => this.#wake();
  }

  get isStreaming(): boolean {
    return this.#stream.newest !== undefined;
  }

  get hasNewer(): boolean {
    const { newest, doubts } = this.#stream;
    const { atMs, streamed } = this.#handed;
    const hasScreenshot = this.#screenshot?.hasArrived && this.#screenshot.askedAtMs > atMs;
    const hasFrame = newest !== undefined && newest !== streamed && shownAtMs(newest) > atMs;
    return hasFrame || hasScreenshot || doubts > this.#doubtsTold;
  }

  async next(request: FrameRequest): Promise<Fetched> {
    const fetched: Fetched =
      (await this.#nextStreamed(request)) ?? (await this.#checked(await this.#polling.next(request)));
    const streamed = fetched.streamed ?? this.#handed.streamed;
    this.#handed = { atMs: fetched.startedAtMs, streamed, isStreamed: fetched.streamed !== undefined };
    if (request.awaits) this.#touch.firstAwaitedMs ??= fetched.startedAtMs;
    const followsDoubt = this.#stream.doubts > this.#doubtsTold || undefined;
    this.#doubtsTold = this.#stream.doubts;
    return { ...fetched, followsDoubt };
  }

  async glimpse(): Promise<Frame | undefined> {
    const { newest } = this.#stream;
    return newest && this.#stream.picture(newest);
  }

  /** One answer serves the look or the touch that follows it closely. */
  status(): Promise<PhoneStatus> {
    return this.isStreaming
      ? this.#statusAsked(this.freshness.statusMs + STATUS_KEEPS_MS)
      : this.#polling.status();
  }

  #statusAsked(withinMs: number): Promise<PhoneStatus> {
    const askedAtMs = this.#clock.now();
    if (this.#status && askedAtMs - this.#status.askedAtMs <= withinMs) return this.#status.answer;
    this.#status = { askedAtMs, answer: this.#polling.device.status() };
    // Its failure belongs to whoever takes it, if anyone does.
    this.#status.answer.catch(() => undefined);
    return this.#status.answer;
  }

  noteSeen(capturedAtMs: number): void {
    const { atMs, awaits, firstAwaitedMs } = this.#touch;
    // A button that is there at the first look may have come much sooner, and so may what a screenshot showed.
    const isLate = !this.#handed.isStreamed || (awaits === 'win' && capturedAtMs === firstAwaitedMs);
    if (awaits)
      this.#waitsMs[awaits] = isLate
        ? []
        : [...this.#waitsMs[awaits], capturedAtMs - atMs].slice(-RECENT_WAITS);
    this.#polling.noteSeen(capturedAtMs);
  }

  noteTouch(wasStroke: boolean): void {
    this.#touch = { atMs: this.#clock.now(), wasStroke };
    this.#polling.noteTouch();
  }

  noteLinkLost(): void {
    this.#status = undefined;
    this.#stream.noteLinkLost();
  }

  rest(): void {
    this.#polling.rest();
  }

  /** From when a streamed frame will do, and from when silence calls for a screenshot. */
  #plan({ atMs = 0, awaits }: FrameRequest): { streamedFromMs: number; screenshotFromMs: number } {
    const touch = this.#touch;
    touch.awaits ??= awaits;
    const waitsMs = touch.awaits ? this.#waitsMs[touch.awaits] : [];
    const aimMs = touch.atMs + median(waitsMs);
    if (waitsMs.length === 0 || atMs > aimMs + AFTER_AIM_MS)
      return { streamedFromMs: atMs + STREAM_DELAY_MS, screenshotFromMs: atMs };
    // Something has begun to show, and its next frame is wanted at once.
    if (!awaits) return { streamedFromMs: 0, screenshotFromMs: atMs };
    return {
      streamedFromMs: aimMs - BEFORE_AIM_MS[awaits] + STREAM_DELAY_MS,
      screenshotFromMs: aimMs + AFTER_AIM_MS,
    };
  }

  /** Silence calls for a screenshot, and so does a check that is due. */
  #screenshotDueMs({ arrivedAtMs }: StreamedFrame, isNew: boolean, fromMs: number): number {
    const { wasStroke, atMs } = this.#touch;
    const checkMs = wasStroke && this.#checkedAtMs < atMs ? atMs : this.#checkedAtMs + CHECK_EVERY_MS;
    return isNew ? checkMs : Math.min(checkMs, Math.max(fromMs, arrivedAtMs + QUIET_MS));
  }

  /** Undefined as soon as the stream can't be relied on. */
  async #nextStreamed(request: FrameRequest): Promise<Fetched | undefined> {
    const { streamedFromMs, screenshotFromMs } = this.#plan(request);
    const afterMs = Math.max(this.#handed.atMs, this.#touch.atMs);
    for (let { newest } = this.#stream; newest && !this.#polling.signal?.aborted; { newest } = this.#stream) {
      const nowMs = this.#clock.now();
      const isNew = newest !== this.#handed.streamed && shownAtMs(newest) > afterMs;
      const taken = this.#takeScreenshot(
        Math.max(afterMs + 1, screenshotFromMs, isNew ? shownAtMs(newest) : 0),
      );
      if (taken) return taken;
      const askMs = Math.max(
        request.atMs ?? 0,
        afterMs + 1,
        this.#screenshotDueMs(newest, isNew, screenshotFromMs),
      );
      if (!this.#screenshot && nowMs >= askMs) this.#askForScreenshot();
      if (isNew && nowMs >= streamedFromMs) return this.#fetchedFrom(newest);
      const statusFromMs = streamedFromMs - this.freshness.statusMs;
      if (nowMs >= statusFromMs && nowMs < streamedFromMs) void this.#statusAsked(this.freshness.statusMs);
      await this.#change(
        Math.min(...[statusFromMs, streamedFromMs, askMs, nowMs + CHECK_EVERY_MS].filter((ms) => ms > nowMs)),
      );
    }
    return undefined;
  }

  /** A screenshot that has arrived is dropped if it was asked for too early. */
  #takeScreenshot(askedFromMs: number): Promise<Fetched> | undefined {
    const screenshot = this.#screenshot;
    if (!screenshot?.hasArrived) return undefined;
    this.#screenshot = undefined;
    return screenshot.askedAtMs >= askedFromMs ? screenshot.fetching : undefined;
  }

  async #fetchedFrom(streamed: StreamedFrame): Promise<Fetched | undefined> {
    const answer = this.status();
    // The phone answers again while this frame is decoded and read, so that what comes next need not wait for it.
    void this.#statusAsked(this.freshness.statusMs / 2);
    const [frame, status] = await Promise.all([this.#stream.picture(streamed), answer]);
    if (!frame || !sameScreen(status, this.#checkedStatus)) return undefined;
    const askedAtMs = shownAtMs(streamed);
    return {
      startedAtMs: askedAtMs,
      capture: { frame, askedAtMs, method: 'stream', display: status.display },
      status,
      streamed,
    };
  }

  /** It runs beside the stream, and whichever has news first is handed out. */
  #askForScreenshot(): void {
    const askedAtMs = this.#clock.now();
    const screenshot = { askedAtMs, hasArrived: false, fetching: this.#polling.fetch().then(this.#checked) };
    [this.#screenshot, this.#checkedAtMs] = [screenshot, askedAtMs];
    void Promise.allSettled([screenshot.fetching]).then(() => {
      screenshot.hasArrived = true;
      this.#wake();
    });
  }

  readonly #checked = async (fetched: Fetched): Promise<Fetched> => {
    const { capture } = fetched;
    if (!('frame' in capture)) return fetched;
    this.#checkedStatus = fetched.status;
    return { ...fetched, asStreamed: await this.#stream.check(capture) };
  };

  #change(untilMs: number): Promise<void> {
    const { signal } = this.#polling;
    return new Promise((resolve) => {
      const wake = (): void => {
        cancel();
        signal?.removeEventListener('abort', wake);
        resolve();
      };
      const cancel = after(this.#clock, untilMs - this.#clock.now(), wake);
      signal?.addEventListener('abort', wake);
      this.#wake = wake;
    });
  }
}
