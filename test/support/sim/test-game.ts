import type { ScreenPoint } from '../../../src/device/frame.js';
import { type QueuedTouch, SimulatedGame, THEMES } from '../../../src/sim/game/game.js';
import type { Tile } from '../../../src/sim/game/level.js';
import type { Round } from '../../../src/sim/game/round.js';
import type { GameButton, GameScreen, Play } from '../../../src/sim/game/scene.js';
import type { Stage } from '../../../src/sim/paint/stage.js';
import { Random } from '../../../src/sim/random.js';
import type { Landing, TouchEvent } from '../../../src/sim/screen/surface.js';
import { frameAt, type Timeline } from '../../../src/sim/timeline.js';
import { CappedLog } from './capped-log.js';
import { noMoreLevelsScene } from './no-more-levels.js';
import type { TestGameOptions } from './options.js';

export interface Win {
  readonly level: number;
  readonly tiles: number;
  readonly timeMs: number;
}

/** The game at one moment. Points are in the display's pixels. */
export interface GameStatus {
  readonly wins: number;
  readonly restarts: number;
  readonly nextPresses: number;
  /** Finger-downs on the tiles of each board that has had one. */
  readonly downsPerBoard: readonly number[];
  readonly level: number;
  readonly screen: string;
  readonly board: readonly string[];
  /** The centres of the tiles drawn so far, the start included. */
  readonly line: readonly ScreenPoint[];
  /** Empty for a board that was given as rows. */
  readonly solution: readonly ScreenPoint[];
}

/** Android's resampler looks 5 ms behind the frame, and predicts at most 8 ms or half a step. */
function predict(before: TouchEvent, last: TouchEvent, frameMs: number): ScreenPoint {
  const gapMs = last.timeMs - before.timeMs;
  if (gapMs < 2 || gapMs > 20) return last.point;
  const share = Math.max(0, Math.min(frameMs - 5 - last.timeMs, 8, gapMs / 2)) / gapMs;
  const { x, y } = last.point;
  return { x: x + (x - before.point.x) * share, y: y + (y - before.point.y) * share };
}

function slowed(scene: GameScreen, by: number): GameScreen {
  return {
    ...scene,
    ends: scene.ends && { ...scene.ends, afterMs: scene.ends.afterMs * by },
    paint: (canvas, ageMs) => scene.paint(canvas, ageMs / by),
  };
}

/** The demo's game, which also keeps a tally and can be slow, jerky or broken. */
export class TestGame extends SimulatedGame {
  onWin: (win: Win) => void = () => undefined;
  readonly #options: TestGameOptions;
  readonly #random: Random;
  readonly #tally = { wins: 0, restarts: 0, nextPresses: 0 };
  readonly #downs = new CappedLog<{ round: Round; count: number }>();
  #frozen = { after: 0, until: 0 };
  #resting: { tile: Tile; touch: TouchEvent } | undefined;
  #lastTwoTouches: TouchEvent[] = [];

  constructor(options: TestGameOptions, stage: Stage, timeline: Timeline) {
    super(THEMES[options.name ?? 'yibihua'], options, stage, timeline);
    this.#options = options;
    this.#random = new Random(options.seed ?? 1);
    const onResult = options.startOn === 'result';
    const { round } = this.play;
    // A board that began filled could never be won.
    const drawn = onResult ? round.tiles.length : Math.min(options.drawnTiles ?? 1, round.tiles.length - 1);
    for (const step of round.level.solution?.slice(0, drawn) ?? [])
      round.touch(round.tileAt(round.centreOf(step)) as Tile);
    let scene = onResult ? this.theme.result(this.play) : this.theme.board(this.play);
    while (scene.ends) scene = scene.ends.next();
    this.show(scene, 0);
  }

  get round(): Round {
    // Asking for the scene deals the next level, if that is due.
    void this.scene;
    return this.play.round;
  }

