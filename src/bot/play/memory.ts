import type { GameMemory, PlayConfig } from '../../play/decide/config.js';
import type { KnownBoards } from '../../play/observe/known-boards.js';
import { type Game, isStranger } from '../../profiles/game.js';
import type { Habits, Learnt, Pace, RememberedScreen } from '../../profiles/learnt.js';
import { keepScreens, keyOfRemembered } from '../../screens/remembered.js';
import { examplesOf, updateBoards } from '../../store/boards-file.js';
import { readLearnt, updateLearnt } from '../../store/learnt-file.js';
import type { Store } from '../../store/store.js';
import type { Example } from '../../vision/examples/example.js';
import { findGame, keepGame, likeliestGame } from '../games.js';

/** Enough to follow a game that changes colour, and few enough to be quick. */
const KEPT_WINS = 4;

export function knownBoards({ folders }: Store, games: readonly Game[]): KnownBoards {
  return Object.fromEntries(
    games.map(({ profile: { name } }) => [
      name,
      { examples: examplesOf(folders, name), look: readLearnt(folders, name).cells },
    ]),
  );
}

/** What earlier runs learnt of the games, and the way to add to it. */
export class Memory {
  /** The game that what is learnt belongs to. */
  game?: string;
  readonly #store: Store;
  readonly #games: () => readonly Game[];
  readonly #phoneKey: string;
  readonly #learnt: ReadonlyMap<Game, Learnt>;

  constructor(store: Store, games: () => readonly Game[], phoneKey: string) {
    this.#store = store;
    this.#games = games;
    this.#phoneKey = phoneKey;
    this.#learnt = new Map(games().map((game) => [game, readLearnt(store.folders, game.profile.name)]));
    this.game = likeliestGame(games().filter((game) => !isStranger(game)))?.profile.name;
  }

  /** Of every game, since a remembered screen is too particular to match another game's by chance. */
  get screens(): RememberedScreen[] {
    return [...this.#learnt.values()].flatMap(({ screens }) => screens);
  }

  get config(): Pick<PlayConfig, 'learnt' | 'likelyGame' | 'trusted'> {
    const memories = [...this.#learnt].map(([game, { habits, paces }]): [string, GameMemory] => [
      game.profile.name,
      { habits, tuned: paces[this.#phoneKey], stranger: isStranger(game) },
    ]);
    // A taught button may lead out of the game, so it is not trusted in advance.
    const shipped = this.#games().flatMap(({ profile, taught }) =>
      profile.screens.map(({ name }) => name).filter((name) => !taught?.includes(name)),
    );
    const proved = this.screens.filter(({ ledAway }) => !ledAway).map(keyOfRemembered);
    return { learnt: Object.fromEntries(memories), likelyGame: this.game, trusted: [...shipped, ...proved] };
  }

  keepHabits(habits: Habits): void {
    this.#keep((learnt) => ({ habits: { ...learnt.habits, ...habits } }));
  }

  keepPace({ touch, paceMs }: Pace): void {
    this.#keep(({ paces }) => ({ paces: { ...paces, [this.#phoneKey]: { touch, paceMs } } }));
  }

  keepScreens(added: readonly RememberedScreen[]): void {
    if (added.length > 0) this.#keep(({ screens }) => ({ screens: keepScreens(screens, added) }));
  }

  /** A win has proved that its board was read rightly. Returns the game's examples, if they could be kept. */
  keepWin(example: Example): Example[] | undefined {
    let examples: Example[] | undefined;
    const { folders } = this.#store;
    this.#write((game) => {
      updateBoards(folders, game, ({ won }) => ({ won: [example, ...won].slice(0, KEPT_WINS) }));
      examples = examplesOf(folders, game);
    });
    return examples;
  }

  #keep(change: (learnt: Learnt) => Partial<Learnt>): void {
    this.#write((game) => updateLearnt(this.#store.folders, game, change));
  }

  /** A disk that fails costs the next run a little time, and this one nothing. */
  #write(work: (game: string) => unknown): void {
    const game = findGame(this.#games(), this.game ?? '');
    try {
      if (game) work(keepGame(this.#store, game));
    } catch {}
  }
}
