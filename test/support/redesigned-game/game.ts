import { boxCentre, type Frame, type ScreenPoint, type Size } from '../../../src/device/frame.js';
import { generateLevel } from '../../../src/sim/game/level.js';
import { Round } from '../../../src/sim/game/round.js';
import { Stage } from '../../../src/sim/paint/stage.js';
import { Random } from '../../../src/sim/random.js';
import { type TouchEvent, targetAt } from '../../../src/sim/screen/surface.js';
import { frameAt } from '../../../src/sim/timeline.js';
import type { CustomApp } from '../sim/custom-app.js';
import { Brush } from './brush.js';
import { POPUP_KINDS, type PopupKind, popupScreen } from './popups.js';
import { type Button, opening, type Screen } from './screen.js';
import { boardScreen, chooserScreen, finishedScreen, type Look, resultScreen } from './screens.js';
import { WORDING } from './wording.js';

/** The known game's. */
const FILLED_MS = 700;
const RESULT_OPENING_MS = 600;
const BOARD_FADE_MS = 120;

export interface RedesignedGameOptions {
  /** The phone's clock. */
  readonly clock: { now(): number };
  /** The phone's display. */
  readonly size?: Size;
  readonly seed?: number;
  readonly language?: keyof typeof WORDING;
  readonly firstLevel?: number;
  /** After this level the game says that none are left. */
  readonly lastLevel?: number;
  /** A chapter ends with each multiple of this. */
  readonly chapterLength?: number;
  readonly tiles?: readonly [fewest: number, most: number];
  /** One result screen in each run of this many levels is covered by a pop-up. 0 for none. */
  readonly popupEvery?: number;
}

/** A game with the same rule and real lettering, none of whose screens any profile knows. */
export class RedesignedGame implements CustomApp {
  readonly #options: Required<RedesignedGameOptions>;
  readonly #look: Look;
  readonly #wins: { level: number; tiles: number; timeMs: number }[] = [];
  readonly #popups: PopupKind[] = [];
  #round: Round;
  #shown: { screen: Screen; sinceMs: number };
  #held: Button | 'line' | undefined;
  /** The newest move of the current 60 Hz frame. The game never sees the earlier ones. */
  #move: { point: ScreenPoint; timeMs: number } | undefined;
  /** Touches carry the phone's time, which starts later than the clock's, and may be handed over late. */
  #phoneStartMs = Number.POSITIVE_INFINITY;

