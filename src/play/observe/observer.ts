import { after, type Clock } from '../../device/clock.js';
import { type Capture, type Device, type PhoneStatus, sameDisplay } from '../../device/device.js';
import { type DeviceError, isDeviceError } from '../../device/device-error.js';
import type { Frame } from '../../device/frame.js';
import type { Game } from '../../profiles/game.js';
import type { BoardLook } from '../../vision/board-look.js';
import { gamesInFront, holdIn, mayKeepFrame, unreportedIn } from '../guard.js';
import { Boardless } from './boardless.js';
import { Freshness } from './freshness.js';
import type { Hints, Look } from './look.js';
import { Motion } from './motion.js';
import type { ScreenReader } from './screen-reader.js';
import type { Strain, StrainWatch } from './strain.js';
import { perceiveAndVet } from './vet.js';
import type { Words } from './words.js';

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

export interface LookPlan {
  readonly againInMs?: number;
  readonly touchMayFollow?: boolean;
}

interface Fetched {
  readonly startedAtMs: number;
  readonly capture: Capture | DeviceError;
  readonly status: PhoneStatus;
}

/** A question to the phone, and when it was put. */
interface Asked {
  readonly atMs: number;
  readonly answer: Promise<PhoneStatus>;
}

interface Ahead {
  readonly dueMs: number;
  readonly fetching: Promise<Fetched>;
  readonly dropped: AbortController;
}

/** The focus returns to the game before a chat has slid off the screen. */
const APP_SWITCH_MS = 600;

/** A status that was asked for ahead of a touch serves it for this long after its answer was due. */
const STATUS_KEEPS_MS = 60;

/** Captures, asks what is in front, and recognises. */
export class Observer {
  readonly freshness = new Freshness();
  /** Its owner has asked that nothing be touched for now. */
  paused = false;
  /** Set for a job that rests while the phone is hot or its battery low. */
  strainWatch?: StrainWatch;
  patient = false;
  /** Without these, nothing is read. */
  words?: Words;
  screens?: ScreenReader;
  /** What the cells of each game look like, by its name. */
  cells: Readonly<Record<string, BoardLook | undefined>> = {};
  onLook?: (snapshot: Snapshot) => void;
  latest?: Snapshot;
  readonly #boardless = new Boardless();
  readonly #motion = new Motion();
  /** The latest unbroken run of looks with the game in front. */
  #inGame?: { readonly fromMs: number; readonly untilMs: number };
  #ahead?: Ahead;
  #asked?: Asked;
  #recogniseMs = 0;

  constructor(
    readonly device: Device,
    readonly clock: Clock,
    /** Replaced when a screen is taught in mid-run. */
    public games: readonly Game[],
    readonly signal?: AbortSignal,
  ) {}

  /**
   * With `againInMs`, the next look's frame is asked for that much later, while this one still travels.
   * With `touchMayFollow`, the guard's question is put just before the frame is due.
   */
  async look(hints: Hints, { againInMs, touchMayFollow }: LookPlan = {}): Promise<Snapshot> {
    const waitingFromMs = this.clock.now();
    this.strainWatch?.check(this.device, waitingFromMs);
    const ahead = this.#ahead;
    const isInTime = ahead && waitingFromMs - ahead.dueMs <= this.freshness.usualMs;
    const fetching = isInTime ? ahead.fetching : this.#fetch();
    this.#ahead =
      againInMs === undefined
        ? undefined
        : this.#fetchAhead(Math.max(waitingFromMs, (isInTime ? ahead.dueMs : waitingFromMs) + againInMs));
    const { usualMs, statusMs } = this.freshness;
    const askInMs = (isInTime ? ahead.dueMs - waitingFromMs : 0) + usualMs - this.#recogniseMs - statusMs;
    const cancel = touchMayFollow ? after(this.clock, askInMs, () => this.#askAhead()) : undefined;
    this.latest = await this.#recognise(await fetching.finally(cancel), hints, waitingFromMs);
    this.#recogniseMs = Math.min(this.latest.recogniseMs, STATUS_KEEPS_MS / 2);
    this.onLook?.(this.latest);
    return this.latest;
  }

  /** The phone's status as of now, or of a moment ago if it was asked ahead. Each answer serves once. */
  statusForTouch(): Promise<PhoneStatus> {
    const asked = this.#asked;
    this.#asked = undefined;
    const isNew = asked && this.clock.now() - asked.atMs <= this.freshness.statusMs + STATUS_KEEPS_MS;
    return isNew ? asked.answer : this.device.status();
  }

  #askAhead(): void {
    this.#asked = { atMs: this.clock.now(), answer: this.device.status() };
    this.#asked.answer.catch(() => undefined);
  }

  /** A frame that was asked for earlier would not show what has happened since. */
  dropFrameAhead(): void {
    this.#ahead?.dropped.abort('dropped');
    this.#ahead = undefined;
  }

  #fetchAhead(dueMs: number): Ahead {
    const dropped = new AbortController();
    const fetching = this.clock
      .sleep(dueMs - this.clock.now(), dropped.signal)
      .then(() => (dropped.signal.aborted ? Promise.reject(dropped.signal.reason) : this.#fetch()));
    // Its failure belongs to the look that takes it, if one does.
    fetching.catch(() => undefined);
    return { dueMs, fetching, dropped };
  }

  async #fetch(): Promise<Fetched> {
    const { clock, device } = this;
    const startedAtMs = clock.now();
    const [capture, status] = await Promise.all([
      device.capture(this.signal).catch((error: unknown) => {
        if (isDeviceError(error, 'capture-empty', 'capture-corrupt')) return error;
        throw error;
      }),
      device.status().finally(() => this.freshness.noteStatus(clock.now() - startedAtMs)),
    ]);
    // The status has just found the game on another display than the one that was captured.
    if ('frame' in capture && !sameDisplay(capture.display, status.display)) return this.#fetch();
    return { startedAtMs, capture, status };
  }

  async #recognise(
    { startedAtMs, capture, status }: Fetched,
    given: Hints,
    waitingFromMs: number,
  ): Promise<Snapshot> {
    const { clock } = this;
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
    const { frame, askedAtMs } = capture;
    // Before recognition, so that a reading is never reported by a look that could not yet find its button.
    const reading = this.screens?.reading;
    const noBoard = this.#boardless.refusalFor(frame, askedAtMs);
    const { scene, hints } = await perceiveAndVet(
      frame,
      games,
      { ...given, noBoard, cells: this.cells[given.game ?? games[0]?.profile.name] },
      outOfReach ? undefined : this.words,
      this.screens,
    );
    this.#boardless.note(frame, askedAtMs, scene, !noBoard);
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
    this.freshness.noteLook(clock.now() - askedAtMs);
    const look = {
      ...common,
      ...this.#motion.note(frame, askedAtMs),
      capturedAtMs: askedAtMs,
      nowMs: clock.now(),
      scene,
      frame: { width: frame.width, height: frame.height },
      reading,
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
