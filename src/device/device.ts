import type { Frame, ScreenPoint, Size } from './frame.js';
import type { FrameStream } from './frame-stream.js';

export const TOUCH_METHODS = ['motionevent', 'monkey', 'tap'] as const;
export type TouchMethod = (typeof TOUCH_METHODS)[number];

export const CAPTURE_METHODS = ['raw', 'gzip', 'png'] as const;
export type CaptureMethod = (typeof CAPTURE_METHODS)[number];

/** A way to take screenshots, or the stream with screenshots to fall back on. */
export const CAPTURE_CHOICES = [...CAPTURE_METHODS, 'stream'] as const;
export type CaptureChoice = (typeof CAPTURE_CHOICES)[number];

export interface Activity {
  readonly package: string;
  /** The full class name. */
  readonly name: string;
}

export const activityLabel = (activity: Activity): string => `${activity.package}/${activity.name}`;

export interface Foreground {
  /** Those of the one display that is played on; empty when the phone does not say. */
  readonly activities: readonly Activity[];
  /** A system window holds the focus, over the activity. */
  readonly coveredBy?: 'shade' | 'other';
}

/** One of a phone's displays, by both of the names that Android has for it. */
export interface Display {
  /** What windows and touches go by. The main display is 0. */
  readonly logicalId: number;
  /** What captures go by. Left out where the phone has only one, or does not say. */
  readonly physicalId?: string;
}

export const MAIN_DISPLAY: Display = { logicalId: 0 };

export function sameDisplay(one: Display = MAIN_DISPLAY, other: Display = MAIN_DISPLAY): boolean {
  return one.logicalId === other.logicalId && one.physicalId === other.physicalId;
}

/** A missing field means that the phone did not report it. */
export interface Health {
  readonly batteryPercent?: number;
  readonly charging?: boolean;
  readonly celsius?: number;
}

/** A missing field means that the phone did not report it. */
export interface PhoneStatus {
  readonly foreground: Foreground;
  /** The one that the foreground is of: the game's, if any shows it. Later captures are of this display. */
  readonly display?: Display;
  readonly awake?: boolean;
  readonly locked?: boolean;
  /** Changes when the screen turns. */
  readonly rotation?: string;
}

/** Whether a picture from the time of one status still fits the screen of the other. */
export const sameScreen = (one: PhoneStatus, other?: PhoneStatus): boolean =>
  sameDisplay(one.display, other?.display) && one.rotation === other?.rotation;

export interface TouchPoint extends ScreenPoint {
  /** How long the finger rests here before it moves on or lifts. */
  readonly holdMs: number;
}

/** Asked now and then in mid-stroke, with how many points the finger has passed. Gives the point to go on from. */
export type Steer = (passed: number) => number;

/** One finger down, through every point, and up. A single point is a tap. */
export interface Stroke {
  readonly method: TouchMethod;
  /** In the pixels of the latest frame. */
  readonly points: readonly TouchPoint[];
  /** The one that the points were seen on. Left out, the main one. */
  readonly display?: Display;
  readonly steer?: Steer;
}

/** Asked right before each finger-down; false ends the stroke untouched from there on. */
export type TouchPermit = (point: ScreenPoint) => Promise<boolean>;

export interface Capture {
  readonly frame: Frame;
  /** On the device's clock. The frame is no older than this. */
  readonly askedAtMs: number;
  readonly method?: CaptureChoice;
  readonly display?: Display;
}

/** Every method may throw a `DeviceError`, and none waits without a deadline. */
export interface Device {
  capture(signal?: AbortSignal): Promise<Capture>;
  /** `size` is that of the latest capture. */
  openStream?(size: Size): Promise<FrameStream>;
  status(): Promise<PhoneStatus>;
  /** A request of its own, so not for every frame. */
  health?(): Promise<Health>;
  /** False when the permit or the signal cut it short. The finger is up either way. */
  stroke(stroke: Stroke, permit: TouchPermit, signal?: AbortSignal): Promise<boolean>;
  /** One attempt to reach a lost phone again and lift any finger left on it. */
  reconnect(): Promise<void>;
}
