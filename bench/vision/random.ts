/** A seeded generator (xorshift), so that a screen can be painted again from its number. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) | 1;
    for (let round = 0; round < 8; round++) this.between(0, 1);
  }

  between(lowest: number, highest: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return lowest + ((highest - lowest) * (this.#state >>> 0)) / 2 ** 32;
  }

  /** Both ends included. */
  whole(lowest: number, highest: number): number {
    return Math.floor(this.between(lowest, highest + 1));
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }
}
