import { Random } from '../../src/sim/random.js';

export class Dice extends Random {
  between(least: number, most: number): number {
    return Number((least + this.next() * (most - least)).toFixed(2));
  }

  chance(share: number): boolean {
    return this.next() < share;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return items
      .map((item) => ({ item, key: this.next() }))
      .sort((a, b) => a.key - b.key)
      .map(({ item }) => item);
  }
}
