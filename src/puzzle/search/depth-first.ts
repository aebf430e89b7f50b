/** Working arrays for a depth-first walk with low links, so that no walk needs the call stack. */
export class DepthFirst {
  /** When each vertex was reached, from 1; 0 if it has not been. */
  readonly order: Int32Array;
  /** The earliest vertex that each one's subtree has an arc to. */
  readonly low: Int32Array;
  readonly nextArc: Int32Array;
  /** The vertices from the root to the current one. */
  readonly branch: Int32Array;

  constructor(size: number) {
    this.order = new Int32Array(size);
    this.low = new Int32Array(size);
    this.nextArc = new Int32Array(size);
    this.branch = new Int32Array(size);
  }
}