  constructor(options: RedesignedGameOptions) {
    this.#options = {
      size: { width: 1080, height: 1920 },
      seed: 1,
      language: 'zh',
      firstLevel: 1,
      lastLevel: Number.POSITIVE_INFINITY,
      chapterLength: 15,
      tiles: [16, 44],
      popupEvery: 6,
      ...options,
    };
    this.#look = { stage: new Stage(this.#options.size), words: WORDING[this.#options.language] };
    this.#round = this.#deal(this.#options.firstLevel);
    this.#shown = { screen: this.#board(), sinceMs: options.clock.now() };
  }

  /** Each level cleared, with the clock's time. */
  get winLog(): readonly { level: number; tiles: number; timeMs: number }[] {
    this.#catchUp();
    return this.#wins;
  }

  get wins(): number {
    return this.winLog.length;
  }

  get winTimesMs(): number[] {
    return this.winLog.map(({ timeMs }) => timeMs);
  }

  get level(): number {
    this.#catchUp();
    return this.#round.number;
  }

  /** `board`, `filled`, `result`, `chapter-end`, `chooser`, `popup-KIND` or `finished`, or one opening or fading. */
  get screen(): string {
    return this.#catchUp().name;
  }

  get popupsShown(): readonly PopupKind[] {
    return this.#popups;
  }

  /** The centres of the current board's tiles, along a line that fills it. */
  get solution(): ScreenPoint[] {
    this.#catchUp();
    return (this.#round.level.solution ?? []).map((tile) =>
      this.#look.stage.toDisplay(this.#round.centreOf(tile)),
    );
  }

  /** Where a button such as `next`, `close` or `share` is. */
  locate(name: string): ScreenPoint | undefined {
    const button = this.#catchUp().buttons.find((each) => each.name === name);
    return button && this.#look.stage.toDisplay(boxCentre(button.box));
  }

  frame(): Frame {
    const brush = new Brush(this.#look.stage);
    this.#catchUp().paint(brush, this.#options.clock.now() - this.#shown.sinceMs);
    return brush.frame;
  }

  accepts(point: ScreenPoint): boolean {
    this.#catchUp();
    return this.#targetAt(this.#look.stage.fromDisplay(point)) !== undefined;
  }

  touch(event: TouchEvent): void {
    this.#phoneStartMs = Math.min(this.#phoneStartMs, this.#options.clock.now() - event.timeMs);
    const timeMs = this.#phoneStartMs + event.timeMs;
    const point = this.#look.stage.fromDisplay(event.point);
    this.#catchUp(timeMs);
    if (event.action === 'move') {
      if (this.#held === 'line') this.#move = { point, timeMs };
      return;
    }
    this.#takeMove();
    const released = this.#held;
    this.#held = event.action === 'down' ? this.#targetAt(point) : undefined;
    if (this.#held === 'line') this.#drawTo(point, timeMs);
    if (
      event.action === 'up' &&
      released !== 'line' &&
      released?.press &&
      released === this.#targetAt(point)
    ) {
      this.#shown = { screen: released.press(), sinceMs: timeMs };
    }
  }

  #targetAt(point: ScreenPoint): Button | 'line' | undefined {
    const { name, buttons } = this.#shown.screen;
    if (name === 'board' && this.#round.tileAt(point)) return 'line';
    const button = targetAt(buttons, point);
    return button?.press && button;
  }

  #catchUp(nowMs = this.#options.clock.now()): Screen {
    const frameOf = (timeMs: number): number => frameAt(timeMs - this.#phoneStartMs);
    if (this.#move && frameOf(nowMs) > frameOf(this.#move.timeMs)) this.#takeMove();
    for (;;) {
      const { screen, sinceMs } = this.#shown;
      if (!screen.ends || nowMs < sinceMs + screen.ends.afterMs) return screen;
      this.#shown = { screen: screen.ends.next(), sinceMs: sinceMs + screen.ends.afterMs };
    }
  }

  #takeMove(): void {
    if (this.#move) this.#drawTo(this.#move.point, this.#move.timeMs);
    this.#move = undefined;
  }

  #drawTo(point: ScreenPoint, timeMs: number): void {
    const round = this.#round;
    const { screen } = this.#shown;
    const tile = round.tileAt(point);
    if (screen.name !== 'board' || !tile) return;
    round.touch(tile);
    if (!round.filled) return;
    this.#wins.push({ level: round.number, tiles: round.tiles.length, timeMs });
    const ends = { afterMs: FILLED_MS, next: () => opening(this.#result(), RESULT_OPENING_MS) };
    this.#shown = { screen: { ...screen, name: 'filled', buttons: [], ends }, sinceMs: timeMs };
  }

  #result(): Screen {
    const { lastLevel, chapterLength } = this.#options;
    const [look, round] = [this.#look, this.#round];
    const nextBoard = (): Screen => {
      this.#round = this.#deal(round.number + 1);
      return opening(this.#board(), BOARD_FADE_MS);
    };
    const chooser = (): Screen => opening(chooserScreen(look, round.number + 1, nextBoard), BOARD_FADE_MS);
    const result =
      round.number >= lastLevel
        ? resultScreen(look, round, 'result', () => opening(finishedScreen(look), BOARD_FADE_MS))
        : round.number % chapterLength === 0
          ? resultScreen(look, round, 'chapter-end', chooser)
          : resultScreen(look, round, 'result', nextBoard);
    const kind = this.#popupAfter(round.number);
    if (kind) this.#popups.push(kind);
    return kind ? popupScreen(look, kind, result) : result;
  }

  /** The kinds take turns, so that five runs of levels show them all. */
  #popupAfter(level: number): PopupKind | undefined {
    const { seed, firstLevel, popupEvery } = this.#options;
    if (popupEvery === 0) return undefined;
    const run = Math.floor((level - firstLevel) / popupEvery);
    const due = (level - firstLevel) % popupEvery === new Random(seed, run, 1).integer(0, popupEvery - 1);
    return due ? POPUP_KINDS[(seed + run) % POPUP_KINDS.length] : undefined;
  }

  #board(): Screen {
    const { chapterLength } = this.#options;
    return boardScreen(this.#look, this.#round, chapterLength - ((this.#round.number - 1) % chapterLength));
  }

  #deal(number: number): Round {
    const random = new Random(this.#options.seed, number);
    const level = generateLevel(random.integer(...this.#options.tiles), random);
    const pitch = Math.min(190, 900 / level.rows[0].length, 1260 / level.rows.length);
    return new Round(number, level, { centreY: this.#look.stage.height / 2 + 30, pitch, fill: 0.86 });
  }
}
