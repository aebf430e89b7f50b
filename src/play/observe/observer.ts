import type { Clock } from '../../device/clock.js';
import type { Capture, Device, PhoneStatus } from '../../device/device.js';
import { type DeviceError, isDeviceError } from '../../device/device-error.js';
import type { Frame } from '../../device/frame.js';
import type { Game } from '../../profiles/game.js';
import { gamesInFront, holdIn, mayKeepFrame, unreportedIn } from '../guard.js';
import type { Hints, Look } from './look.js';
import { perceive } from './perceive.js';

/** A look with the pixels and answers that it was made from. */
export interface Snapshot {
  readonly look: Look;
  readonly hints: Hints;
  readonly status: PhoneStatus;
  readonly frame?: Frame;
  /** The names of the games that the frame was held up against. */
  readonly games: readonly string[];
  /** The game's own activity was in front, so the frame may be stored. */
  readonly mayKeep: boolean;
  readonly captureMs: number;
  readonly recogniseMs: number;
}

/** A frame is fresh for this long beyond the time that a look and the guard's last question usually take. */
const FRESH_MS = 1000;
const RECENT_LOOKS = 5;
/** The focus returns to the game before a chat has slid off the screen. */
const APP_SWITCH_MS = 600;

/** FNV-1a over a sample of the bytes. */
function fingerprintOf({ data }: Frame): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < data.length; at += 101) hash = Math.imul(hash ^ data[at], 0x01000193);
  return hash >>> 0;
}

/** Captures, asks what is in front, and recognises. */
export class Observer {
  /** Its owner has asked that nothing be touched for now. */
  paused = false;
  onLook?: (snapshot: Snapshot) => void;
  latest?: Snapshot;
  #recentLookMs: number[] = [];
  #statusMs = 0;
  /** The latest unbroken run of looks with the game in front. */
  #inGame?: { readonly fromMs: number; readonly untilMs: number };

  constructor(
    readonly device: Device,
    readonly clock: Clock,
    /** Replaced when a screen is taught in mid-run. */
    public games: readonly Game[],
    readonly signal?: AbortSignal,
  ) {}

  async look(hints: Hints): Promise<Snapshot> {
    this.latest = await this.#look(hints);
    this.onLook?.(this.latest);
    return this.latest;
  }

  async #look(hints: Hints): Promise<Snapshot> {
    const startedAtMs = this.clock.now();
    const [capture, status] = await Promise.all([this.#capture(), this.#status()]);
    const capturedMs = this.clock.now();
    const inFront = gamesInFront(this.games, status.foreground);
    const games = inFront.length > 0 ? inFront : this.games;
    const common = {
      kind: 'look',
      hold: this.paused ? { kind: 'requested' as const } : holdIn(status, this.games),
      unreported: unreportedIn(status),
    } as const;
    const about = {
      hints,
      status,
      games: games.map(({ profile }) => profile.name),
      captureMs: capturedMs - startedAtMs,
    };
    if ('code' in capture) {
      const scene = { kind: 'blank', why: capture.code === 'capture-empty' ? 'empty' : 'corrupt' } as const;
      const look = { ...common, scene, capturedAtMs: startedAtMs, nowMs: capturedMs, fingerprint: 0 };
      return { ...about, look, mayKeep: false, recogniseMs: 0 };
    }
    const { frame, askedAtMs } = capture;
    const scene = perceive(frame, games, hints);
    const recogniseMs = this.clock.now() - capturedMs;
    const inGameMs = this.#watchForeground(
      !holdIn(status, this.games) && mayKeepFrame(status.foreground, this.games),
      startedAtMs,
    );
    // A frame that nothing recognises could be a chat, so the game must be in front well before it and after.
    const mayKeep =
      inGameMs !== undefined &&
      (scene.kind !== 'unknown' ||
        (inGameMs >= APP_SWITCH_MS && mayKeepFrame((await this.device.status()).foreground, this.games)));
    const size = { width: frame.width, height: frame.height };
    const times = { capturedAtMs: askedAtMs, nowMs: this.clock.now() };
    this.#recentLookMs = [...this.#recentLookMs.slice(1 - RECENT_LOOKS), times.nowMs - askedAtMs];
    const look = { ...common, ...times, scene, frame: size, fingerprint: fingerprintOf(frame) };
    return { ...about, look, frame, mayKeep, recogniseMs };
  }

  /** By the median look: one that hung is stale, yet a computer that has slowed down for good can still play. */
  isFresh(look: Look): boolean {
    const usualMs = this.#recentLookMs.toSorted((a, b) => a - b)[(this.#recentLookMs.length - 1) >> 1];
    return this.clock.now() - look.capturedAtMs <= usualMs + this.#statusMs + FRESH_MS;
  }

  /** How long the game has been in front without a gap in the watch; undefined when it is not. */
  #watchForeground(inGame: boolean, atMs: number): number | undefined {
    const before = this.#inGame;
    const fromMs = before && atMs - before.untilMs <= APP_SWITCH_MS ? before.fromMs : atMs;
    this.#inGame = inGame ? { fromMs, untilMs: this.clock.now() } : undefined;
    return inGame ? atMs - fromMs : undefined;
  }

  async #status(): Promise<PhoneStatus> {
    const startedAtMs = this.clock.now();
    const status = await this.device.status();
    this.#statusMs = this.clock.now() - startedAtMs;
    return status;
  }

  #capture(): Promise<Capture | DeviceError> {
    return this.device.capture(this.signal).catch((error: unknown) => {
      if (isDeviceError(error, 'capture-empty', 'capture-corrupt')) return error;
      throw error;
    });
  }
}
