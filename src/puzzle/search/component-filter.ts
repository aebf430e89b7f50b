import { DepthFirst } from './depth-first.js';
import { type Edges, OPEN } from './edges.js';
import type { Factor } from './factor.js';
import { type Graph, NONE } from './graph.js';

/**
 * Step 4. Two factors differ by cycles that alternate in and out of either. Point each open edge one
 * way between the colours if it is in the factor and the other way if not, and those cycles are the
 * directed ones. An edge between strongly connected components is on none, so it can never change.
 */
export class ComponentFilter {
  readonly #graph: Graph;
  readonly #edges: Edges;
  readonly #factor: Factor;
  readonly #walk: DepthFirst;
  readonly #component: Int32Array;
  readonly #unassigned: Int32Array;

  constructor(graph: Graph, edges: Edges, factor: Factor) {
    this.#graph = graph;
    this.#edges = edges;
    this.#factor = factor;
    this.#walk = new DepthFirst(graph.size);
    this.#component = new Int32Array(graph.size);
    this.#unassigned = new Int32Array(graph.size);
  }

  /** Settles every edge on which all factors agree. False on a contradiction. */
  apply(): boolean {
    const { size, edgeCount, ends } = this.#graph;
    const edges = this.#edges;
    const component = this.#component;
    component.fill(NONE);
    this.#walk.order.fill(0);
    for (let vertex = 0; vertex < size; vertex++) {
      if (component[vertex] === NONE) this.#labelFrom(vertex);
    }
    for (let edge = 0; edge < edgeCount; edge++) {
      if (edges.state[edge] !== OPEN || component[ends[2 * edge]] === component[ends[2 * edge + 1]]) continue;
      if (this.#factor.has[edge] === 0) edges.ban(edge);
      else if (!edges.use(edge)) return false;
    }
    return true;
  }

  /** Tarjan's algorithm. */
  #labelFrom(root: number): void {
    const { firstArc, arcEdge, arcTarget, colour } = this.#graph;
    const { order, low, nextArc, branch } = this.#walk;
    const { state } = this.#edges;
    const { has } = this.#factor;
    const component = this.#component;
    const unassigned = this.#unassigned;
    let waiting = 0;
    let reached = 0;
    branch[0] = root;
    for (let depth = 0; depth >= 0; ) {
      const vertex = branch[depth];
      if (order[vertex] === 0) {
        order[vertex] = low[vertex] = ++reached;
        nextArc[vertex] = firstArc[vertex];
        unassigned[waiting++] = vertex;
      }
      const lastArc = firstArc[vertex + 1];
      let arc = nextArc[vertex];
      for (; arc < lastArc; arc++) {
        if (state[arcEdge[arc]] !== OPEN || has[arcEdge[arc]] !== colour[vertex]) continue;
        const target = arcTarget[arc];
        if (order[target] === 0) break;
        if (component[target] === NONE && low[target] < low[vertex]) low[vertex] = low[target];
      }
      if (arc < lastArc) {
        // The arc is looked at again on the way back, which passes the child's low link up.
        nextArc[vertex] = arc;
        branch[++depth] = arcTarget[arc];
        continue;
      }
      if (low[vertex] === order[vertex]) {
        while (component[vertex] === NONE) component[unassigned[--waiting]] = vertex;
      }
      depth--;
    }
  }
}
