import { z } from 'zod';
import { namedGame } from '../bot/games.js';
import { folderOfRun, pastRuns } from '../bot/history/history.js';
import { gatherReport } from '../bot/history/report.js';
import { taughtBoards } from '../bot/teach/boards.js';
import { exportRules, importRules } from '../bot/teach/exchange.js';
import { picturedRules } from '../bot/teach/rules.js';
import type { Fleet } from '../bot/window/fleet.js';
import { boardFromData } from '../puzzle/board.js';
import { solve } from '../puzzle/solve.js';
import { zipReport } from '../report/bundle.js';
import type { Store } from '../store/store.js';
import { findingAsJson } from '../text/json.js';
import type { Example } from '../vision/examples/example.js';
import { cellCentre } from '../vision/lattice.js';
import { call, callWithFile, pictureView, type Routes } from './call.js';
import { pastRunView } from './status.js';
import type { UndoLog } from './undo-log.js';
import type { BoardView, Origin, RuleView } from './views.js';

function routeOf(example: Example): BoardView['route'] {
  const { lattice } = example;
  const solution = solve(boardFromData(example), { timeoutMs: 200 });
  if (solution.status !== 'solved') return undefined;
  return { points: solution.path.map((cell) => cellCentre(lattice, cell)), tileSize: lattice.pitchX };
}

const ruleViews = (store: Store): Omit<RuleView, keyof Origin>[] =>
  picturedRules(store).map(({ picture: { point, ...picture }, ...rule }) => ({
    ...rule,
    picture: pictureView(picture),
    point,
  }));

const boardViews = (store: Store): Omit<BoardView, keyof Origin>[] =>
  taughtBoards(store).map(({ game, name, example, picture }) => ({
    game,
    name,
    picture: pictureView(picture),
    route: routeOf(example),
  }));

/** The user's own, and then the demo's. */
function listed<Item extends { game: string }>(
  fleet: Fleet,
  itemsIn: (store: Store) => Item[],
): (Item & Origin)[] {
  return [...new Set([fleet.host, fleet.demoHost])].flatMap((host) => {
    const games = host.store.games();
    const origin = { demo: host.options.demo ?? false, exportable: host === fleet.host };
    return itemsIn(host.store).map((item) => ({
      ...item,
      ...origin,
      gameTitle: namedGame(games, item.game).profile.title,
    }));
  });
}

export function historyRoutes(fleet: Fleet, log: UndoLog): Routes {
  const { host } = fleet;
  return {
    runs: call(z.unknown(), (_, language) => pastRuns(host.store).map((run) => pastRunView(run, language))),
    report: call(z.object({ run: z.string().optional() }), async ({ run }) => {
      const folder = run === undefined ? run : folderOfRun(host.store, run);
      const files = await gatherReport(host, findingAsJson, undefined, folder);
      return new Response(Buffer.from(zipReport(files)), { headers: { 'Content-Type': 'application/zip' } });
    }),
    rules: call(z.unknown(), () => listed(fleet, ruleViews)),
    boards: call(z.unknown(), () => listed(fleet, boardViews)),
    export: call(z.unknown(), () => new Response(exportRules(host.store).text)),
    'import/file': callWithFile((bytes) => {
      const { undo, ...counts } = importRules(host.store, bytes);
      return { ...counts, ...log.note(undo) };
    }),
    undo: call(z.object({ undo: z.int().min(0) }), ({ undo }) => log.undo(undo)),
  };
}
