import { randomUUID } from 'node:crypto';
import type { ScreenPoint } from '../../src/device/frame.js';
import { WHITE } from '../../src/sim/paint/colour.js';
import { box, boxAround, STAGE_WIDTH, Stage } from '../../src/sim/paint/stage.js';
import { darkScreen, lockScreen } from '../../src/sim/screen/covers.js';
import { Popup, VIDEO_OFFER } from '../../src/sim/screen/popup.js';
import type { Surface } from '../../src/sim/screen/surface.js';
import { monkeysOn } from '../../src/sim/shell/monkey.js';
import { type Interruption, interruption } from './interruptions.js';
import { chat, otherApp, shade } from './other-apps.js';
import { floatingBall, Overlaid, type Overlay, paleBanner } from './overlays.js';
import type { PhoneOptions } from './sim/options.js';
import type { LinkState } from './sim/test-services.js';
import { WatchedPhone } from './sim/watched-phone.js';

const CHAT_ACTIVITY = 'com.tencent.mm/com.tencent.mm.ui.LauncherUI';
export const ADVERT_ACTIVITY = 'com.tencent.mm/com.qq.e.ads.PortraitADActivity';
const CALCULATOR = 'com.android.calculator2/com.android.calculator2.Calculator';

const POPUPS = {
  unknown: VIDEO_OFFER,
  // The arrow's green, over both of the points that a chapter end is known by.
  'green-share': {
    name: 'green-share',
    panel: WHITE,
    ink: 0x505050,
    offer: { name: 'share', box: box(270, 1255, 540, 190), fill: 0xabdd00 },
  },
};

/** The simulated phone, with the faults that tests cause. One without `forMs` lasts until it is undone. */
export class TestPhone extends WatchedPhone {
  #cancelRelink: (() => void) | undefined;
  #popupsShown = 0;
  readonly #overlaid: Overlaid;
  readonly #hasCable = this.system.powered;

