import { BANNED, OPEN, USED } from './edges.js';
import { type Graph, NONE } from './graph.js';

/**
 * Step 3. A 2-factor: two edges at every vertex, so a set of cycles that covers the graph. A tour is
 * a factor with one cycle. It survives backtracking, and is mended rather than built again.
 */
export class Factor {
  /** 1 for each edge in the factor. */
  readonly has: Uint8Array;
  /** The factor's edges at vertex `v` are `slots[2 * v]` and `slots[2 * v + 1]`, filled in order. */
  readonly slots: Int32Array;
  /** After `mend` fails: vertices that, between them, cannot all have two edges. */
  starved: Int32Array;
  readonly #graph: Graph;
  readonly #state: Uint8Array;
  readonly #queue: Int32Array;
  readonly #reachedBy: Int32Array;

  constructor(graph: Graph, state: Uint8Array) {
    this.#graph = graph;
    this.#state = state;
    this.has = new Uint8Array(graph.edgeCount);
    this.slots = new Int32Array(2 * graph.size).fill(NONE);
    this.#queue = new Int32Array(graph.size);
    this.#reachedBy = new Int32Array(graph.size).fill(NONE);
    this.starved = this.#queue;
  }

  /** Makes the factor hold every used edge and no banned one. False if no factor does. */
  mend(): boolean {
    const { edgeCount, size, ends } = this.#graph;
    const { has, slots } = this;
    const state = this.#state;
    for (let edge = 0; edge < edgeCount; edge++) {
      if (state[edge] === BANNED && has[edge] === 1) this.remove(edge);
    }
    for (let edge = 0; edge < edgeCount; edge++) {
      if (state[edge] !== USED || has[edge] === 1) continue;
      this.#makeRoom(ends[2 * edge]);
      this.#makeRoom(ends[2 * edge + 1]);
      this.add(edge);
    }
    for (let vertex = 0; vertex < size; vertex++) {
      if (slots[2 * vertex + 1] === NONE) this.#takeFreeNeighbours(vertex);
    }
    for (let vertex = 0; vertex < size; vertex++) {
      while (slots[2 * vertex + 1] === NONE) if (!this.#augment(vertex)) return false;
    }
    return true;
  }

  add(edge: number): void {
    this.has[edge] = 1;
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const slot = 2 * this.#graph.ends[end];
      this.slots[this.slots[slot] === NONE ? slot : slot + 1] = edge;
    }
  }

  remove(edge: number): void {
    this.has[edge] = 0;
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const slot = 2 * this.#graph.ends[end];
      if (this.slots[slot] === edge) this.slots[slot] = this.slots[slot + 1];
      this.slots[slot + 1] = NONE;
    }
  }

  /** The factor's other edge at `vertex`. */
  onward(vertex: number, edge: number): number {
    return this.slots[2 * vertex] + this.slots[2 * vertex + 1] - edge;
  }

  #isFull(vertex: number): boolean {
    return this.slots[2 * vertex + 1] !== NONE;
  }

  #makeRoom(vertex: number): void {
    if (!this.#isFull(vertex)) return;
    const first = this.slots[2 * vertex];
    this.remove(this.#state[first] === USED ? this.onward(vertex, first) : first);
  }

  #takeFreeNeighbours(vertex: number): void {
    const { firstArc, arcEdge, arcTarget } = this.#graph;
    for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1] && !this.#isFull(vertex); arc++) {
      const edge = arcEdge[arc];
      if (this.#state[edge] === OPEN && this.has[edge] === 0 && !this.#isFull(arcTarget[arc])) this.add(edge);
    }
  }

  /** Gives `source` one more edge along the shortest path that alternates out of and in the factor. */
  #augment(source: number): boolean {
    const { firstArc, arcEdge, arcTarget, colour } = this.#graph;
    const queue = this.#queue;
    const reachedBy = this.#reachedBy;
    let length = 0;
    let sink = NONE;
    queue[length++] = source;
    for (let next = 0; next < length && sink === NONE; next++) {
      const vertex = queue[next];
      const inFactor = colour[vertex] ^ colour[source];
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1] && sink === NONE; arc++) {
        const edge = arcEdge[arc];
        const target = arcTarget[arc];
        if (this.#state[edge] !== OPEN || this.has[edge] !== inFactor) continue;
        if (reachedBy[target] !== NONE || target === source) continue;
        reachedBy[target] = edge;
        queue[length++] = target;
        if (inFactor === 0 && !this.#isFull(target)) sink = target;
      }
    }
    if (sink === NONE) this.starved = queue.subarray(0, length);
    else this.#swapAlong(source, sink);
    for (let next = 0; next < length; next++) reachedBy[queue[next]] = NONE;
    return sink !== NONE;
  }

  #swapAlong(source: number, sink: number): void {
    for (let vertex = sink; ; ) {
      const gained = this.#reachedBy[vertex];
      const previous = this.#graph.across(gained, vertex);
      if (previous !== source) this.remove(this.#reachedBy[previous]);
      this.add(gained);
      if (previous === source) return;
      vertex = this.#graph.across(this.#reachedBy[previous], previous);
    }
  }
}
