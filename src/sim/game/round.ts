import { boxContains, type ScreenBox, type ScreenPoint } from '../../device/frame.js';
import { boxAround, STAGE_WIDTH } from '../paint/stage.js';
import { adjacent, type LevelPlan, type Tile } from './level.js';

export interface BoardPlacement {
  readonly centreY: number;
  readonly pitch: number;
  /** A tile's side as a share of the pitch. */
  readonly fill: number;
}

/** One board being played: its place on the stage and the line drawn so far. */
export class Round {
  readonly number: number;
  readonly level: LevelPlan;
  readonly layout: BoardPlacement;
  readonly tiles: readonly Tile[];
  readonly line: Tile[];

  constructor(number: number, level: LevelPlan, layout: BoardPlacement) {
    this.number = number;
    this.level = level;
    this.layout = layout;
    this.tiles = level.rows.flatMap((marks, row) =>
      [...marks].flatMap((mark, column) => (mark === '.' ? [] : [{ row, column }])),
    );
    this.line = this.tiles.filter(({ row, column }) => level.rows[row][column] === 'S');
  }

  get filled(): boolean {
    return this.line.length === this.tiles.length;
  }

  centreOf({ row, column }: Tile): ScreenPoint {
    const { rows } = this.level;
    const { centreY, pitch } = this.layout;
    return {
      x: STAGE_WIDTH / 2 + (column - (rows[0].length - 1) / 2) * pitch,
      y: centreY + (row - (rows.length - 1) / 2) * pitch,
    };
  }

  /** The box over one tile, or over two neighbours and the gap between them. */
  boxOf(tile: Tile, other = tile): ScreenBox {
    const [a, b] = [this.centreOf(tile), this.centreOf(other)];
    const side = this.layout.pitch * this.layout.fill;
    return boxAround(
      (a.x + b.x) / 2,
      (a.y + b.y) / 2,
      side + Math.abs(a.x - b.x),
      side + Math.abs(a.y - b.y),
    );
  }

  /** One box for each tile of the line, reaching back over the tile before it. */
  band(): ScreenBox[] {
    return this.line.map((tile, step) => this.boxOf(tile, this.line[step - 1]));
  }

  tileAt(point: ScreenPoint): Tile | undefined {
    return this.tiles.find((tile) => boxContains(this.boxOf(tile), point));
  }

  /** A tile of the line cuts it back, a neighbour of the head extends it, and any other is ignored. */
  touch(tile: Tile): void {
    const step = this.line.indexOf(tile);
    if (step >= 0) this.line.length = step + 1;
    else if (adjacent(tile, this.line[this.line.length - 1])) this.line.push(tile);
  }
}
