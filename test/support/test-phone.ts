import { type LinkState, SimulatedPhone } from '../../src/sim/index.js';
import { darkScreen, lockScreen } from '../../src/sim/screen/covers.js';
import { chat, otherApp, shade } from './other-apps.js';

const CHAT_ACTIVITY = 'com.tencent.mm/com.tencent.mm.ui.LauncherUI';
const CALCULATOR = 'com.android.calculator2/com.android.calculator2.Calculator';

/** The simulated phone, with the faults that tests cause. One without `forMs` lasts until it is undone. */
export class TestPhone extends SimulatedPhone {
  #cancelRelink: (() => void) | undefined;

  switchToChat(forMs?: number, { showingBoard = false }: { readonly showingBoard?: boolean } = {}): void {
    const { windows } = this.system;
    const surface = chat(showingBoard ? windows.base.surface : undefined);
    this.undoAfter(forMs, windows.open('app', { surface, activity: CHAT_ACTIVITY }));
  }

  switchToApp(forMs?: number, activity = CALCULATOR): void {
    this.undoAfter(forMs, this.system.windows.open('app', { surface: otherApp, activity }));
  }

  pullShade(forMs?: number): void {
    const { windows } = this.system;
    this.undoAfter(forMs, windows.open('shade', { surface: shade(windows.beneath('shade')) }));
  }

  lock(forMs?: number): void {
    this.undoAfter(forMs, this.system.windows.open('lock', { surface: lockScreen }));
  }

  /** Without locking, as within the grace period after a timeout. */
  turnScreenOff(forMs?: number): void {
    this.undoAfter(forMs, this.system.windows.open('dark', { surface: darkScreen }));
  }

  /** Wakes and unlocks the phone, and closes whatever covers the game. */
  returnToGame(): void {
    this.system.windows.close('dark', 'lock', 'shade', 'app', 'popup');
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
    const { game, timeline } = this.system;
    game.frames.stall(timeline.nowMs, ms);
  }

  corruptFrames(captures = 1): void {
    this.system.camera.spoil('corrupt', captures);
  }

  /** Well-formed captures whose lower half is black. */
  tornFrames(captures = 1): void {
    this.system.camera.spoil('torn', captures);
  }

  emptyFrames(captures = 1): void {
    this.system.camera.spoil('empty', captures);
  }

  blackFrames(captures = 1): void {
    this.system.camera.spoil('black', captures);
  }

  /** The next requests that match are accepted, and then neither run nor answered. */
  hangCommands(calls = 1, matching: string | RegExp = ''): void {
    this.services.hang(calls, matching);
  }

  #setLink(state: LinkState, forMs?: number): void {
    const system = this.system;
    this.#cancelRelink?.();
    this.#cancelRelink = this.undoAfter(forMs, () => this.reconnect());
    if (system.link === state) return;
    // Plugging or pulling the cable counts as use, as on a real phone.
    system.windows.noteUse();
    system.link = state;
    this.services.dropAll();
    this.emit('link', state);
  }
}
