const adjacent = (one, other) => Math.abs(one.row - other.row) + Math.abs(one.column - other.column) === 1;

/** The rules for drawing. The line always holds the start. */
export class Line {
  constructor(tiles, habits) {
    this.all = tiles;
    this.habits = habits;
    this.tiles = [tiles.find(({ symbol }) => symbol === 'S')];
  }

  get complete() {
    const goal = this.all.find(({ symbol }) => symbol === 'E');
    return this.tiles.length === this.all.length && (!goal || goal === this.tiles.at(-1));
  }

  clear() {
    this.tiles.length = 1;
  }

  /** A finger-down on a tile. Returns whether the drag that follows counts. */
  press(tile) {
    const { dragFrom, earlierTile } = this.habits;
    if (dragFrom === 'head-or-start' && tile === this.tiles[0]) this.clear();
    if (this.tiles.includes(tile) ? earlierTile === 'cuts' : dragFrom === 'anywhere') this.enter(tile);
    return dragFrom === 'anywhere' || tile === this.tiles.at(-1);
  }

  /** A tile that the finger skipped stays empty. */
  enter(tile) {
    const { earlierTile } = this.habits;
    const index = this.tiles.indexOf(tile);
    if (index < 0) {
      if (adjacent(tile, this.tiles.at(-1))) this.tiles.push(tile);
    } else if (earlierTile === 'cuts' || (earlierTile === 'undoes-last' && index === this.tiles.length - 2)) {
      this.tiles.length = index + 1;
    }
  }
}
