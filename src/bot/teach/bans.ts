import type { RememberedScreen } from '../../profiles/learnt.js';
import { keyOfRemembered } from '../../screens/remembered.js';
import { readLearnt, updateLearnt } from '../../store/learnt-file.js';
import type { Store } from '../../store/store.js';
import { gameNames } from '../games.js';

/** A button that led out of the game, and is not pressed until its ban is lifted. */
interface Ban {
  readonly game: string;
  /** Its label and place. */
  readonly name: string;
}

export function bansIn(store: Store, only?: string): Ban[] {
  return gameNames(store, only).flatMap((game) =>
    readLearnt(store.folders, game)
      .screens.filter(({ ledAway }) => ledAway)
      .map((screen) => ({ game, name: keyOfRemembered(screen) })),
  );
}

/** Lifts the bans of that name or label. Returns whether there were any. */
export function liftBan(store: Store, name: string, only?: string): boolean {
  const isMeant = (screen: RememberedScreen): boolean =>
    screen.ledAway === true && [screen.label, keyOfRemembered(screen)].includes(name);
  const games = gameNames(store, only).filter((game) =>
    readLearnt(store.folders, game).screens.some(isMeant),
  );
  for (const game of games)
    updateLearnt(store.folders, game, ({ screens }) => ({
      screens: screens.filter((screen) => !isMeant(screen)),
    }));
  return games.length > 0;
}
