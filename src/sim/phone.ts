import { EventEmitter } from 'node:events';
import { boxCentre, type Frame, type ScreenPoint } from '../device/frame.js';
import { type GameStatus, statusOf } from './game/status.js';
import type { PhoneOptions, Quirks } from './options.js';
import { chat, darkScreen, lockScreen, shade } from './screen/covers.js';
import { Popup, type PopupKind } from './screen/popup.js';
import type { TouchEvent } from './screen/surface.js';
import type { Touch } from './screen/touchscreen.js';
import { type LinkState, type PhoneEvents, type Settings, System } from './system.js';
import { Services } from './wire/services.js';

const CHAT_ACTIVITY = 'com.tencent.mm/com.tencent.mm.ui.LauncherUI';

/** An Android phone with a game open. A fault without `forMs` lasts until it is undone. */
export class SimulatedPhone extends EventEmitter<PhoneEvents> {
  readonly serial: string;
  readonly android: number;
  /** Where the two protocols hand their requests in. */
  readonly services: Services;
  readonly #system: System;
  #popupsShown = 0;
  #cancelRelink: (() => void) | undefined;

  constructor(options: PhoneOptions = {}) {
    super();
    this.#system = new System(options, this);
    this.serial = this.#system.serial;
    this.android = this.#system.android;
    this.services = new Services(this.#system);
  }

  /** The system, brought up to the present. */
  get #now(): System {
    this.#system.timeline.catchUp();
    this.#system.windows.applyTimeout();
    return this.#system;
  }

  /** Milliseconds since the phone was made. Touches and wins are stamped with it. */
  get timeMs(): number {
    return this.#now.timeline.nowMs;
  }

  get game(): GameStatus {
    return statusOf(this.#now.game, this.#system.stage);
  }

  get touches(): Touch[] {
    return this.#now.touchscreen.touches.entries;
  }

  get wrongTouches(): Touch[] {
    return this.#now.touchscreen.wrongTouches.entries;
  }

  /** Requests as they arrived, such as `exec:screencap`. */
  get commands(): string[] {
    return this.#now.commands.entries;
  }

  /** The logs keep their newest entries only. These count everything. */
  get totals(): Record<'touches' | 'wrongTouches' | 'commands' | 'captures', number> {
    const { touchscreen, commands, camera } = this.#now;
    return {
      touches: touchscreen.touches.total,
      wrongTouches: touchscreen.wrongTouches.total,
      commands: commands.total,
      captures: camera.taken,
    };
  }

  get fingerDown(): boolean {
    return this.#now.touchscreen.fingerDown;
  }

  /** The live tables: copy them to compare later. */
  get settings(): Settings {
    return this.#now.settings;
  }

  get quirks(): Quirks {
    return this.#now.quirks;
  }

  get monkeyRunning(): boolean {
    return this.#now.monkeys.size > 0;
  }

  get screenOn(): boolean {
    return !this.#now.windows.has('dark');
  }

  get link(): LinkState {
    return this.#now.link;
  }

  /** What the screen shows, untouched by capture faults. */
  screenshot(): Frame {
    const { camera, windows } = this.#now;
    return camera.paint(windows.top);
  }

  /** The centre of a button on the screen, by the name that a touch on it would record. */
  locate(name: string): ScreenPoint | undefined {
    const { windows, stage } = this.#now;
    const target = windows.top.targets.find((candidate) => candidate.name === name);
    return target && stage.toDisplay(boxCentre(target.box));
  }

  /** The owner's own finger, which no quirk stops. It is recorded like any other. */
  touch(action: TouchEvent['action'], point: ScreenPoint): void {
    this.#now.touchscreen.inject(action, point, 'hand');
  }

  showPopup(kind: PopupKind, forMs?: number): void {
    const { windows, stage, timeline } = this.#now;
    const around = { behind: windows.base.surface, stage, timeline, close: () => windows.close('popup') };
    this.#undoAfter(forMs, windows.open('popup', { surface: new Popup(kind, ++this.#popupsShown, around) }));
  }

  switchToChat(forMs?: number, { showingBoard = false }: { readonly showingBoard?: boolean } = {}): void {
    const { windows } = this.#now;
    const surface = chat(showingBoard ? windows.base.surface : undefined);
    this.#undoAfter(forMs, windows.open('app', { surface, activity: CHAT_ACTIVITY }));
  }

  switchToApp(forMs?: number, activity?: string): void {
    this.#undoAfter(forMs, this.#now.windows.leaveGame(activity));
  }

  pullShade(forMs?: number): void {
    const { windows } = this.#now;
    this.#undoAfter(forMs, windows.open('shade', { surface: shade(windows.beneath('shade')) }));
  }

  lock(forMs?: number): void {
    this.#undoAfter(forMs, this.#now.windows.open('lock', { surface: lockScreen }));
  }

  /** Without locking, as within the grace period after a timeout. */
  turnScreenOff(forMs?: number): void {
    this.#undoAfter(forMs, this.#now.windows.open('dark', { surface: darkScreen }));
  }

  /** Wakes and unlocks the phone, and closes whatever covers the game. */
  returnToGame(): void {
    this.#now.windows.close('dark', 'lock', 'shade', 'app', 'popup');
  }

  unplug(forMs?: number): void {
    this.#setLink('unplugged', forMs);
  }

  goOffline(forMs?: number): void {
    this.#setLink('offline', forMs);
  }

  revokeAuthorisation(forMs?: number): void {
    this.#setLink('unauthorized', forMs);
  }

  reconnect(): void {
    this.#setLink('device');
  }

  /** The game freezes: its picture stands still and it reads no touch. */
  stall(ms: number): void {
    const { game, timeline } = this.#now;
    game.frames.stall(timeline.nowMs, ms);
  }

  corruptFrames(captures = 1): void {
    this.#now.camera.spoil('corrupt', captures);
  }

  /** Well-formed captures whose lower half is black. */
  tornFrames(captures = 1): void {
    this.#now.camera.spoil('torn', captures);
  }

  emptyFrames(captures = 1): void {
    this.#now.camera.spoil('empty', captures);
  }

  blackFrames(captures = 1): void {
    this.#now.camera.spoil('black', captures);
  }

  /** The next requests that match are accepted, and then neither run nor answered. */
  hangCommands(calls = 1, matching: string | RegExp = ''): void {
    this.services.hang(calls, matching);
  }

  #undoAfter(forMs: number | undefined, undo: () => void): (() => void) | undefined {
    return forMs === undefined ? undefined : this.#system.timeline.after(forMs, undo);
  }

  #setLink(state: LinkState, forMs?: number): void {
    const system = this.#now;
    this.#cancelRelink?.();
    this.#cancelRelink = this.#undoAfter(forMs, () => this.reconnect());
    if (system.link === state) return;
    // Plugging or pulling the cable counts as use, as on a real phone.
    system.windows.noteUse();
    system.link = state;
    this.services.dropAll();
    this.emit('link', state);
  }
}
