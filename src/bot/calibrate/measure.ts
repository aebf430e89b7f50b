import type { Frame } from '../../device/frame.js';
import { markPicture } from '../../image/overlay.js';
import { DesignScale } from '../../profiles/design-view.js';
import { boardAreaOf, findRestart, type Game, gameOfLevel, newProfile } from '../../profiles/game.js';
import { ScreenMatcher } from '../../profiles/match-screen.js';
import { type App, FORMAT_VERSION, GAME_NAME, type Geometry } from '../../profiles/schema.js';
import { solve } from '../../puzzle/solve.js';
import { taughtExamples } from '../../store/boards-file.js';
import { readAnyGame } from '../../vision/read-any-game.js';
import { BotError } from '../bot-error.js';
import type { Host } from '../connect/host.js';
import { findGame, likeliestGame } from '../games.js';

export interface Measured {
  readonly game: Game;
  readonly isNew: boolean;
  readonly geometry: Geometry;
  /** The frame with everything marked on it. */
  readonly picture: Frame;
}

const COLOURS = { board: [20, 80, 220], restart: [0, 170, 60], never: [225, 30, 40] } as const;

export function checkGameName({ store, options: { game: name } }: Host): void {
  const games = store.games();
  if (name === undefined || findGame(games, name) || GAME_NAME.test(name)) return;
  throw new BotError({ code: 'bad-game-name', detail: name });
}

/** Everything that one screenshot of a level tells. A new game is bound to `apps`. The games `inFront` are the likeliest. */
export async function measure(
  { store, options }: Host,
  frame: Frame,
  apps: readonly App[],
  inFront: readonly Game[],
): Promise<Measured> {
  const [games, name] = [store.games(), options.game];
  const reading = readAnyGame(frame, taughtExamples(store.folders));
  if (reading.kind === 'none') throw new BotError({ code: 'no-board', refusal: reading.reason });
  const { board, lattice } = reading;
  const boardArea = boardAreaOf(board, lattice);
  const matcher = new ScreenMatcher(frame);
  const known =
    name === undefined
      ? (gameOfLevel(matcher, inFront.length > 0 ? inFront : games) ?? likeliestGame(inFront))
      : findGame(games, name);
  const game =
    known ??
    (name === undefined ? undefined : { profile: newProfile(name, apps, frame, boardArea), geometries: [] });
  if (!game) throw new BotError({ code: 'game-needs-name' });

  const button = findRestart(matcher, game.profile);
  const restart = button && { box: button.box, colour: button.colour };
  const layout = new DesignScale(frame);
  const solution = solve(board);
  const picture = await markPicture(frame, {
    board,
    lattice,
    path: solution.status === 'solved' ? solution.path : undefined,
    boxes: [
      { box: boardArea, colour: COLOURS.board },
      ...(restart ? [{ box: restart.box, colour: COLOURS.restart }] : []),
      ...[...game.profile.never, ...game.profile.level.never].map((area) => ({
        box: layout.place(area),
        colour: COLOURS.never,
      })),
    ],
  });
  const size = { width: frame.width, height: frame.height };
  const geometry: Geometry = { formatVersion: FORMAT_VERSION, frame: size, boardArea, restart };
  return { game, isNew: !known, geometry, picture };
}
