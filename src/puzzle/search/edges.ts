import { type Graph, NONE } from './graph.js';

export const OPEN = 0;
export const USED = 1;
export const BANNED = 2;

/**
 * Step 2. What is settled about each edge, what follows from that, and the way back.
 * Used edges form chains; a method that returns false has met a contradiction at `conflict`.
 */
export class Edges {
  readonly state: Uint8Array;
  /** The settled edges, oldest first. */
  readonly trail: Int32Array;
  settled = 0;
  conflict = NONE;
  readonly #graph: Graph;
  readonly #usedDegree: Uint8Array;
  /** Edges at each vertex that are not banned. */
  readonly #liveDegree: Int32Array;
  /** For a vertex at one end of a chain, the other end. */
  readonly #farEnd: Int32Array;
  /** For the nth used edge, the outer ends of the two chains that it joined. */
  readonly #joinedEnds: Int32Array;
  #usedCount = 0;
  readonly #pending: number[] = [];

  constructor(graph: Graph) {
    this.#graph = graph;
    this.state = new Uint8Array(graph.edgeCount);
    this.trail = new Int32Array(graph.edgeCount);
    this.#usedDegree = new Uint8Array(graph.size);
    this.#liveDegree = new Int32Array(graph.size);
    this.#farEnd = new Int32Array(graph.size);
    this.#joinedEnds = new Int32Array(2 * graph.size);
    for (let vertex = 0; vertex < graph.size; vertex++) {
      this.#liveDegree[vertex] = graph.firstArc[vertex + 1] - graph.firstArc[vertex];
      this.#farEnd[vertex] = vertex;
      if (this.#liveDegree[vertex] <= 2) this.#pending.push(vertex);
    }
  }

  use(edge: number): boolean {
    const graph = this.#graph;
    const a = graph.ends[2 * edge];
    const b = graph.ends[2 * edge + 1];
    if (this.#usedDegree[a] === 2) return this.#fail(a);
    if (this.#usedDegree[b] === 2) return this.#fail(b);
    const farA = this.#farEnd[a];
    const farB = this.#farEnd[b];
    this.#joinedEnds[2 * this.#usedCount] = farA;
    this.#joinedEnds[2 * this.#usedCount + 1] = farB;
    this.#usedCount++;
    this.#farEnd[farA] = farB;
    this.#farEnd[farB] = farA;
    this.state[edge] = USED;
    this.trail[this.settled++] = edge;
    if (++this.#usedDegree[a] === 2) this.#pending.push(a);
    if (++this.#usedDegree[b] === 2) this.#pending.push(b);
    if (this.#usedCount < graph.size - 1) {
      const earlyCycle = graph.edgeBetween(farA, farB);
      if (earlyCycle !== NONE && this.state[earlyCycle] === OPEN) this.ban(earlyCycle);
    }
    return true;
  }

  ban(edge: number): void {
    this.state[edge] = BANNED;
    this.trail[this.settled++] = edge;
    for (let end = 2 * edge; end < 2 * edge + 2; end++) {
      const vertex = this.#graph.ends[end];
      if (--this.#liveDegree[vertex] <= 2) this.#pending.push(vertex);
    }
  }

  /** A vertex with two used edges loses its others; one with only two left uses both. */
  propagate(): boolean {
    const { firstArc, arcEdge } = this.#graph;
    while (this.#pending.length > 0) {
      const vertex = this.#pending.pop() as number;
      if (this.#liveDegree[vertex] < 2) return this.#fail(vertex);
      if (this.#liveDegree[vertex] === this.#usedDegree[vertex]) continue;
      const full = this.#usedDegree[vertex] === 2;
      for (let arc = firstArc[vertex]; arc < firstArc[vertex + 1]; arc++) {
        const edge = arcEdge[arc];
        if (this.state[edge] !== OPEN) continue;
        if (full) this.ban(edge);
        else if (!this.use(edge)) return false;
      }
    }
    return true;
  }

  /** Reopens all but the first `settled` edges of the trail. */
  undoTo(settled: number): void {
    this.#pending.length = 0;
    while (this.settled > settled) {
      const edge = this.trail[--this.settled];
      const a = this.#graph.ends[2 * edge];
      const b = this.#graph.ends[2 * edge + 1];
      if (this.state[edge] === USED) {
        this.#usedCount--;
        this.#usedDegree[a]--;
        this.#usedDegree[b]--;
        this.#farEnd[this.#joinedEnds[2 * this.#usedCount]] = a;
        this.#farEnd[this.#joinedEnds[2 * this.#usedCount + 1]] = b;
      } else {
        this.#liveDegree[a]++;
        this.#liveDegree[b]++;
      }
      this.state[edge] = OPEN;
    }
  }

  #fail(vertex: number): false {
    this.conflict = vertex;
    return false;
  }
}
