import type { Clock } from '../../device/clock.js';
import type { CaptureChoice, Device, PhoneStatus } from '../../device/device.js';
import type { Frame } from '../../device/frame.js';
import { Motion } from '../../pixels/motion.js';
import { sortedBy } from '../../pixels/statistics.js';
import type { Game } from '../../profiles/game.js';
import type { Cell } from '../../puzzle/board.js';
import type { ScreenReader } from '../../screens/screen-reader.js';
import type { Words } from '../../screens/words.js';
import { PollingSource } from '../frames/polling.js';
import type { Fetched, FrameRequest, FrameSource } from '../frames/source.js';
import { gamesInFront, holdIn, mayKeepFrame, showsAdvert, unreportedIn } from '../guard.js';
import { Boardless } from './boardless.js';
import { changedLine, type FirstFrame } from './changed-line.js';
import type { KnownBoards } from './known-boards.js';
import type { Hints, Look } from './look.js';
import { perceiveAndVet } from './perceive.js';
import type { Strain, StrainWatch } from './strain.js';

/** A look with the pixels and answers that it was made from. */
export interface Snapshot {
  readonly look: Look;
  readonly hints: Hints;
  readonly status: PhoneStatus;
  readonly frame?: Frame;
  /** The names of the games that the frame was held up against. */
  readonly games: readonly string[];
  /** The game's own activity was in front, so the frame may be stored and read. */
  readonly mayKeep: boolean;
  readonly captureMs: number;
  readonly recogniseMs: number;
}

/** The focus returns to the game before a chat has slid off the screen. */
const APP_SWITCH_MS = 600;
/** After a win, a picture that has stood for less than this is still on its way somewhere. */
const PASSING_MS = 250;

/** Turns frames into looks. */
export class Observer {
  source: FrameSource;
  /** Its owner has asked that nothing be touched for now. */
  paused = false;
  /** Set for a job that rests while the phone is hot or its battery low. */
  strainWatch?: StrainWatch;
  patient = false;
  /** Without these, nothing is read. */
  words?: Words;
  screens?: ScreenReader;
  boards: KnownBoards = {};
  onLook?: (snapshot: Snapshot) => void;
  latest?: Snapshot;
  /** Of the latest level. */
  first?: FirstFrame;
  /** How many looks each capture method has served. */
  readonly #served = new Map<CaptureChoice | undefined, number>();
  readonly #boardless = new Boardless();
  readonly #motion = new Motion();
  /** The latest unbroken run of looks with the game in front. */
  #inGame?: { readonly fromMs: number; readonly untilMs: number };

  constructor(
    readonly device: Device,
    readonly clock: Clock,
    /** Replaced when a screen is taught in mid-run. */
    public games: readonly Game[],
    readonly signal?: AbortSignal,
  ) {
    this.source = new PollingSource(device, clock, signal);
  }

