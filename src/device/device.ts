import type { Frame, ScreenPoint } from './frame.js';

export const TOUCH_METHODS = ['motionevent', 'monkey', 'tap'] as const;
export type TouchMethod = (typeof TOUCH_METHODS)[number];

export const CAPTURE_METHODS = ['raw', 'gzip', 'png'] as const;
export type CaptureMethod = (typeof CAPTURE_METHODS)[number];

export interface Activity {
  readonly package: string;
  /** The full class name. */
  readonly name: string;
}

export const activityLabel = (activity: Activity): string => `${activity.package}/${activity.name}`;

export interface Foreground {
  /** One for each display that reports one; empty when the phone does not say. */
  readonly activities: readonly Activity[];
  /** A system window holds the focus, over the activity. */
  readonly coveredBy?: 'shade' | 'other';
}

/** A missing field means that the phone did not report it. */
export interface PhoneStatus {
  readonly foreground: Foreground;
  readonly awake?: boolean;
  readonly locked?: boolean;
}

export interface TouchPoint extends ScreenPoint {
  /** How long the finger rests here before it moves on or lifts. */
  readonly holdMs: number;
}

/** One finger down, through every point, and up. A single point is a tap. */
export interface Stroke {
  readonly method: TouchMethod;
  /** In the pixels of the latest frame. */
  readonly points: readonly TouchPoint[];
}

/** Asked right before each finger-down; false ends the stroke untouched from there on. */
export type TouchPermit = (point: ScreenPoint) => Promise<boolean>;

export interface Capture {
  readonly frame: Frame;
  /** On the device's clock. The frame is no older than this. */
  readonly askedAtMs: number;
}

/** Every method may throw a `DeviceError`, and none waits without a deadline. */
export interface Device {
  capture(signal?: AbortSignal): Promise<Capture>;
  status(): Promise<PhoneStatus>;
  /** False when the permit or the signal cut it short. The finger is up either way. */
  stroke(stroke: Stroke, permit: TouchPermit, signal?: AbortSignal): Promise<boolean>;
  /** One attempt to reach a lost phone again and lift any finger left on it. */
  reconnect(): Promise<void>;
}
