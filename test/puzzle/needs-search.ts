/** Unsolvable, but it has a 2-factor and no pocket, so only guessing refutes it. */
export const NEEDS_SEARCH = [
  '#S##.####.##',
  '#.##########',
  '#####..#####',
  '###########.',
  '#######.####',
  '#.##.#######',
  '##.##.####.#',
  '#########.##',
  '###.#######.',
];
