import { Line } from './line.js';
import { View } from './view.js';

const place = ({ row, column }) => ({ row, column });

/** One game: it follows the finger, moves from level to level, and judges each finger-down. */
export class Game {
  touches = [];
  /** A level that is won again after a replay counts once. */
  #levelsWon = new Set();
  #dragging = false;
  #finger;
  #sampler;
  #winTimer;

  constructor(design) {
    this.design = design;
    this.habits = design.habits;
    this.restartsLeft = design.habits.restartsAllowed;
    this.view = new View(design);
    this.#open(design.firstLevel);
  }

  get #current() {
    const { levels, firstLevel } = this.design;
    return levels[(this.level - firstLevel) % levels.length];
  }

  down(point) {
    const hit = this.#hit(point);
    const proper = this.#isProper(hit);
    this.touches.push({ point, hit, proper, level: this.level });
    if (hit === 'tile' && proper) this.#beginDrag(point);
    this.pressed = hit;
    this.view.show(this);
  }

  move(point) {
    this.#finger = point;
    if (this.habits.sampleMs === 0) this.#follow();
  }

  up(point) {
    this.#follow();
    if (this.#dragging && this.line.complete) this.#win();
    else if (this.#hit(point) === this.pressed) this.#click(this.pressed);
    this.cancel();
  }

  cancel() {
    if (this.#dragging && this.habits.liftClears) this.line.clear();
    this.#endDrag();
    this.view.show(this);
  }

  /** Draws the first tiles of the solution with no finger, for a picture. */
  pose(tiles) {
    const { board } = this.view;
    for (const cell of this.#current.solution.slice(1, tiles))
      this.line.enter(board.cellAt(board.centre(cell)));
    this.view.show(this);
  }

  status() {
    const { board, buttons } = this.view;
    return {
      wins: this.#levelsWon.size,
      level: this.level,
      solved: this.solved,
      ...this.#current,
      line: this.line.tiles.map(place),
      centres: board.rows.map((text, row) => [...text].map((_, column) => board.centre({ row, column }))),
      buttons: buttons.map(({ name, box }) => ({
        name,
        point: { x: box.x + box.width / 2, y: box.y + box.height / 2 },
      })),
      touches: this.touches,
    };
  }

  #open(level) {
    clearTimeout(this.#winTimer);
    this.#endDrag();
    Object.assign(this, { level, solved: false, announced: false, pressed: undefined });
    this.view.layOut(this.#current.rows);
    this.line = new Line(this.view.board.tiles, this.habits);
    this.view.show(this);
  }

  #hit({ x, y }) {
    const { buttons, board, dialogOpen } = this.view;
    const button = buttons.find(
      ({ box }) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom,
    );
    if (button) return button.name;
    if (dialogOpen) return 'dialog';
    const cell = board.cellAt({ x, y });
    if (!cell) return 'page';
    return cell.symbol === '.' ? 'hole' : 'tile';
  }

  #isProper(hit) {
    if (this.solved) return hit === 'next';
    const { restart } = this.habits;
    const affordable = restart === 'free' || (restart === 'limited' && this.restartsLeft > 0);
    return hit === 'tile' || (hit === 'restart' && affordable && this.line.tiles.length > 1);
  }

  #click(name) {
    if (name === 'next') this.#open(this.level + 1);
    if (name === 'replay') this.#open(this.level);
    if (name !== 'restart') return;
    if (this.habits.restart === 'limited') {
      if (this.restartsLeft === 0) return;
      this.restartsLeft--;
    }
    this.#open(this.level);
  }

  #beginDrag(point) {
    this.#finger = point;
    this.entered = this.view.board.cellAt(point);
    this.#dragging = this.line.press(this.entered);
    if (this.habits.sampleMs > 0) this.#sampler = setInterval(() => this.#follow(), this.habits.sampleMs);
    this.#follow();
  }

  #endDrag() {
    clearInterval(this.#sampler);
    this.#dragging = false;
  }

  #follow() {
    if (!this.#dragging) return;
    const cell = this.view.board.cellAt(this.#finger);
    if (cell && cell.symbol !== '.' && cell !== this.entered) this.line.enter(cell);
    this.entered = cell;
    if (this.line.complete && this.habits.winOn === 'fill') this.#win();
    this.view.show(this);
  }

  #win() {
    const { win, winDelayMs, textMs } = this.habits;
    const advance = () => this.#open(this.level + 1);
    const announce = () => {
      this.announced = true;
      this.view.show(this);
    };
    this.#endDrag();
    this.solved = true;
    this.#levelsWon.add(this.level);
    if (win === 'dialog') this.#winTimer = setTimeout(announce, winDelayMs);
    else if (win === 'next-board') this.#winTimer = setTimeout(advance, winDelayMs);
    else announce();
    if (win === 'text-auto') this.#winTimer = setTimeout(advance, textMs);
  }
}
