import type { Size } from '../device/frame.js';
import type { COSTS, Costs } from './costs.js';
import type { PhoneClock } from './timeline.js';

/** Ways in which a phone's programs differ from stock Android's. All but the last two can change while it runs. */
export interface Quirks {
  /** Every injected touch is refused for want of INJECT_EVENTS, or dropped without a word. */
  touches?: 'refused' | 'ignored';
  /** Monkey dies at its start, dies on connection beside another tool, or answers OK and does nothing. */
  monkey?: 'broken' | 'already-registered' | 'ignored';
  /** `input motionevent` is an unknown command, or does nothing. */
  motionevent?: 'broken' | 'ignored';
  /** minicap fails at its start, or its stream goes wrong in one of these ways. */
  stream?: 'broken' | 'dies' | 'black' | 'frozen' | 'lagging' | 'wrong-size' | 'wrong-rotation';
  /** As set by `wm size`. Before Android 11 captures keep the physical size. */
  readonly overrideSize?: Size;
  /** Quarter turns. */
  readonly rotation?: 0 | 1 | 2 | 3;
}

export interface SystemOptions {
  readonly serial?: string;
  /** From 6 to 16, or 8.1. */
  readonly android?: number;
  readonly width?: number;
  readonly height?: number;
  readonly costs?: keyof typeof COSTS | Costs;
  readonly quirks?: Quirks;
  readonly screenTimeoutMs?: number;
  /** Left out, the phone runs in real time. */
  readonly clock?: PhoneClock;
}
