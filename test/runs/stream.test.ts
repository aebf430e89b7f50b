import { describe, expect, it } from 'vitest';
import { COSTS } from '../../src/sim/index.js';
import { STREAM_QUIRKS } from '../support/faults.js';
import { inMidStroke, STREAMS, traces } from '../support/phones.js';
import { virtual } from '../support/virtual.js';

/** As users have it: `virtual` fixes the capture method. */
const USUAL = { capture: undefined };
const SLOW = { ...COSTS.usb, screencapMs: 500 };

const rig = ({ quirks, ...options } = {}) =>
  virtual({ width: 360, height: 640, ...options, quirks: { ...STREAMS, ...quirks } });
const startsOf = ({ commands }) => commands.filter((command) => command.includes('app_process'));
const afterWin = (phone, win: number, act: () => void) =>
  phone.on('win', () => phone.game.wins === win && act());

describe('a stream that works', () => {
  it('makes a phone with slow screenshots quick, and is gone afterwards', async () => {
    const lastLevelMs = async (capture) => {
      const { phone, play } = rig({ costs: SLOW });
      const before = traces(phone);
      const { summary, events } = await play({ capture, levels: 4 });
      expect([summary.levels, phone.wrongTouches, traces(phone)]).toEqual([4, [], before]);
      expect([summary.stream, startsOf(phone).length]).toEqual(capture ? [undefined, 0] : ['served', 1]);
      expect(summary.capture).toBe(capture ?? 'stream');
      return events('level')[3].totalMs;
    };
    expect(await lastLevelMs(undefined)).toBeLessThan((await lastLevelMs('gzip')) - 500);
  });

  it("is asked for at a smaller size, and points stay in the phone's own pixels", async () => {
    const boardsOf = async (capture) => {
      const { phone, play } = rig({ width: 900, height: 1600 });
      const { events } = await play({ capture, levels: 2 });
      return { points: events('board')[1].points.flat(), starts: startsOf(phone) };
    };
    const [streamed, polled] = [await boardsOf(undefined), await boardsOf('raw')];
    expect(streamed.starts[0]).toContain('-P 900x1600@720x1280/0 ');
    expect(streamed.points).toHaveLength(polled.points.length);
    expect(Math.max(...streamed.points.map((at, index) => Math.abs(at - polled.points[index])))).toBeLessThan(
      3,
    );
  });

  it('is started anew after a pulled cable, which the phone has cleaned up after', async () => {
    const { phone, play } = rig();
    const before = traces(phone);
    let unplugged: object;
    afterWin(phone, 2, () => {
      phone.unplug(2000);
      phone.after(1500, () => {
        unplugged = traces(phone);
      });
    });
    const { summary } = await play({ ...USUAL, levels: 4 });
    expect([summary.stream, startsOf(phone).length, unplugged, traces(phone)]).toEqual([
      'served',
      2,
      before,
      before,
    ]);
  });

  it('is started anew for a screen that has turned', async () => {
    const { phone, play } = rig({ width: 540, height: 960 });
    afterWin(phone, 2, () => phone.rotate());
    const { summary } = await play({ ...USUAL, levels: 4 });
    expect([summary.levels, summary.stream, phone.wrongTouches]).toEqual([4, 'served', []]);
    expect(startsOf(phone).map((command) => /\/(\d+) -Q/.exec(command)[1])).toEqual(['0', '90']);
  });

  it('is removed by the next run where the link faded without a word', async () => {
    const { phone, play } = rig({ quirks: { silentLoss: true } });
    const before = traces(phone);
    afterWin(phone, 1, () => phone.unplug());
    await play({ ...USUAL, patience: 1 });
    expect(phone.pushedFiles).toHaveLength(1);
    phone.reconnect();
    await play({ levels: 1 });
    expect(traces(phone)).toEqual(before);
  });

  it('keeps up the quickest pace where Android carries moves on past a tile', async () => {
    const { play } = rig({ android: 9, game: { tiles: [30, 34], overshoot: true } });
    const { events } = await play({ ...USUAL, levels: 4 });
    expect([events('tuned').at(-1).paceMs, events('level').map(({ strokes }) => strokes)]).toEqual([
      17,
      [1, 1, 1, 1],
    ]);
  });

  it('lets the finger go back to the head when a stalling game drops a tile', async () => {
    const strokesOf = async (capture) => {
      const { phone, play } = rig({ android: 9, game: { tiles: [40, 44], stall: { frames: 5, every: 45 } } });
      const { events } = await play({ capture, levels: 4 });
      expect(phone.wrongTouches).toEqual([]);
      return events('level')
        .slice(1)
        .reduce((total, { strokes }) => total + strokes, 0);
    };
    expect(await strokesOf(undefined)).toBeLessThan(await strokesOf('raw'));
  });
});