  get status(): GameStatus {
    const { scene, round } = this;
    const [line, solution] = [round.line, round.level.solution ?? []].map((tiles) =>
      tiles.map((tile) => this.play.stage.toDisplay(round.centreOf(tile))),
    );
    return {
      ...this.#tally,
      downsPerBoard: this.#downs.entries.map(({ count }) => count),
      level: round.number,
      screen: scene.name,
      board: round.level.rows,
      line,
      solution,
    };
  }

  /** The picture stands still and no touch is read. */
  stall(forMs: number): void {
    const until = Math.max(this.#frozen.until, frameAt(this.timeline.nowMs + forMs));
    this.#frozen = { after: this.shownFrame(), until };
  }

  override down(event: TouchEvent): Landing {
    const landing = super.down(event);
    if (landing.target !== 'tile') return landing;
    const { round } = this;
    const latest = this.#downs.entries.at(-1);
    if (latest?.round === round) latest.count++;
    else this.#downs.add({ round, count: 1 });
    return landing;
  }

  override follow(touch: QueuedTouch): void {
    this.#lastTwoTouches = [touch, ...this.#lastTwoTouches.slice(0, 1)];
    super.follow(touch);
  }

  protected override shownFrame(): number {
    let frame = super.shownFrame();
    if (this.#options.stall) {
      const { frames, every } = this.#options.stall;
      frame -= Math.max(0, (frame % every) - (every - frames - 1));
    }
    return frame > this.#frozen.after && frame <= this.#frozen.until ? this.#frozen.after : frame;
  }

  protected override show(scene: GameScreen, sinceMs: number): void {
    const { animationScale = 1, unevenness = 0 } = this.#options;
    super.show(slowed(scene, animationScale * (1 + unevenness * this.#random.next())), sinceMs);
  }

  protected override readTouches(): void {
    const isFrozen = this.shownFrame() !== super.shownFrame();
    if (!isFrozen) {
      super.readTouches();
      this.#takeRestingTile(this.timeline.nowMs);
    }
    if (isFrozen || this.#resting) this.requestFrame();
  }

  protected override read(touch: QueuedTouch): void {
    this.#takeRestingTile(touch.timeMs);
    if (touch.action !== 'move') this.#resting = undefined;
    const [newest, before] = this.#lastTwoTouches;
    const resampled = this.#options.overshoot && before && touch.action === 'move' && touch === newest;
    super.read(resampled ? { ...touch, point: predict(before, touch, this.timeline.nowMs) } : touch);
  }

  /** Only a drag has to linger: a finger-down takes its tile at once. */
  protected override drag(touch: TouchEvent): void {
    const tile = this.round.tileAt(touch.point);
    if (touch.action === 'down' || !this.#options.minDwellMs) super.drag(touch);
    else if (tile !== this.#resting?.tile) this.#resting = tile && { tile, touch };
  }

  #takeRestingTile(nowMs: number): void {
    const touch = this.#resting?.touch;
    if (!touch || nowMs - touch.timeMs < (this.#options.minDwellMs ?? 0)) return;
    this.#resting = undefined;
    super.drag(touch);
  }

  protected override press(button: GameButton): void {
    if (button.name === 'restart') this.#tally.restarts++;
    if (button.name === 'next') this.#tally.nextPresses++;
    if (button.name !== 'next' || !this.#options.deadNextButton) super.press(button);
  }

  protected override win(): void {
    const { number, tiles } = this.round;
    super.win();
    this.#tally.wins++;
    this.onWin({ level: number, tiles: tiles.length, timeMs: this.timeline.nowMs });
  }

  protected override deal(number: number, options: TestGameOptions, stage: Stage): Play {
    const { name, firstLevel = 1, lastLevel = Number.POSITIVE_INFINITY, repeatBoard } = options;
    const play = super.deal(repeatBoard ? firstLevel : number, options, stage);
    const isLast = name === 'lianyilian' && play.round.number >= lastLevel;
    return isLast ? { ...play, nextLevel: () => noMoreLevelsScene(play) } : play;
  }
}
