import type { Board, Cell } from './board.js';
import { colourOf, countColours, firstColour } from './chessboard.js';
import { Edges } from './search/edges.js';
import { Graph, NONE } from './search/graph.js';
import { Legs } from './search/legs.js';
import { Pockets } from './search/pockets.js';

/** Why a board has no path. Each is a proof by itself, bar the last three, which report one. */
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
  /** With a free start: these tiles are not joined to the others. */
  | { readonly code: 'in-pieces'; readonly cells: readonly Cell[] }
  /** With a free start: each is a dead end or the fixed end, and a line has two ends. */
  | { readonly code: 'three-ends'; readonly cells: readonly Cell[] }
  /** With a free start: the colours of a chessboard may differ by one tile at most. */
  | { readonly code: 'uneven-colours'; readonly more: number; readonly fewer: number }
  /** Every way from one numbered tile to the next crosses a third. */
  | { readonly code: 'numbers-apart'; readonly from: Cell; readonly to: Cell }
  /** The start, or the line given to `solveFrom`, is on the fixed end while tiles are left. */
  | { readonly code: 'end-too-soon' }
  /** The line given to `solveFrom` breaks the rules already. */
  | { readonly code: 'illegal-line' }
  /** There are paths from the first number to the last, but none passes the others in order. */
  | { readonly code: 'number-order' }
  /** The moves that are forced contradict each other. */
  | { readonly code: 'forced-moves' }
  /** Every choice was followed to a contradiction. */
  | { readonly code: 'exhausted'; readonly guesses: number };

export function parityReason(board: Board): NoPathReason | undefined {
  const { end, anyStart } = board;
  const [counts, first] = [countColours(board), firstColour(board)];
  const [startColour, otherColour] = [counts[first], counts[1 - first]];
  if (startColour !== otherColour && startColour !== otherColour + 1) {
    return anyStart
      ? { code: 'uneven-colours', more: startColour, fewer: otherColour }
      : { code: 'parity', startColour, otherColour };
  }
  if (!end) return undefined;
  const oddCount = startColour > otherColour;
  return (colourOf(end) === first) === oddCount ? undefined : { code: 'fixed-end-colour', cell: end };
}

/** A reason that a player can see in the board's shape, where there is one. */
export function shapeReason(board: Board): NoPathReason | undefined {
  const graph = new Graph({ ...board, anyStart: false });
  const pockets = new Pockets(graph, new Edges(graph));
  pockets.survey();
  const cells = pockets.unreached.map((vertex) => graph.cellOf(vertex));
  if (cells.length > 0) return { code: board.anyStart ? 'in-pieces' : 'cut-off', cells };
  return board.anyStart ? freeStartReason(graph) : (fixedStartReason(graph, pockets) ?? legReason(graph));
}

function freeStartReason(graph: Graph): NoPathReason | undefined {
  const ends = findDeadEnds(graph);
  if (graph.end !== NONE && !ends.includes(graph.end)) ends.push(graph.end);
  return ends.length > 2 ? { code: 'three-ends', cells: ends.map((end) => graph.cellOf(end)) } : undefined;
}

function legReason(graph: Graph): NoPathReason | undefined {
  if (graph.numbered.length < 2) return undefined;
  const legs = new Legs(graph, new Edges(graph));
  if (legs.apply()) return undefined;
  const [from, to] = legs.culprits.map((vertex) => graph.cellOf(vertex));
  return { code: 'numbers-apart', from, to };
}

function fixedStartReason(graph: Graph, pockets: Pockets): NoPathReason | undefined {
  const cellOf = (vertex: number): Cell => graph.cellOf(vertex);
  const deadEnds = findDeadEnds(graph).filter((vertex) => vertex !== graph.start);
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

function findDeadEnds({ firstArc, arcTarget, finish }: Graph): number[] {
  const deadEnds: number[] = [];
  for (let vertex = 0; vertex < finish; vertex++) {
    let neighbours = 0;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
      if (arcTarget[arc] !== finish) neighbours++;
    }
    if (neighbours === 1) deadEnds.push(vertex);
  }
  return deadEnds;
}
