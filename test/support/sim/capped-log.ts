const CAPACITY = 1000;

/** Keeps the newest entries and counts them all, so that memory stays flat on a long run. */
export class CappedLog<Entry> {
  readonly #entries: Entry[] = [];
  #total = 0;

  get entries(): Entry[] {
    return [...this.#entries];
  }

  get total(): number {
    return this.#total;
  }

  add(entry: Entry): void {
    this.#total++;
    if (this.#entries.push(entry) > CAPACITY) this.#entries.shift();
  }
}