  /** A look that only `confirms` the last one does not read a board again that has stayed the same. A button can be too small to tell. */
  async look(
    hints: Hints,
    { confirms, ...request }: FrameRequest & { confirms?: true } = {},
  ): Promise<Snapshot> {
    this.#keepFirst(hints);
    const askedAtMs = this.clock.now();
    this.strainWatch?.check(this.device, askedAtMs);
    const fetched = await this.source.next(request);
    this.latest = await this.#recognise(
      fetched,
      hints,
      Math.max(askedAtMs, fetched.startedAtMs),
      confirms && this.latest,
    );
    this.onLook?.(this.latest);
    return this.latest;
  }

  get usualCapture(): CaptureChoice | undefined {
    return sortedBy([...this.#served], ([, looks]) => -looks)[0]?.[0];
  }

  /** The level's line in the newest streamed frame, unless there is none or it shows something else. */
  async glimpseLine(hints: Hints): Promise<readonly Cell[] | undefined> {
    this.#keepFirst(hints);
    const frame = await this.source.glimpse?.();
    return frame && this.first && hints.level && changedLine(this.first, frame, hints.level);
  }

  #keepFirst({ level }: Hints): void {
    const { frame, look } = this.latest ?? {};
    if (level && frame && level.seenAtMs === look?.capturedAtMs) this.first = { frame, drawn: level.drawn };
  }

  async #recognise(
    { startedAtMs, capture, status, streamed, asStreamed, followsDoubt }: Fetched,
    given: Hints,
    waitingFromMs: number,
    confirmed?: Snapshot,
  ): Promise<Snapshot> {
    const { clock, screens, first, boards } = this;
    const capturedMs = clock.now();
    const inFront = gamesInFront(this.games, status.foreground);
    const games = inFront.length > 0 ? inFront : this.games;
    const outOfReach = holdIn(status, this.games);
    const rest: 'requested' | Strain | undefined = this.paused ? 'requested' : this.strainWatch?.strain;
    const common = {
      kind: 'look',
      hold: rest ? { kind: rest } : outOfReach,
      unreported: unreportedIn(status),
      patient: this.patient || undefined,
      followsDoubt,
    } as const;
    const about = {
      status,
      games: games.map(({ profile }) => profile.name),
      captureMs: capturedMs - waitingFromMs,
    };
    if ('code' in capture) {
      const scene = { kind: 'blank', why: capture.code === 'capture-empty' ? 'empty' : 'corrupt' } as const;
      const look = { ...common, scene, capturedAtMs: startedAtMs, nowMs: capturedMs, fingerprint: 0 };
      return { ...about, hints: given, look, mayKeep: false, recogniseMs: 0 };
    }
    const { frame, askedAtMs, method } = capture;
    this.#served.set(method, (this.#served.get(method) ?? 0) + 1);
    // Before recognition, so that a reading is never reported by a look that could not yet find its button.
    const reading = screens?.reading;
    const inAdvert = showsAdvert(status.foreground, this.games) || screens?.inAdvert;
    const noBoard = this.#boardless.refusalFor(frame, askedAtMs);
    const motion = this.#motion.note(asStreamed ?? frame, askedAtMs);
    const passing = given.afterWin && !given.overdue && motion.settledMs < PASSING_MS;
    const words = outOfReach ? undefined : this.words;
    const { scene, hints } =
      confirmed?.look.scene.kind === 'board' && confirmed.look.fingerprint === motion.fingerprint
        ? { scene: confirmed.look.scene, hints: confirmed.hints }
        : await perceiveAndVet(
            frame,
            games,
            { ...given, noBoard, passing, inAdvert },
            { words, screens, first, boards },
          );
    this.#boardless.note(frame, askedAtMs, scene, !noBoard && !passing);
    const recogniseMs = clock.now() - capturedMs;
    const inGameMs = this.#watchForeground(
      !outOfReach && mayKeepFrame(status.foreground, this.games),
      startedAtMs,
    );
    // A frame that nothing recognises could be a chat, so the game must be in front well before it and after.
    const mayKeep =
      inGameMs !== undefined &&
      (scene.kind !== 'unknown' ||
        (inGameMs >= APP_SWITCH_MS && mayKeepFrame((await this.device.status()).foreground, this.games)));
    if (!streamed) this.source.freshness.noteLook(clock.now() - askedAtMs);
    const look = {
      ...common,
      ...motion,
      capturedAtMs: askedAtMs,
      nowMs: clock.now(),
      scene,
      frame: { width: frame.width, height: frame.height },
      reading,
      inAdvert,
      readerFailed: this.words?.failed || undefined,
    };
    return { ...about, hints, look, frame, mayKeep, recogniseMs };
  }

  /** How long the game has been in front without a gap in the watch; undefined when it is not. */
  #watchForeground(inGame: boolean, atMs: number): number | undefined {
    const before = this.#inGame;
    const fromMs = before && atMs - before.untilMs <= APP_SWITCH_MS ? before.fromMs : atMs;
    this.#inGame = inGame ? { fromMs, untilMs: this.clock.now() } : undefined;
    return inGame ? atMs - fromMs : undefined;
  }
}
