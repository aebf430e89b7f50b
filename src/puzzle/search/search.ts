import type { Cell } from '../board.js';
import { Branching } from './branching.js';
import { ComponentFilter } from './component-filter.js';
import { Cycles } from './cycles.js';
import { Edges } from './edges.js';
import { Factor } from './factor.js';
import { CLOSING_EDGE, type Graph, NONE } from './graph.js';
import { Legs } from './legs.js';
import { Pockets } from './pockets.js';
import { Routing } from './routing.js';

/** In failed guesses. A restart keeps the weights and the factor, so it costs little. */
const FIRST_RESTART = 10;
const RESTART_GROWTH = { plain: 1.2, numbered: 1.05 };

/** A contradiction names the vertices to blame. */
type Verdict = 'tour' | 'undecided' | 'timeout' | { readonly culprits: ArrayLike<number> };

interface Guess {
  readonly edge: number;
  readonly settledBefore: number;
}

/**
 * Runs the steps in turn, and backtracks over guesses. Gives a path, or how many guesses it took to rule
 * one out. The board must have passed the colour count.
 */
export function search(graph: Graph, deadline: number): Cell[] | number | 'timeout' {
  const edges = new Edges(graph);
  const factor = new Factor(graph, edges.state);
  const cycles = new Cycles(graph, edges.state, factor);
  const components = new ComponentFilter(graph, edges, factor);
  const pockets = new Pockets(graph, edges);
  const branching = new Branching(graph);
  // Numbers can be passed out of order only if two stand between the start and the end.
  const legs = graph.numbered.length > 3 ? new Legs(graph, edges) : undefined;
  const routing = legs && new Routing(graph, edges, factor, legs, branching);

  /** Applies every step until none settles another edge. */
  function deduce(): Verdict {
    for (;;) {
      if (!edges.propagate()) return { culprits: [edges.conflict] };
      if (!factor.mend()) return { culprits: factor.starved };
      cycles.merge();
      if (cycles.count === 1 && !routing?.brokenLegs().length) return 'tour';
      if (performance.now() > deadline) return 'timeout';
      const settled = edges.settled;
      if (!components.apply()) return { culprits: [edges.conflict] };
      if (edges.settled > settled) continue;
      if (!pockets.apply()) return { culprits: pockets.culprits() };
      if (legs && !legs.apply()) return { culprits: legs.culprits };
      if (edges.settled === settled) return 'undecided';
    }
  }

  const guesses: Guess[] = [];
  let guessCount = 0;
  let patience = FIRST_RESTART;
  let failures = 0;
  edges.use(CLOSING_EDGE);
  for (;;) {
    const verdict = deduce();
    if (verdict === 'tour') return pathOf(graph, factor);
    if (verdict === 'timeout') return verdict;
    if (verdict !== 'undecided') {
      const wrong = guesses.pop();
      if (!wrong) return guessCount;
      branching.blame(verdict.culprits);
      branching.blame(graph.ends.subarray(2 * wrong.edge, 2 * wrong.edge + 2));
      branching.age();
      edges.undoTo(wrong.settledBefore);
      edges.ban(wrong.edge);
      failures++;
    } else if (failures >= patience && guesses.length > 0) {
      // Patience grows without bound, so some run is long enough to finish: the search stays exact.
      edges.undoTo(guesses[0].settledBefore);
      guesses.length = 0;
      failures = 0;
      patience *= routing ? RESTART_GROWTH.numbered : RESTART_GROWTH.plain;
      routing?.restart();
    } else {
      const routed = routing?.choose() ?? NONE;
      const edge = routed === NONE ? branching.choose(cycles) : routed;
      guesses.push({ edge, settledBefore: edges.settled });
      guessCount++;
      edges.use(edge);
    }
  }
}

function pathOf(graph: Graph, tour: Factor): Cell[] {
  const path: Cell[] = [];
  let edge = CLOSING_EDGE;
  for (let vertex = graph.start; vertex !== graph.finish; vertex = graph.across(edge, vertex)) {
    if (vertex < graph.tileCount) path.push(graph.cellOf(vertex));
    edge = tour.onward(vertex, edge);
  }
  return path;
}
