/** Room around the cells for outlines and shadows. */
const BLEED = 4;
/** The height kept for the title, the message and the buttons. */
const FURNITURE = 290;

/** The board on its canvas. Cells are `{ row, column }`, and points are the page's CSS pixels. */
export class Board {
  constructor(canvas, look, rows) {
    Object.assign(this, { canvas, look, rows });
    const across = innerWidth - 2 * look.margin - (look.panel ? 16 : 0);
    const down = (innerHeight - FURNITURE) / rows.length;
    this.cellWidth = Math.floor(Math.min(look.largestCell, across / rows[0].length, down * look.aspect));
    this.cellHeight = Math.floor(this.cellWidth / look.aspect);
    this.unit = Math.min(this.cellWidth, this.cellHeight);
    const width = this.cellWidth * rows[0].length + 2 * BLEED;
    const height = this.cellHeight * rows.length + 2 * BLEED;
    canvas.style.cssText = `width: ${width}px; height: ${height}px`;
    canvas.width = Math.round(width * devicePixelRatio);
    canvas.height = Math.round(height * devicePixelRatio);
    this.pen = canvas.getContext('2d');
    this.pen.scale(canvas.width / width, canvas.height / height);
    this.cells = rows.flatMap((text, row) => [...text].map((symbol, column) => ({ row, column, symbol })));
    this.tiles = this.cells.filter(({ symbol }) => symbol !== '.');
  }

  onCanvas({ row, column }) {
    return { x: BLEED + (column + 0.5) * this.cellWidth, y: BLEED + (row + 0.5) * this.cellHeight };
  }

  centre(cell) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y } = this.onCanvas(cell);
    return { x: left + x, y: top + y };
  }

  cellAt({ x, y }) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const row = Math.floor((y - top - BLEED) / this.cellHeight);
    const column = Math.floor((x - left - BLEED) / this.cellWidth);
    return this.cells.find((cell) => cell.row === row && cell.column === column);
  }
}
