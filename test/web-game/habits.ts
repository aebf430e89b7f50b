import { Dice } from './dice.js';

export interface Habits {
  readonly liftClears: boolean;
  /** `undoes-last`: only dragging back onto the tile before the head does anything. */
  readonly earlierTile: 'cuts' | 'undoes-last' | 'nothing';
  /** With `head-or-start`, a finger-down on the start begins the line afresh. */
  readonly dragFrom: 'anywhere' | 'head' | 'head-or-start';
  readonly restart: 'free' | 'limited' | 'paid' | 'none';
  /** For the whole game, where they are limited. */
  readonly restartsAllowed: number;
  readonly winOn: 'fill' | 'lift';
  readonly win: 'dialog' | 'text-button' | 'text-auto' | 'next-board';
  /** How long the filled board stands before the dialog or the next board. */
  readonly winDelayMs: number;
  /** How long `text-auto` shows its text. */
  readonly textMs: number;
  readonly replayIsBiggest: boolean;
  /** A "next" button that is always there, and skips an unsolved level. */
  readonly skipButton: boolean;
  /** A slow game looks at the finger only this often. 0 follows every move. */
  readonly sampleMs: number;
}

function clearsForFree({ liftClears, earlierTile, dragFrom, restart }: Habits): boolean {
  return liftClears || earlierTile !== 'nothing' || dragFrom === 'head-or-start' || restart === 'free';
}

export function drawHabits(seed: number, overrides: Partial<Habits> = {}): Habits {
  const dice = new Dice(seed, 2);
  const drawn: Habits = {
    liftClears: dice.chance(0.3),
    earlierTile: dice.pick(['cuts', 'cuts', 'undoes-last', 'nothing', 'nothing']),
    dragFrom: dice.pick(['anywhere', 'head', 'head-or-start']),
    restart: dice.pick(['free', 'free', 'free', 'limited', 'paid', 'none']),
    restartsAllowed: dice.integer(3, 5),
    winOn: dice.pick(['fill', 'fill', 'lift']),
    win: dice.pick(['dialog', 'dialog', 'text-button', 'text-auto', 'next-board']),
    winDelayMs: dice.pick([0, 200, 400, 700]),
    textMs: dice.integer(8, 20) * 100,
    replayIsBiggest: dice.chance(0.25),
    skipButton: dice.chance(0.25),
    sampleMs: dice.pick([0, 0, 0, 0, 0, 0, 33, 50]),
  };
  const mends: Partial<Habits>[] = [
    {},
    { restart: 'free' },
    { dragFrom: 'head-or-start' },
    { earlierTile: 'cuts' },
    { liftClears: true },
  ];
  const habits = mends.map((mend) => ({ ...drawn, ...mend, ...overrides })).find(clearsForFree);
  if (!habits) throw new Error('These habits leave no free way to clear a wrong line');
  return habits;
}
