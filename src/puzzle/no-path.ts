import type { Board, Cell } from './board.js';
import { Edges } from './search/edges.js';
import { type Graph, NONE } from './search/graph.js';
import { Pockets } from './search/pockets.js';

/** Why a board has no path. Each is a proof by itself, bar the last two, which report one. */
export type NoPathReason =
  /** No line from the start reaches these tiles. */
  | { readonly code: 'cut-off'; readonly cells: readonly Cell[] }
  /** Each has one neighbour, so each would have to be the end. */
  | { readonly code: 'dead-ends'; readonly cells: readonly Cell[] }
  /** On a chessboard, the start's colour must have as many tiles as the other, or one more. */
  | { readonly code: 'parity'; readonly startColour: number; readonly otherColour: number }
  /** The only dead end must be the end, but the number of tiles puts the end on the other colour. */
  | { readonly code: 'end-colour'; readonly cell: Cell }
  /** Each region, named by its first tile, has one way in, so each would have to hold the end. */
  | { readonly code: 'pockets'; readonly entries: readonly Cell[] }
  /** Each has one neighbour, so it would have to be the end, but the end is fixed elsewhere. */
  | { readonly code: 'stray-dead-ends'; readonly cells: readonly Cell[] }
  /** This region has one way in, so it would have to hold the end, but the end is fixed outside it. */
  | { readonly code: 'stray-pocket'; readonly entry: Cell }
  /** The number of tiles puts the last one on the other colour from the fixed end. */
  | { readonly code: 'fixed-end-colour'; readonly cell: Cell }
  /** The start, or the line given to `solveFrom`, is on the fixed end while tiles are left. */
  | { readonly code: 'end-too-soon' }
  /** The line given to `solveFrom` breaks the rules already. */
  | { readonly code: 'illegal-line' }
  /** The moves that are forced contradict each other. */
  | { readonly code: 'forced-moves' }
  /** Every choice was followed to a contradiction. */
  | { readonly code: 'exhausted'; readonly guesses: number };

export function parityReason({ rows, columns, tiles, start, end }: Board): NoPathReason | undefined {
  const counts = [0, 0];
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      if (tiles[row * columns + column]) counts[(row + column + start[0] + start[1]) & 1]++;
    }
  }
  const [startColour, otherColour] = counts;
  const balanced = startColour === otherColour || startColour === otherColour + 1;
  if (!balanced) return { code: 'parity', startColour, otherColour };
  if (!end) return undefined;
  const sharesStartColour = ((end[0] + end[1] + start[0] + start[1]) & 1) === 0;
  const oddCount = startColour > otherColour;
  return sharesStartColour === oddCount ? undefined : { code: 'fixed-end-colour', cell: end };
}

/** A reason that a player can see in the board's shape, where there is one. */
export function shapeReason(graph: Graph): NoPathReason | undefined {
  const pockets = new Pockets(graph, new Edges(graph));
  pockets.survey();
  const cellOf = (vertex: number): Cell => graph.cellOf(vertex);
  if (pockets.unreached.length > 0) return { code: 'cut-off', cells: pockets.unreached.map(cellOf) };
  const deadEnds = findDeadEnds(graph);
  if (graph.end !== NONE) {
    const strays = deadEnds.filter((vertex) => vertex !== graph.end);
    if (strays.length > 0) return { code: 'stray-dead-ends', cells: strays.map(cellOf) };
    const stray = pockets.innermost.find((pocket) => !pockets.holds(pocket, graph.end));
    return stray && { code: 'stray-pocket', entry: cellOf(stray.entry) };
  }
  if (deadEnds.length > 1) return { code: 'dead-ends', cells: deadEnds.map(cellOf) };
  if (pockets.innermost.length > 1) {
    return { code: 'pockets', entries: pockets.innermost.map(({ entry }) => cellOf(entry)) };
  }
  if (deadEnds.length === 1 && graph.colour[deadEnds[0]] === graph.colour[graph.finish]) {
    return { code: 'end-colour', cell: cellOf(deadEnds[0]) };
  }
  return undefined;
}

function findDeadEnds({ firstArc, arcTarget, start, finish }: Graph): number[] {
  const deadEnds: number[] = [];
  for (let vertex = 0; vertex < finish; vertex++) {
    let neighbours = 0;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      if (arcTarget[arc] !== finish) neighbours++;
    }
    if (neighbours === 1 && vertex !== start) deadEnds.push(vertex);
  }
  return deadEnds;
}
