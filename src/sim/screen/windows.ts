import type { Timeline } from '../timeline.js';
import { darkScreen, lockScreen } from './covers.js';
import type { Surface } from './surface.js';

/** From the bottom to the top. */
const LAYERS = ['popup', 'app', 'shade', 'lock', 'dark'] as const;

type Layer = (typeof LAYERS)[number];

export interface Window {
  readonly surface: Surface;
  /** `package/class`, for a window that brings its own activity to the front. */
  readonly activity?: string;
}

/** Which window has the screen, and whether the screen is on. */
export class Windows {
  readonly base: Required<Window>;
  readonly #timeline: Timeline;
  readonly #timeoutMs: () => number;
  readonly #onChange: () => void;
  readonly #open = new Map<Layer, Window>();
  #lastUsedMs = 0;

  constructor(base: Required<Window>, timeline: Timeline, timeoutMs: () => number, onChange: () => void) {
    this.base = base;
    this.#timeline = timeline;
    this.#timeoutMs = timeoutMs;
    this.#onChange = onChange;
  }

  get top(): Surface {
    this.applyTimeout();
    return this.beneath();
  }

  /** The resumed activity. The shade and the lock screen leave it as it was. */
  get activity(): string {
    return this.#open.get('app')?.activity ?? this.base.activity;
  }

  /** The highest surface under a layer, or the highest of all. */
  beneath(layer?: Layer): Surface {
    const below = LAYERS.slice(0, layer && LAYERS.indexOf(layer));
    return (below.map((name) => this.#open.get(name)).findLast(Boolean) ?? this.base).surface;
  }

  has(layer: Layer): boolean {
    this.applyTimeout();
    return this.#open.has(layer);
  }

  /** Returns a function that closes this window, unless another has taken its layer since. */
  open(layer: Layer, window: Window): () => void {
    this.#open.set(layer, window);
    this.#onChange();
    return () => {
      if (this.#open.get(layer) === window) this.close(layer);
    };
  }

  close(...layers: Layer[]): void {
    this.applyTimeout();
    if (layers.includes('dark') || layers.includes('lock')) this.#lastUsedMs = this.#timeline.nowMs;
    for (const layer of layers) this.#open.delete(layer);
    this.#onChange();
  }

  /** The screen goes dark and locks. Waking it leaves the lock. */
  sleep(): void {
    this.#open.set('lock', { surface: lockScreen });
    this.open('dark', { surface: darkScreen });
  }

  noteUse(): void {
    if (!this.has('dark')) this.#lastUsedMs = this.#timeline.nowMs;
  }

  /** The timeout is worked out when someone looks, so call this before changing what it depends on. */
  applyTimeout(): void {
    if (!this.#open.has('dark') && this.#timeline.nowMs - this.#lastUsedMs >= this.#timeoutMs()) this.sleep();
  }
}