  constructor(options?: PhoneOptions) {
    super(options);
    const { base } = this.system.windows;
    this.#overlaid = new Overlaid(base.surface);
    Object.assign(base, { surface: this.#overlaid });
  }

  /** Everything that decides where a touch lands, apart from the game's own course. */
  get arrangement(): unknown[] {
    const { windows, stage, quirks } = this.system;
    return [windows.top, stage.display.width, quirks.displays, ...this.#overlaid.overlays];
  }

  /** Calls `listener` as each capture is painted, and each picture that is streamed. */
  onCapture(listener: () => void): void {
    const { camera } = this.system;
    const jpegOf = camera.jpegOf.bind(camera);
    camera.jpegOf = (frame) => {
      listener();
      return jpegOf(frame);
    };
    const paint = camera.paint.bind(camera);
    camera.paint = (...surface) => {
      listener();
      return paint(...surface);
    };
  }

  /** Runs `act` on the phone's own time. */
  after(ms: number, act: () => void): void {
    this.system.timeline.after(ms, act);
  }

  showPopup(kind: keyof typeof POPUPS, forMs?: number): void {
    this.cover(() => new Popup(POPUPS[kind], ++this.#popupsShown, this.system), forMs);
  }

  showBall(at: ScreenPoint, forMs?: number): void {
    this.#lay(floatingBall(this.system.stage.fromDisplay(at)), forMs);
  }

  /** Hides the board's top row, down to the gap beneath it. */
  showBanner(forMs?: number): void {
    const { round, theme } = this.liveGame;
    const { pitch } = round.layout;
    const { y } = round.centreOf({ row: 0, column: 0 });
    this.#lay(paleBanner(box(20, y - pitch, STAGE_WIDTH - 40, pitch * 1.5), theme.background), forMs);
  }

  /** Paints one tile over in the page's own colour. */
  hideTile(row: number, column: number): void {
    const { round, theme } = this.liveGame;
    const { x, y } = round.centreOf({ row, column });
    this.#lay(paleBanner(boxAround(x, y, round.layout.pitch), theme.background));
  }

  /** A quarter turn, which ends the gesture under way. For Android 11 and later, on a 16:9 screen. */
  rotate(forMs?: number): void {
    const { stage, windows } = this.system;
    const { display } = stage;
    Object.assign(display, { width: display.height, height: display.width });
    Object.assign(stage, new Stage(display));
    Object.assign(this.quirks, { rotation: (this.quirks.rotation ?? 0) ^ 1 });
    if (!windows.has('popup')) windows.open('popup', { surface: otherApp })();
    this.undoAfter(forMs, () => this.rotate());
  }

  /** The owner taps the bare page, which takes the gesture from the bot. */
  ownerTaps(): void {
    const { width, height } = this.system.stage.display;
    const point = { x: Math.round(width * 0.08), y: Math.round(height * 0.12) };
    this.touch('down', point);
    this.touch('up', point);
  }

  /** The next finger-down is accepted, and reaches no window. */
  loseNextTouch(): void {
    const { touchscreen } = this.system;
    touchscreen.inject = (action) => action !== 'up' || Reflect.deleteProperty(touchscreen, 'inject');
  }

  /** From now on one bit of the picture differs in every capture. */
  flicker(): void {
    const { camera } = this.system;
    const paint = camera.paint.bind(camera);
    camera.paint = (...surface) => {
      const frame = paint(...surface);
      frame.data[(frame.data.length >> 1) + 4 * (this.system.captures % 50)] ^= 1;
      return frame;
    };
  }

  #lay(overlay: Overlay, forMs?: number): void {
    const { overlays } = this.#overlaid;
    overlays.add(overlay);
    this.undoAfter(forMs, () => overlays.delete(overlay));
  }

  switchToChat(forMs?: number, { showingBoard = false }: { readonly showingBoard?: boolean } = {}): void {
    const { windows } = this.system;
    const surface = chat(showingBoard ? windows.base.surface : undefined);
    this.undoAfter(forMs, windows.open('app', { surface, activity: CHAT_ACTIVITY }));
  }

  switchToApp(forMs?: number, activity = CALCULATOR): void {
    this.undoAfter(forMs, this.system.windows.open('app', { surface: otherApp, activity }));
  }

  /** In the game's own activity, unless another is given. */
  cover(make: (stage: Stage, close: () => void) => Surface, forMs?: number, activity?: string): void {
    const { windows, stage } = this.system;
    const close = windows.open(activity ? 'app' : 'popup', { surface: make(stage, () => close()), activity });
    this.undoAfter(forMs, close);
  }

  interrupt(name: Interruption, forMs?: number, activity?: string): void {
    this.cover((stage, close) => interruption(name, stage, close), forMs, activity);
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

  /** Settings last. Processes and the boot id do not. */
  reboot(): void {
    this.system.bootId = randomUUID();
    for (const program of this.system.programs) program.kill();
  }

  /** Text in the output of any monkey that runs, such as another app's crash. */
  monkeySays(text: string): void {
    for (const monkey of monkeysOn(this.system)) monkey.say(text);
  }

  /** The game freezes: its picture stands still and it reads no touch. */
  stall(ms: number): void {
    this.liveGame.stall(ms);
  }

  corruptFrames(captures = 1): void {
    this.system.spoil('corrupt', captures);
  }

  /** Well-formed captures whose lower half is black. */
  tornFrames(captures = 1): void {
    this.system.spoil('torn', captures);
  }

  emptyFrames(captures = 1): void {
    this.system.spoil('empty', captures);
  }

  blackFrames(captures = 1): void {
    this.system.spoil('black', captures);
  }

  /** The next requests that match are accepted, and then neither run nor answered. */
  hangCommands(calls = 1, matching: string | RegExp = ''): void {
    this.services.hang(calls, matching);
  }

  #setLink(state: LinkState, forMs?: number): void {
    const system = this.system;
    this.#cancelRelink?.();
    this.#cancelRelink = this.undoAfter(forMs, () => this.reconnect());
    if (this.services.link === state) return;
    // Plugging or pulling the cable counts as use, as on a real phone.
    system.windows.noteUse();
    system.powered = this.#hasCable && state !== 'unplugged';
    this.services.link = state;
    this.services.dropAll();
    this.emit('link', state);
  }
}
