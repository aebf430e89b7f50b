import { EventEmitter } from 'node:events';
import { boxCentre, type Frame, type ScreenPoint } from '../../../src/device/frame.js';
import type { TouchEvent } from '../../../src/sim/screen/surface.js';
import type { Touch, TouchscreenEvents } from '../../../src/sim/screen/touchscreen.js';
import { MinicapProgram } from '../../../src/sim/shell/minicap.js';
import { monkeysOn } from '../../../src/sim/shell/monkey.js';
import type { AndroidSettings, Battery } from '../../../src/sim/system.js';
import { CappedLog } from './capped-log.js';
import { customSurface } from './custom-app.js';
import { checkOptions, type PhoneOptions, type TestQuirks } from './options.js';
import { type GameStatus, TestGame, type Win } from './test-game.js';
import { type LinkState, TestServices } from './test-services.js';
import { TestSystem } from './test-system.js';

interface PhoneEvents extends TouchscreenEvents {
  win: [Win];
  command: [string];
  link: [LinkState];
}

/** A phone made of the demo phone's parts, with all that a test reads of it. */
export class WatchedPhone extends EventEmitter<PhoneEvents> {
  readonly serial: string;
  readonly android: number;
  /** Where the two protocols hand their requests in. */
  readonly services: TestServices;
  readonly #system: TestSystem;
  #game!: TestGame;
  readonly #touches = new CappedLog<Touch>();
  readonly #wrongTouches = new CappedLog<Touch>();
  readonly #commands = new CappedLog<string>();

  constructor(options: PhoneOptions = {}) {
    super();
    const { app, maker, hardwareSerial } = options;
    const natural = app?.frame();
    const { width = natural?.width, height = natural?.height } = options;
    checkOptions({ ...options, width, height });
    this.#system = new TestSystem({ ...options, width, height }, (stage, timeline) => {
      this.#game = new TestGame(options.game ?? {}, stage, timeline);
      return {
        surface: app ? customSurface(app, stage) : this.#game,
        activity: options.activity ?? this.#game.theme.activity,
        prepare: app?.prepare?.bind(app),
      };
    });
    const { serial, android, properties, battery } = this.#system;
    this.serial = serial;
    this.android = android;
    this.services = new TestServices(this.#system);
    if (maker) properties.set('ro.product.manufacturer', maker).set('ro.product.brand', maker.toLowerCase());
    properties.set('ro.serialno', hardwareSerial ?? serial);
    Object.assign(battery, options.battery);
    this.#keepRecords();
  }

  #keepRecords(): void {
    this.#game.onWin = (win) => this.emit('win', win);
    this.services.onRequest = (request) => {
      this.#commands.add(request);
      this.emit('command', request);
    };
    this.#system.touchscreen
      .on('move', (move) => this.emit('move', move))
      .on('up', (lift) => this.emit('up', lift))
      .on('down', (touch) => {
        this.#touches.add(touch);
        if (touch.wrong) this.#wrongTouches.add(touch);
        this.emit('down', touch);
      });
  }

  #catchUp(): void {
    this.#system.timeline.catchUp();
    this.#system.windows.applyTimeout();
  }

  /** The system, brought up to the present. */
  protected get system(): TestSystem {
    this.#catchUp();
    return this.#system;
  }

  protected get liveGame(): TestGame {
    this.#catchUp();
    return this.#game;
  }

  /** Milliseconds since the phone was made. Touches and wins are stamped with it. */
  get timeMs(): number {
    return this.system.timeline.nowMs;
  }

  get game(): GameStatus {
    return this.liveGame.status;
  }

  get touches(): Touch[] {
    this.#catchUp();
    return this.#touches.entries;
  }

  get wrongTouches(): Touch[] {
    this.#catchUp();
    return this.#wrongTouches.entries;
  }

  /** Requests as they arrived, such as `exec:screencap`. */
  get commands(): string[] {
    return this.#commands.entries;
  }

  /** The logs keep their newest entries only. These count everything. */
  get totals(): Record<'touches' | 'wrongTouches' | 'commands' | 'captures', number> {
    const { captures } = this.system;
    return {
      touches: this.#touches.total,
      wrongTouches: this.#wrongTouches.total,
      commands: this.#commands.total,
      captures,
    };
  }

  get fingerDown(): boolean {
    return this.system.touchscreen.fingerDown;
  }

  /** The live tables: copy them to compare later. */
  get settings(): AndroidSettings {
    return this.system.settings;
  }

  /** The live values, to be changed. */
  get battery(): Battery {
    return this.system.battery;
  }

  get quirks(): TestQuirks {
    return this.system.quirks;
  }

  get monkeyRunning(): boolean {
    return monkeysOn(this.system).length > 0;
  }

  get minicapRunning(): boolean {
    return [...this.system.programs].some((program) => program instanceof MinicapProgram);
  }

  get pushedFiles(): string[] {
    return [...this.system.files.keys()];
  }

  get screenOn(): boolean {
    return !this.system.windows.has('dark');
  }

  get link(): LinkState {
    this.#catchUp();
    return this.services.link;
  }

  /** What the screen shows, untouched by capture faults. */
  screenshot(): Frame {
    const { camera, windows } = this.system;
    return camera.paint(windows.top);
  }

  /** The centre of a button on the screen, by the name that a touch on it would record. */
  locate(name: string): ScreenPoint | undefined {
    const { windows, stage } = this.system;
    const target = windows.top.targets.find((candidate) => candidate.name === name);
    return target && stage.toDisplay(boxCentre(target.box));
  }

  /** The owner's own finger, which no quirk stops. It is recorded like any other. */
  touch(action: TouchEvent['action'], point: ScreenPoint): void {
    this.system.touchscreen.inject(action, point, 'hand');
  }

  protected undoAfter(forMs: number | undefined, undo: () => void): (() => void) | undefined {
    return forMs === undefined ? undefined : this.#system.timeline.after(forMs, undo);
  }
}
