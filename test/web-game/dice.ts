import { Random } from '../../src/sim/random.js';

export class Dice extends Random {
  chance(share: number): boolean {
    return this.next() < share;
  }

  between(min: number, max: number): number {
    return min + this.next() * (max - min);
  }
}
