import type { Canvas } from '../paint/canvas.js';
import type { Stage } from '../paint/stage.js';
import { Random } from '../random.js';
import { type Landing, type Surface, type TouchEvent, targetAt } from '../screen/surface.js';
import { FRAME_MS, frameAt, type Timeline, untilNextFrame } from '../timeline.js';
import { generateLevel } from './level.js';
import { lianyilian } from './lianyilian/theme.js';
import { meadow } from './meadow.js';
import type { GameOptions } from './options.js';
import { Round } from './round.js';
import { fadeIn, type GameButton, type GameScreen, inert, type Play, type Theme } from './scene.js';
import { yibihua } from './yibihua/theme.js';

export const THEMES = { yibihua, lianyilian, meadow };
const FILLED_MS = 700;
const BOARD_FADE_MS = 120;

export interface QueuedTouch extends TouchEvent {
  /** The button under a finger-down, if it may be pressed. */
  readonly button?: GameButton;
}

/** The rules and the flow that the three games share. A theme supplies the screens. */
export class SimulatedGame implements Surface {
  readonly theme: Theme;
  protected readonly timeline: Timeline;
  protected play: Play;
  /** Touches that wait for the next frame. Of a run of moves, only the newest survives. */
  readonly #queue: QueuedTouch[] = [];
  #shown: { scene: GameScreen; sinceMs: number };
  /** The button under the finger, and the one that has had its one press. */
  #held: GameButton | undefined;
  #claimed: GameButton | undefined;
  #dragging = false;
  #framePending = false;

  constructor(theme: Theme, options: GameOptions, stage: Stage, timeline: Timeline) {
    this.theme = theme;
    this.timeline = timeline;
    this.play = this.deal(options.firstLevel ?? 1, options, stage);
    this.#shown = { scene: theme.board(this.play), sinceMs: 0 };
  }

  /** Follows up the animations that have run out, each from the moment it ended. */
  get scene(): GameScreen {
    for (;;) {
      const { scene, sinceMs } = this.#shown;
      const endMs = sinceMs + (scene.ends?.afterMs ?? 0);
      if (!scene.ends || this.shownFrame() * FRAME_MS < endMs - 1e-6) return scene;
      this.show(scene.ends.next(), endMs);
    }
  }

  get targets(): readonly GameButton[] {
    return this.scene.buttons;
  }

  paint(canvas: Canvas): void {
    const { scene } = this;
    scene.paint(canvas, Math.max(0, this.shownFrame() * FRAME_MS - this.#shown.sinceMs));
  }

  down(event: TouchEvent): Landing {
    const { scene } = this;
    const button = targetAt(scene.buttons, event.point);
    const onTile = !button && scene.name === 'board' && this.play.round.tileAt(event.point) !== undefined;
    const pressable = button?.press !== undefined && button !== this.#claimed;
    if (pressable) this.#claimed = button;
    if (onTile || pressable) this.follow({ ...event, button });
    const target = button?.name ?? (onTile ? 'tile' : 'background');
    return { screen: scene.name, target, wrong: !onTile && !pressable };
  }

  follow(touch: QueuedTouch): void {
    if (touch.action === 'move' && this.#queue.at(-1)?.action === 'move') this.#queue.pop();
    this.#queue.push(touch);
    this.requestFrame();
  }

  protected shownFrame(): number {
    return frameAt(this.timeline.nowMs);
  }

  protected show(scene: GameScreen, sinceMs: number): void {
    this.#shown = { scene, sinceMs };
  }

  protected requestFrame(): void {
    if (this.#framePending) return;
    this.#framePending = true;
    this.timeline.after(untilNextFrame(this.timeline.nowMs), () => {
      this.#framePending = false;
      this.readTouches();
    });
  }

  protected readTouches(): void {
    for (const touch of this.#queue.splice(0)) this.read(touch);
  }

  protected read(touch: QueuedTouch): void {
    const { action, point, button } = touch;
    if (action !== 'move') {
      const released = this.#held;
      this.#held = button;
      this.#dragging = action === 'down' && !button;
      if (released) this.#claimed = undefined;
      if (released && action === 'up' && targetAt(this.targets, point) === released) this.press(released);
    }
    if (this.#dragging) this.drag(touch);
  }

  protected drag({ point }: TouchEvent): void {
    if (this.scene.name !== 'board') return;
    const { round } = this.play;
    const tile = round.tileAt(point);
    if (!tile) return;
    round.touch(tile);
    if (round.filled) this.win();
  }

  protected press({ press }: GameButton): void {
    if (press) this.show(press(), this.timeline.nowMs);
  }

  protected win(): void {
    const board = this.theme.board(this.play);
    const ends = { afterMs: FILLED_MS, next: () => this.theme.result(this.play) };
    this.show({ ...board, name: 'filled', buttons: inert(board.buttons), ends }, this.timeline.nowMs);
    this.#dragging = false;
  }

  protected deal(number: number, options: GameOptions, stage: Stage): Play {
    const { seed = 1, firstLevel = 1, tiles = [16, 44], boards } = options;
    const random = new Random(seed, number);
    const level = boards?.length
      ? { rows: boards[(number - firstLevel) % boards.length] }
      : generateLevel(random.integer(...tiles), random);
    const round = new Round(number, level, this.theme.layout(level.rows[0].length, level.rows.length, stage));
    return {
      round,
      stage,
      options,
      seed: random.integer(0, 2 ** 30),
      restart: () => {
        round.touch(round.line[0]);
        return this.theme.board(this.play);
      },
      nextLevel: () => {
        this.play = this.deal(number + 1, options, stage);
        return fadeIn('entering', this.theme.board(this.play), this.theme.background, BOARD_FADE_MS);
      },
    };
  }
}