describe('a stream that goes wrong', () => {
  const cases = STREAM_QUIRKS.flatMap((stream) => [
    [stream, 'from the start'],
    [stream, 'in mid-stroke'],
  ]);

  it.for([['broken', 'from the start'], ...cases])(
    'is dropped when %s %s, and costs no level',
    async ([stream, when]) => {
      const { phone, play } = rig({ quirks: when === 'from the start' ? { stream } : {} });
      const before = traces(phone);
      afterWin(phone, 1, () => inMidStroke(phone, () => Object.assign(phone.quirks, { stream })));
      const { summary, events } = await play({ ...USUAL, levels: 5 });
      expect([summary.levels, phone.game.wins, phone.wrongTouches, events('warning')]).toEqual([
        5,
        5,
        [],
        [],
      ]);
      expect(summary.stream).toBe({ broken: 'no-start', dies: 'ended' }[stream] ?? 'differs');
      expect([startsOf(phone).length, traces(phone)]).toEqual([
        stream === 'dies' && when !== 'from the start' ? 2 : 1,
        before,
      ]);
    },
  );

  it('never hides a pop-up from the guard by its silence', async () => {
    const { phone, play } = rig();
    afterWin(phone, 2, () =>
      phone.after(1300, () => {
        phone.quirks.stream = 'frozen';
        phone.showPopup('unknown', 3000);
      }),
    );
    const { summary } = await play({ ...USUAL, levels: 3 });
    expect([summary.levels, phone.wrongTouches]).toEqual([3, []]);
  });

  it('is not tried in the next run, unless that asks for it', async () => {
    const { phone, play } = rig({ quirks: { stream: 'broken' } });
    await play({ ...USUAL, levels: 1 });
    await play({ ...USUAL, levels: 1 });
    expect(startsOf(phone)).toHaveLength(1);
    const { events } = await play({ capture: 'stream', levels: 2 });
    expect([startsOf(phone).length, events('warning').map(({ about }) => about)]).toEqual([2, ['stream']]);
  });
});

it.for([
  ['a dry run', {}, { ...USUAL, dryRun: true }],
  ['another capture method', {}, { capture: 'png', levels: 1 }],
  ['a game on another display', { quirks: { displays: 'keep-alive' } }, { ...USUAL, levels: 1 }],
])('pushes nothing for %s', async ([, phoneOptions, options]) => {
  const { phone, play } = rig(phoneOptions);
  const { code } = await play(options);
  expect([code, phone.commands.filter((command) => command.startsWith('sync:'))]).toEqual([0, []]);
});

it.for([
  [undefined, 'ok', /shows what the screenshots do/],
  ['broken', 'warn', /does not start/],
  ['black', 'warn', /does not show/],
])('doctor reports on a stream that is %s', async ([stream, status, words]) => {
  const { phone, diagnose } = rig({ quirks: { stream } });
  const before = traces(phone);
  const found = (await diagnose(USUAL)).findLast(({ check }) => check === 'capture');
  expect([found.status, traces(phone)]).toEqual([status, before]);
  expect(JSON.stringify(found)).toMatch(words);
});
