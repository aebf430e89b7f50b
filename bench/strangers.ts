// npm run bench:strangers -- [--first 5000] [--boards 200] [--games 20]
// Reads and plays web games of seeded looks and habits, in Chromium behind the simulated phone.
import { parseArgs } from 'node:util';
import { boardToRows, decodePicture, readBoard } from '../src/index.js';
import { launchBrowser } from '../test/web-game/browser.js';
import { webGamePictures } from '../test/web-game/pictures.js';
import { playWebGame } from '../test/web-game/play.js';

const { values } = parseArgs({
  options: {
    first: { type: 'string', default: '5000' },
    boards: { type: 'string', default: '200' },
    games: { type: 'string', default: '20' },
  },
});
const seeds = (count: string): number[] =>
  Array.from({ length: Number(count) }, (_, index) => Number(values.first) + index);
const swapEnds = (rows: string): string => rows.replace(/[SE]/g, (end) => (end === 'S' ? 'E' : 'S'));
const browser = await launchBrowser();

const boards = { right: 0, refused: 0, wrong: 0 };
for await (const { png, label } of webGamePictures(browser, seeds(values.boards))) {
  const reading = readBoard(await decodePicture(png));
  const read = reading.kind === 'board' ? boardToRows(reading.board).join('/') : reading.reason.code;
  const truth = label.rows.join('/');
  // Ends that only colours mark may be the wrong way round, if the reader says that it is unsure.
  const unsure = reading.kind === 'board' && reading.endsUnsure && label.ambiguousEnds;
  const verdict =
    reading.kind === 'none'
      ? 'refused'
      : read === truth || (unsure && swapEnds(read) === truth)
        ? 'right'
        : 'wrong';
  boards[verdict]++;
  if (verdict !== 'right') console.log(label.seed, verdict, read, truth, label.look);
}
console.table({ boards });

const games = { cleared: 0, stopped: 0, wrongTouches: 0, falseWins: 0 };
for (const seed of seeds(values.games)) {
  const { summary, status, wrongTouches, habits } = await playWebGame(browser, { seed }, { levels: 5 });
  games[summary.levels === 5 && status.wins >= 5 ? 'cleared' : 'stopped']++;
  games.wrongTouches += wrongTouches.length;
  games.falseWins += Math.max(0, summary.levels - status.wins);
  console.log(
    seed,
    `${summary.levels} counted, ${status.wins} won in ${Math.round(summary.totalMs / 1000)} s`,
    summary.message,
    ...wrongTouches,
  );
  if (summary.levels < 5) console.log(JSON.stringify(habits));
}
console.table({ games });
await browser.close();
process.exitCode = boards.wrong + games.wrongTouches + games.falseWins === 0 ? 0 : 1;
