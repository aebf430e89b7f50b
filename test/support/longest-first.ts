import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** One that mostly waits for the game, then some that compute, and so on: that keeps the cores busy. */
const LONG = [
  'web/night',
  'runs/soak',
  'runs/stream',
  'web/window',
  'vision/read-board',
  'runs/adverts',
  'runs/real-adb',
  'runs/recovery',
  'runs/wins',
  'released/promises',
  'runs/reading',
  'runs/phones',
  'cli/play',
  'runs/games',
  'profiles/real-screens',
  'web-game/checkouts/checkouts',
];

function placeOf({ moduleId }: TestSpecification) {
  const place = LONG.findIndex((name) => moduleId.endsWith(`/test/${name}.test.ts`));
  return place < 0 ? LONG.length : place;
}

/** In a fresh clone vitest goes by a file's size, and would leave one worker alone with the soak at the end. */
export class LongestFirst extends BaseSequencer {
  async sort(files: TestSpecification[]) {
    return (await super.sort(files)).sort((a, b) => placeOf(a) - placeOf(b));
  }
}
