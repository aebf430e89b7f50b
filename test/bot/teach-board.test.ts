import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Host } from '../../src/bot/connect/host.js';
import { taughtBoards, teachBoard, teachCells } from '../../src/bot/teach/boards.js';
import { exportRules, importRules } from '../../src/bot/teach/exchange.js';
import { Lesson } from '../../src/bot/teach/lesson.js';
import { encodePicture } from '../../src/image/encode.js';
import { boardToRows } from '../../src/puzzle/board.js';
import { taughtExamples } from '../../src/store/boards-file.js';
import { readLearnt, updateLearnt } from '../../src/store/learnt-file.js';
import { readAnyGame } from '../../src/vision/read-any-game.js';
import { runCli, scratchFolder } from '../support/cli.js';
import { BACKWARDS, cornersOf, paint } from '../vision/drawn-cells.js';

const FIRST = ['S###', '#.##', '####', '.###'];
const LATER = ['##.##', '#####', 'S.###', '.####', '.####'];
const ELSEWHERE = { pitch: 46, left: 70, top: 210 };

const newHost = () => new Host({ configDir: scratchFolder(), read: false });
const answer = { board: FIRST, corners: cornersOf(FIRST), game: '我的 游戏' };
const [first, later] = [await paint(FIRST, BACKWARDS), await paint(LATER, BACKWARDS, ELSEWHERE)];
const lessonOn = (host: Host) => Lesson.on(host, { frame: first });

function laterRead(host: Host) {
  const reading = readAnyGame(later, taughtExamples(host.store.folders));
  return reading.kind === 'board' && boardToRows(reading.board);
}

describe('a board that the user shows', () => {
  it('overrules first sight at other sizes and places, under a name of their own, until it is undone', async () => {
    const host = newHost();
    expect(laterRead(host)).not.toEqual(LATER);
    const { saved, undo } = await teachBoard(await lessonOn(host), answer);
    expect([saved.game, saved.name, laterRead(host)]).toEqual(['我的-游戏', '4x4', LATER]);
    expect(host.games().map(({ profile }) => profile.title)).toContain('我的 游戏');
    undo();
    expect([taughtBoards(host.store), host.games().length]).toEqual([[], 2]);
  });

  it('can be worked out from one cell of each kind', async () => {
    const host = newHost();
    const points = { start: { x: 90, y: 130 }, tile: { x: 155, y: 125 }, hole: { x: 150, y: 190 } };
    const { saved } = await teachCells(await lessonOn(host), points, 'mine');
    expect([saved.board, laterRead(host)]).toEqual([FIRST, LATER]);
  });

  it('replaces what was said of the same picture', async () => {
    const host = newHost();
    const lesson = await lessonOn(host);
    await teachBoard(lesson, { ...answer, board: ['S###', '####', '####', '####'] });
    await teachBoard(lesson, answer);
    expect(taughtBoards(host.store).map(({ example }) => example.board)).toEqual([FIRST]);
  });

  it("travels in an export with its game's habits, once", async () => {
    const [from, to] = [newHost(), newHost()];
    const { saved } = await teachBoard(await lessonOn(from), answer);
    updateLearnt(from.store.folders, saved.game, () => ({ habits: { liftClears: true } }));
    const file = Buffer.from(exportRules(from.store).text);
    const { added, undo } = importRules(to.store, file);
    expect([added, importRules(to.store, file).known, laterRead(to)]).toEqual([1, 1, LATER]);
    expect(readLearnt(to.store.folders, saved.game).habits).toEqual({ liftClears: true });
    undo();
    expect(taughtBoards(to.store)).toEqual([]);
  });

  it.each([
    [{ board: ['S###', '#.#'] }, { fault: 'ragged' }],
    [{ board: ['####', '####'] }, { fault: 'no-start' }],
    [{ board: ['S##S', '####'] }, { fault: 'ends' }],
    [{ board: ['S'] }, { fault: 'size' }],
    [{ corners: cornersOf(FIRST).toReversed() }, { fault: 'corners' }],
    [
      {
        corners: [
          { x: 90, y: 130 },
          { x: 900, y: 310 },
        ],
      },
      { code: 'outside' },
    ],
    [{ board: ['S#.#', '#..#', '#..#', '.###'] }, { code: 'board-has-no-path' }],
  ])('is refused with its cause, and nothing saved: %j', async (change, problem) => {
    const host = newHost();
    await expect(teachBoard(await lessonOn(host), { ...answer, ...change })).rejects.toMatchObject({
      problem,
    });
    expect(host.games().length).toBe(2);
  });

  it('is taught, listed, used by solve and deleted from a script', async () => {
    const home = scratchFolder();
    writeFileSync(join(home, 'first.png'), await encodePicture(first, 'png'));
    writeFileSync(join(home, 'later.png'), await encodePicture(later, 'png'));
    const run = async (...args: string[]) =>
      (await runCli([...args, '--json', '--config-dir', 'files'], { home })).events();
    const shown = [
      '--from',
      'first.png',
      '--board',
      's### / #。## / #### / .###',
      '--corners',
      '94，127, 268，314',
      '--game',
      'mine',
    ];
    expect(await run('teach', ...shown)).toMatchObject([{ event: 'cells', game: 'mine', board: FIRST }]);
    expect(await run('teach', '--list')).toMatchObject([{ event: 'example', name: '4x4' }]);
    expect(await run('solve', 'later.png')).toMatchObject([{ status: 'solved', board: LATER }]);
    await run('teach', '--delete', '4x4');
    expect(await run('teach', '--list')).toEqual([]);
  });
});
