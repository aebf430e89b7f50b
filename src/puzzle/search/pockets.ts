import { DepthFirst } from './depth-first.js';
import { BANNED, type Edges, OPEN, USED } from './edges.js';
import { CLOSING_EDGE, type Graph, NONE } from './graph.js';

/** Tiles that can be reached only through `door`, a cut vertex. A line that enters must end there. */
interface Pocket {
  readonly door: number;
  /** A tile of the pocket next to the door. */
  readonly entry: number;
  /** The pocket holds the tiles that the walk reached from `entry` up to this one in order. */
  readonly lastOrder: number;
}

/** Step 5. Finds what the live edges leave out of reach, or in pockets. */
export class Pockets {
  /** From the last `survey`: the pockets with no smaller one inside. A path allows just one. */
  innermost: Pocket[] = [];
  /** From the last `survey`: the tiles that the start cannot reach. */
  unreached: number[] = [];
  readonly #graph: Graph;
  readonly #edges: Edges;
  readonly #walk: DepthFirst;

  constructor(graph: Graph, edges: Edges) {
    this.#graph = graph;
    this.#edges = edges;
    this.#walk = new DepthFirst(graph.size);
  }

  /** Bans every end outside the innermost pocket. False if no path can cover the live edges. */
  apply(): boolean {
    this.survey();
    if (this.unreached.length > 0 || this.innermost.length > 1) return false;
    const { firstArc, arcEdge, arcTarget, finish } = this.#graph;
    const [pocket] = this.innermost;
    for (let arc = firstArc[finish]; arc < firstArc[finish + 1]; arc++) {
      const edge = arcEdge[arc];
      if (edge === CLOSING_EDGE || this.holds(pocket, arcTarget[arc])) continue;
      if (this.#edges.state[edge] === USED) return false;
      if (this.#edges.state[edge] === OPEN) this.#edges.ban(edge);
    }
    return true;
  }

  /** Whether a pocket of the last `survey` has `vertex` in it. */
  holds({ entry, lastOrder }: Pocket, vertex: number): boolean {
    const { order } = this.#walk;
    return order[vertex] >= order[entry] && order[vertex] <= lastOrder;
  }

  /** The vertices to blame after `apply` fails. */
  culprits(): number[] {
    return this.unreached.length > 0 ? this.unreached : this.innermost.map(({ door }) => door);
  }

  /** Walks the real tiles from the start, which counts as the door to everything else. */
  survey(): void {
    const { firstArc, arcEdge, arcTarget, start, finish } = this.#graph;
    const { order, low, nextArc, branch } = this.#walk;
    const { state } = this.#edges;
    let reached = 0;
    let latestEntryOrder = 0;
    this.innermost = [];
    order.fill(0);
    branch[0] = start;
    for (let depth = 0; depth >= 0; ) {
      const vertex = branch[depth];
      if (order[vertex] === 0) {
        order[vertex] = low[vertex] = ++reached;
        nextArc[vertex] = firstArc[vertex];
      }
      const lastArc = firstArc[vertex + 1];
      let child = NONE;
      let arc = nextArc[vertex];
      for (; arc < lastArc && child === NONE; arc++) {
        const target = arcTarget[arc];
        if (state[arcEdge[arc]] === BANNED || target === finish) continue;
        if (order[target] === 0) child = target;
        else if (order[target] < low[vertex]) low[vertex] = order[target];
      }
      nextArc[vertex] = arc;
      if (child !== NONE) branch[++depth] = child;
      else if (--depth >= 0) {
        const parent = branch[depth];
        if (low[vertex] < low[parent]) low[parent] = low[vertex];
        if (low[vertex] >= order[parent] && latestEntryOrder < order[vertex]) {
          this.innermost.push({ door: parent, entry: vertex, lastOrder: reached });
          latestEntryOrder = order[vertex];
        }
      }
    }
    this.unreached = [];
    if (reached === finish) return;
    for (let vertex = 0; vertex < finish; vertex++) if (order[vertex] === 0) this.unreached.push(vertex);
  }
}
