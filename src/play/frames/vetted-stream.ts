import type { Clock } from '../../device/clock.js';
import type { Capture, Device } from '../../device/device.js';
import { type Frame, isBlack, type Size } from '../../device/frame.js';
import type { FrameStream, StreamedFrame, StreamFault } from '../../device/frame-stream.js';
import { blocksOf, blocksOutside } from '../../pixels/blocks.js';
import { agreesInTime, endsInBlack, isTelling } from './agreement.js';

/** A stream on trial gets this many screenshots, over this long at least, to agree with one. */
const TRIAL = { screenshots: 3, leastMs: 3000 };
/** One disagreement may be the screenshot's fault. A second this soon is not. */
const RELAPSE_MS = 30_000;
/** A stream that has served this long has earned a new start. */
const LONG_SERVICE_MS = 300_000;

interface Run {
  readonly size: Size;
  stream?: FrameStream;
  isTrusted?: boolean;
  firstTrustedAtMs?: number;
  lastDoubtedAtMs?: number;
  /** Screenshots in a row that it has not agreed with. */
  disagreements?: { readonly count: number; readonly sinceMs: number };
  fault?: StreamFault;
  sawLinkLost?: boolean;
}

/** Starts a phone's stream, and trusts it only for as long as it agrees with screenshots. */
export class VettedStream {
  /** Set once it has been given up for good. */
  fault?: StreamFault;
  hasServed = false;
  /** How often it has lost the trust that it had. */
  doubts = 0;
  /** Hears of each frame, and of each change of trust. */
  onChange: () => void = () => undefined;
  onDropped: (fault: StreamFault) => void = () => undefined;
  #run?: Run;
  #decoded?: { readonly streamed: StreamedFrame; readonly frame: Promise<Frame | undefined> };
  #screenEndsInBlack = false;
  #isClosed = false;
  #hasBrokenOff = false;

  constructor(
    readonly device: Required<Pick<Device, 'openStream'>>,
    readonly clock: Clock,
  ) {}

  /** Undefined unless the stream is trusted. */
  get newest(): StreamedFrame | undefined {
    const { stream, isTrusted, fault } = this.#run ?? {};
    return isTrusted && !fault && !stream?.hasEnded ? stream?.recent.at(-1) : undefined;
  }

  /** Undefined for a picture that only a screenshot could vouch for. */
  async picture(streamed: StreamedFrame): Promise<Frame | undefined> {
    const frame = await this.#decode(streamed);
    return frame && !isBlack(frame) && (this.#screenEndsInBlack || !endsInBlack(frame)) ? frame : undefined;
  }

  /** Whatever has become of the stream meanwhile is not its own fault. */
  noteLinkLost(): void {
    if (this.#run) this.#run.sawLinkLost = true;
  }

  /** Takes every screenshot. Returns the stream's newest picture if that shows the same. */
  async check(capture: Capture): Promise<Frame | undefined> {
    const run = this.#runFor(capture);
    const { frame } = capture;
    if (!run?.stream || isBlack(frame)) return undefined;
    const screenshot = blocksOf(frame);
    if (!run.isTrusted && !isTelling(screenshot)) return undefined;
    const newest = run.stream.recent.at(-1);
    const picture = newest && (await this.#decode(newest));
    if (picture && blocksOutside(screenshot, [blocksOf(picture)]).length === 0) {
      this.#screenEndsInBlack = endsInBlack(frame);
      this.#judge(run, true);
      return picture;
    }
    // A torn screenshot proves nothing.
    if (!endsInBlack(frame) || this.#screenEndsInBlack || !run.isTrusted)
      void agreesInTime(run.stream, screenshot, capture.askedAtMs, this.clock).then((is) =>
        this.#judge(run, is),
      );
    return undefined;
  }

  /** For good, as a screenshot may still be on its way. */
  close(): void {
    this.#isClosed = true;
    this.#endRun();
  }

  #endRun(): void {
    this.#run?.stream?.close();
    this.#run = undefined;
  }

  /** Starts, restarts or gives up the stream, now that the link is known to work. */
  #runFor({ frame, display }: Capture): Run | undefined {
    // minicap shows the main display only.
    if (display?.logicalId) this.#endRun();
    if (this.#isClosed || this.fault || display?.logicalId) return undefined;
    const run = this.#run;
    if (run?.size.width !== frame.width || run.size.height !== frame.height) return this.#start(frame);
    if (run.stream?.hasEnded) run.fault ??= 'ended';
    if (!run.fault) return run;
    const servedMs = this.clock.now() - (run.firstTrustedAtMs ?? Number.POSITIVE_INFINITY);
    const isExcused = run.sawLinkLost && (run.fault === 'ended' || run.fault === 'no-start');
    if (isExcused || servedMs > LONG_SERVICE_MS) return this.#start(frame);
    // A link may blink with nothing else on it, so one such end is forgiven.
    if (run.fault === 'ended' && servedMs >= 0 && !this.#hasBrokenOff) {
      this.#hasBrokenOff = true;
      return this.#start(frame);
    }
    this.#endRun();
    this.fault = run.fault;
    this.onDropped(run.fault);
    return undefined;
  }

  #start({ width, height }: Size): Run {
    this.#endRun();
    const run: Run = { size: { width, height } };
    this.device.openStream(run.size).then(
      (stream) => {
        run.stream = Object.assign(stream, { onChange: () => this.onChange() });
        if (this.#run !== run) stream.close();
      },
      () => {
        run.fault = 'no-start';
      },
    );
    this.#run = run;
    return run;
  }

  #decode(streamed: StreamedFrame): Promise<Frame | undefined> {
    if (this.#decoded?.streamed !== streamed) this.#decoded = { streamed, frame: streamed.decode() };
    return this.#decoded.frame;
  }

  #judge(run: Run, hasAgreed: boolean | undefined): void {
    const nowMs = this.clock.now();
    if (hasAgreed === undefined) return;
    if (hasAgreed) {
      [run.disagreements, this.hasServed] = [undefined, true];
      run.firstTrustedAtMs ??= nowMs;
    } else {
      const { count, sinceMs } = run.disagreements ?? { count: 0, sinceMs: nowMs };
      run.disagreements = { count: count + 1, sinceMs };
      const hasFailedTrial = count + 1 >= TRIAL.screenshots && nowMs - sinceMs >= TRIAL.leastMs;
      const hasRelapsed = run.isTrusted && nowMs - (run.lastDoubtedAtMs ?? -RELAPSE_MS) < RELAPSE_MS;
      if (hasFailedTrial || hasRelapsed) run.fault = 'differs';
      if (run.isTrusted) [run.lastDoubtedAtMs, this.doubts] = [nowMs, this.doubts + 1];
    }
    run.isTrusted = hasAgreed;
    this.onChange();
  }
}
