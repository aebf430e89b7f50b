import { describe, expect, it } from 'vitest';
import { inMidStroke } from '../support/phones.js';
import type { TestPhone } from '../support/test-phone.js';
import { virtual } from '../support/virtual.js';

const byBot = (phone: TestPhone) => phone.wrongTouches.filter(({ source }) => source !== 'hand');

describe('only pixels that were seen to be the target are touched', () => {
  it.each([
    [0, 0],
    [20, 0],
    [-15, 12],
  ])('beside a floating ball %i, %i from the middle of the arrow', async (right, down) => {
    const { phone, play } = virtual({ game: { startOn: 'result' } });
    const { x, y } = phone.locate('next');
    phone.showBall({ x: x + right, y: y + down });
    await play({ levels: 1, patience: 2 });
    expect([phone.touches[0]?.target, phone.wrongTouches]).toEqual(['next', []]);
  });

  it('and a floating ball on a tile is not taken for a hole', async () => {
    const { phone, play } = virtual({
      width: 360,
      height: 640,
      game: { boards: [['####', '####', '###S']] },
    });
    phone.showBall({ x: 210, y: 247 }, 2000);
    const { code, events } = await play({ levels: 1 });
    expect([code, events('board').map(({ board }) => board)]).toEqual([0, [['####', '####', '###S']]]);
  });

  it.each([8, 14])('by taps on Android %i, none of which rests on a look over 0.8 s old', async (android) => {
    const { phone, connect, play } = virtual({ android, game: { tiles: [40, 44] } });
    const bot = await connect({ touch: 'tap' });
    const ages: number[] = [];
    phone.on('down', ({ timeMs }) => ages.push(timeMs - bot.latestLook.capturedAtMs));
    const { code } = await play({ levels: 1 }, bot);
    expect([code, phone.game.wins, phone.game.restarts]).toEqual([0, 1, 0]);
    expect(ages.length).toBeGreaterThanOrEqual(40);
    expect(Math.max(...ages)).toBeLessThanOrEqual(800);
  });

  it('and a frozen game is not taken for a live one because a bit flickers', async () => {
    const { phone, play } = virtual({ game: { tiles: [12, 12] } });
    phone.flicker();
    // The last move is queued behind the frozen picture, so the game wins as it thaws.
    inMidStroke(phone, () => phone.stall(1800), 11);
    const { code } = await play({ levels: 1 });
    expect([code, phone.game.downsPerBoard, phone.wrongTouches]).toEqual([0, [1], []]);
  });
});

describe('a pale banner over the top row', () => {
  const boards = [['####', '####', '####', 'S###']];

  it('gives no win while it stays', async () => {
    const { phone, play } = virtual({ game: { boards } });
    phone.showBanner();
    const { code, events } = await play({ levels: 1, patience: 3 });
    expect([code, events('level'), phone.game.wins, phone.wrongTouches]).toEqual([4, [], 0, []]);
  });

  it('is followed by one win, of the whole board, when it goes', async () => {
    const { phone, play } = virtual({ game: { boards } });
    phone.showBanner(2500);
    const { code, events } = await play({ levels: 1 });
    expect([code, phone.game.wins, phone.wrongTouches]).toEqual([0, 1, []]);
    expect(events('level')).toMatchObject([{ board: boards[0] }]);
  });

  it('gives no win when it hides the start, and the head of a broken line passes for one', async () => {
    const game = { boards: [['S###', '.###', '.###', '...#', '####']] };
    const { phone, play } = virtual({ width: 360, height: 640, game });
    inMidStroke(
      phone,
      () => {
        phone.showBanner();
        phone.switchToChat(300);
      },
      5,
    );
    const { events } = await play({ levels: 1, patience: 3, touch: 'motionevent' });
    expect([events('board').length, events('level'), phone.game.wins]).toEqual([1, [], 0]);
  });

  it('gives no win when the screen has also turned since the level began', async () => {
    const { phone, play } = virtual({ game: { boards } });
    phone.rotate();
    phone.loseNextTouch();
    phone.once('command', function turn(command) {
      if (!/DOWN/.test(command)) return void phone.once('command', turn);
      phone.rotate();
      phone.showBanner();
    });
    const { events } = await play({ levels: 1, patience: 3, touch: 'motionevent' });
    expect([events('board').length, events('level'), phone.game.wins]).toEqual([1, [], 0]);
  });
});

describe('a stroke that is cut short', () => {
  it.each([
    ['covered', (phone: TestPhone) => phone.showPopup('unknown', 3000)],
    ['rotated', (phone: TestPhone) => phone.rotate()],
    ['broken-off', (phone: TestPhone) => phone.ownerTaps()],
  ])('is put down to its cause, %s, and keeps its pace', async (cause, fault) => {
    const { phone, play } = virtual({ width: 720, height: 1280, game: { tiles: [20, 20] } });
    inMidStroke(phone, () => fault(phone), 8);
    const { code, events } = await play({ levels: 1 });
    expect([code, events('missed'), byBot(phone)]).toEqual([0, [], []]);
    expect(events('cut-short')).toMatchObject([{ cause }]);
  });

  it('by a pop-up that stays is said to leave the board covered', async () => {
    const { phone, play } = virtual();
    inMidStroke(phone, () => phone.showPopup('unknown'));
    const { summary } = await play({ patience: 3 });
    expect(summary.message).toMatch(/cover/i);
  });
});

describe('the result screen that play leaves', () => {
  const onResult = () => virtual({ game: { startOn: 'result' } });

  it('is passed by doctor', async () => {
    const { phone, diagnose } = onResult();
    expect((await diagnose()).filter(({ status }) => status === 'fail')).toEqual([]);
    expect([phone.game.nextPresses, phone.wrongTouches]).toEqual([1, []]);
  });

  it('is passed by calibrate', async () => {
    const { phone, calibrate } = onResult();
    await calibrate();
    expect([phone.game.nextPresses, phone.wrongTouches]).toEqual([1, []]);
  });

  it('is named by a dry run, which touches nothing', async () => {
    const { phone, play } = onResult();
    const { code, summary } = await play({ dryRun: true });
    expect([code, summary.reason, summary.screen, phone.touches]).toEqual([
      0,
      'dry-run',
      expect.any(String),
      [],
    ]);
  });
});

describe('a press that misses', () => {
  it('because the phone turns under it is made again where the button now is', async () => {
    const { phone, connect, play } = virtual({
      width: 720,
      height: 1280,
      game: { firstLevel: 15, tiles: [12, 12] },
    });
    const bot = await connect();
    const turnAfter = ['chapter-end', 'chapter-chooser'];
    bot.on('event', ({ event, screen }) => {
      if (event !== 'pressed' || screen !== turnAfter[0]) return;
      if (turnAfter.shift() === 'chapter-end') phone.loseNextTouch();
      phone.rotate();
    });
    const { code } = await play({ levels: 2, patience: 8 }, bot);
    expect([code, phone.game.wins]).toEqual([0, 2]);
  });
});
