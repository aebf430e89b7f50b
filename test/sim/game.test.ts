import { describe, expect, it } from 'vitest';
import { rig } from './rig.js';

const GREEN = [171, 221, 12];

describe('the line', () => {
  it('wins with one finger-down', () => {
    const { phone, drag } = rig();
    const wins: number[] = [];
    phone.on('win', ({ level }) => wins.push(level));
    drag(phone.game.solution);
    expect(phone.game).toMatchObject({ wins: 1, downsPerBoard: [1], screen: 'filled' });
    expect([wins, phone.wrongTouches, phone.fingerDown]).toEqual([[1], [], false]);
  });

  it('keeps one position a frame, and leaves skipped tiles empty', () => {
    const { phone, drag } = rig({ game: { tiles: [4, 4] } });
    drag(phone.game.solution, 1);
    expect(phone.game.line).toHaveLength(1);
  });

  it('stays when the finger lifts, grows by taps, and is cut back by an earlier tile or restart', () => {
    const { phone, drag, tap } = rig({ game: { drawnTiles: 5 } });
    const { solution } = phone.game;
    drag([solution[5]]);
    expect(phone.game.line).toEqual(solution.slice(0, 6));
    drag([solution[2]]);
    expect(phone.game.line).toEqual(solution.slice(0, 3));
    tap('restart');
    expect(phone.game).toMatchObject({ line: [solution[0]], restarts: 1, downsPerBoard: [2] });
    expect(phone.wrongTouches).toEqual([]);
  });

  it.each([
    [{ minDwellMs: 60 }, 50, 61],
    [{ stall: { frames: 5, every: 45 } }, 35, 101],
    [{ overshoot: true }, 17, 35],
  ])('under %j loses a drag at %i ms a tile and follows one at %i', (game, fast, slow) => {
    const wins = [fast, slow].map((stepMs) => {
      const { phone, drag, wait } = rig({ game: { ...game, tiles: [44, 44] } });
      drag(phone.game.solution, stepMs);
      wait(100);
      return phone.game.wins;
    });
    expect(wins).toEqual([0, 1]);
  });

  it('freezes the picture and the touches during a stall', () => {
    const { phone, drag, wait } = rig();
    const before = Buffer.from(phone.screenshot().data);
    phone.stall(500);
    drag(phone.game.solution.slice(0, 2));
    expect(before.equals(phone.screenshot().data)).toBe(true);
    wait(500);
    expect(phone.game.line).toHaveLength(2);
  });
});

describe('一笔画完', () => {
  const onButton = { x: 270, y: 475 };

  function justWon(game = {}) {
    const bench = rig({ game });
    let wonMs = 0;
    bench.phone.on('win', ({ timeMs }) => {
      wonMs = timeMs;
    });
    bench.drag(bench.phone.game.solution);
    return { ...bench, at: (ms: number) => bench.wait(wonMs + ms - bench.phone.timeMs) };
  }

  it('fills, flashes the old arrow, shows the yellow tick and only then is ready', () => {
    const { phone, at, pixel } = justWon();
    const look = (ms: number) => at(ms) && [phone.game.screen, pixel(onButton)];
    expect(look(699)).toContain('filled');
    expect(look(701)).toEqual(['result-opening', GREEN]);
    expect(look(740)).not.toContainEqual(GREEN);
    expect(look(1000)).toEqual(['result-opening', [252, 211, 0]]);
    expect(look(1299)).toEqual(['result-opening', GREEN]);
    expect(look(1301)).toEqual(['result', GREEN]);
  });

  it('counts an early tap, a second tap and a touch on the fading board as wrong', () => {
    const { phone, at, tap, wait, drag, wrong } = justWon();
    at(705);
    tap('next');
    at(1301);
    tap('next');
    tap('next');
    wait(300);
    drag(phone.game.line, 0);
    expect(wrong()).toEqual(['result-opening next', 'leaving next', 'entering background']);
    wait(120);
    expect(phone.game).toMatchObject({ screen: 'board', level: 2, nextPresses: 1 });
  });

  it('counts a second tap as wrong while a stall still shows the arrow', () => {
    const { phone, tap, wrong } = rig({ game: { startOn: 'result' } });
    phone.stall(300);
    tap('next');
    tap('next');
    expect(wrong()).toEqual(['result next']);
  });

  it('stretches its animations', () => {
    const { phone, at } = justWon({ animationScale: 2, unevenness: 0.5 });
    expect([2590, 3920].map((ms) => at(ms) && phone.game.screen)).toEqual(['result-opening', 'result']);
  });

  it('records each forbidden button by name', () => {
    const { tap, win, wrong } = rig({ game: { banner: true } });
    const [onBoard, onResult] = [
      ['sos', 'reward', 'hint', 'back'],
      ['ranking', 'share', 'more-games', 'banner'],
    ];
    onBoard.forEach(tap);
    win();
    onResult.forEach(tap);
    expect(wrong()).toEqual([
      ...onBoard.map((name) => `board ${name}`),
      ...onResult.map((name) => `result ${name}`),
    ]);
  });

  it.each([0, 240])('ends a chapter at the reported points, %i px lower on a taller screen', (drop) => {
    const { phone, tap, wait, drag, pixel, wrong } = rig({
      width: 1080,
      height: 1920 + 2 * drop,
      game: { firstLevel: 15, startOn: 'result' },
    });
    drag([{ x: 530, y: 1400 + drop }]);
    tap('next');
    wait(700);
    expect([phone.game.screen, pixel({ x: 530, y: 1300 + drop })]).toEqual([
      'chapter-opening',
      [171, 221, 0],
    ]);
    wait(500);
    drag([{ x: 530, y: 1400 + drop }]);
    wait(700);
    drag([{ x: 245, y: 410 + drop }]);
    wait(500);
    expect(phone.game).toMatchObject({ screen: 'board', level: 16 });
    expect(wrong()).toEqual(['result more-games']);
  });

  it.each([
    [{ deadNextButton: true }, { screen: 'result', level: 1 }],
    [{ repeatBoard: true }, { screen: 'board', level: 1 }],
    [
      { firstLevel: 15, chapters: false },
      { screen: 'board', level: 16 },
    ],
    [{ boards: [['S#'], ['#', 'S']] }, { board: ['#', 'S'] }],
    [{ name: 'meadow' as const }, { screen: 'board', level: 2 }],
  ])('with %j the next button leads to %j', (game, status) => {
    const { phone, tap, wait } = rig({ game: { ...game, startOn: 'result' } });
    tap('next');
    wait(500);
    expect(phone.game).toMatchObject({ ...status, nextPresses: 1 });
  });
});

it('最强连一连 covers its result with a gift and runs out of levels', () => {
  const { phone, win, tap, wait, drag, wrong } = rig({
    game: { name: 'lianyilian', giftEvery: 1, lastLevel: 1 },
  });
  expect(phone.locate('restart')).toBeUndefined();
  win();
  tap('video');
  drag([{ x: 462, y: 328 }]);
  drag([{ x: 270, y: 709 }]);
  wait(300);
  expect(phone.game.screen).toBe('no-more-levels');
  expect(wrong()).toEqual(['gift video']);
});

it('caps its logs and keeps counting', () => {
  const { phone, drag } = rig();
  const { line } = phone.game;
  for (let i = 0; i < 1200; i++) drag(line, 0);
  expect([phone.touches.length, phone.totals.touches]).toEqual([1000, 1200]);
});
