import type { Board, Cell } from '../board.js';

export const NONE = -1;

/** The edge from the finish to the start, which every tour uses. */
export const CLOSING_EDGE = 0;

/**
 * Step 1. The tiles, plus a virtual `finish` joined to the start and to every tile that could be the
 * end. A path over the board is then a tour: one cycle through every vertex.
 */
export class Graph {
  readonly size: number;
  readonly start: number;
  /** The fixed end, or `NONE`. */
  readonly end: number;
  readonly finish: number;
  readonly edgeCount: number;
  /** Chessboard colour, 0 for the start's. Only the closing edge may join two of one colour. */
  readonly colour: Uint8Array;
  /** Edge `e` joins `ends[2 * e]` and `ends[2 * e + 1]`. */
  readonly ends: Int32Array;
  /** The arcs out of vertex `v` run from `firstArc[v]` up to `firstArc[v + 1]`. */
  readonly firstArc: Int32Array;
  readonly arcEdge: Int32Array;
  readonly arcTarget: Int32Array;
  readonly #columns: number;
  readonly #cellIndex: number[] = [];

  constructor({ columns, tiles, start, end }: Board) {
    const vertexAt = new Int32Array(tiles.length).fill(NONE);
    for (let index = 0; index < tiles.length; index++) {
      if (tiles[index]) vertexAt[index] = this.#cellIndex.push(index) - 1;
    }
    this.#columns = columns;
    this.start = vertexAt[start[0] * columns + start[1]];
    this.end = end ? vertexAt[end[0] * columns + end[1]] : NONE;
    this.finish = this.#cellIndex.length;
    this.size = this.finish + 1;
    this.colour = new Uint8Array(this.size);
    this.ends = this.#join(vertexAt, start);
    this.edgeCount = this.ends.length / 2;
    this.firstArc = new Int32Array(this.size + 1);
    this.arcEdge = new Int32Array(this.ends.length);
    this.arcTarget = new Int32Array(this.ends.length);
    this.#indexArcs();
  }

  cellOf(vertex: number): Cell {
    const index = this.#cellIndex[vertex];
    return [Math.floor(index / this.#columns), index % this.#columns];
  }

  /** The end of `edge` that is not `vertex`. */
  across(edge: number, vertex: number): number {
    return this.ends[2 * edge] + this.ends[2 * edge + 1] - vertex;
  }

  edgeBetween(a: number, b: number): number {
    // The finish has the highest number and by far the most arcs, so look from the other side.
    const from = Math.min(a, b);
    const to = a + b - from;
    for (let arc = this.firstArc[from]; arc < this.firstArc[from + 1]; arc++) {
      if (this.arcTarget[arc] === to) return this.arcEdge[arc];
    }
    return NONE;
  }

  #join(vertexAt: Int32Array, start: Cell): Int32Array {
    const { end, finish, colour } = this;
    const columns = this.#columns;
    const ends = new Int32Array(6 * this.size);
    let length = 0;
    const join = (a: number, b: number): void => {
      if (b === NONE) return;
      ends[length++] = a;
      ends[length++] = b;
    };
    // Colours alternate along a path, so the number of tiles fixes the colour of its end.
    const endColour = (finish - 1) & 1;
    colour[finish] = 1 - endColour;
    join(finish, this.start);
    for (let vertex = 0; vertex < finish; vertex++) {
      const index = this.#cellIndex[vertex];
      const column = index % columns;
      colour[vertex] = ((index - column) / columns + column + start[0] + start[1]) & 1;
      if (column + 1 < columns) join(vertex, vertexAt[index + 1]);
      if (index + columns < vertexAt.length) join(vertex, vertexAt[index + columns]);
      const mayEnd = end === NONE ? vertex !== this.start : vertex === end;
      if (mayEnd && colour[vertex] === endColour) join(vertex, finish);
    }
    return ends.subarray(0, length);
  }

  #indexArcs(): void {
    const { ends, firstArc } = this;
    for (let end = 0; end < ends.length; end++) firstArc[ends[end]]++;
    for (let vertex = 0; vertex < this.size; vertex++) firstArc[vertex + 1] += firstArc[vertex];
    for (let end = ends.length - 1; end >= 0; end--) {
      const arc = --firstArc[ends[end]];
      this.arcEdge[arc] = end >> 1;
      this.arcTarget[arc] = ends[end ^ 1];
    }
  }
}
