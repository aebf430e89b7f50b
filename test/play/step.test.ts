import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hintsOf } from '../../src/play/decide/hints.js';
import { learnTiming } from '../../src/play/frames/rhythm.js';
import { arrow, board, nextBoard, partly, Script, tick, unknown } from './script.js';

const chat = {
  hold: {
    kind: 'other-app',
    activity: { package: 'com.tencent.mm', name: 'com.tencent.mm.ui.LauncherUI' },
  },
};

describe('a level', () => {
  it('is drawn after two like looks, and counted only when the screen confirms it', () => {
    const script = new Script({ levels: 1 });
    expect(script.see(board()).kind).toBe('look');
    expect(script.see(board())).toMatchObject({
      kind: 'draw',
      method: 'motionevent',
      centres: { length: 6 },
    });
    script.touch();
    expect([script.see(unknown).kind, script.state.score.wins]).toEqual(['look', 0]);
    expect(script.see(tick)).toEqual({ kind: 'stop', stop: { reason: 'levels' } });
  });

  it('is drawn at the first look after the arrow if it is at full contrast, but not while it fades in', () => {
    expect(new Script().pressed().see(nextBoard()).kind).toBe('draw');
    const script = new Script().pressed();
    expect([10, 20, 30, 40].map((contrast) => script.see(nextBoard({ contrast })).kind)).toEqual([
      'look',
      'look',
      'look',
      'draw',
    ]);
  });

  it('is left alone once it has dimmed along with its buttons', () => {
    const dimmed = nextBoard({ contrast: 20, framed: false });
    expect(new Script().pressed().hold(dimmed)).toMatchObject({ stop: { hold: { kind: 'unknown-screen' } } });
  });

  it.each([
    [[83, 83, 83], 'stop'],
    [[40, 90, 160], 'draw'],
  ])('of an unframed game, with tiles that turn from pale grey to %j, leads to a %s', (tile, kind) => {
    const script = new Script();
    script.hold(board({ framed: false, colours: { tile: [209, 209, 209], background: [249, 249, 249] } }));
    script.touch();
    const next = nextBoard({ framed: false, contrast: 113, colours: { tile, background: [100, 70, 196] } });
    expect(script.hold(next).kind).toBe(kind);
  });

  it('that was half followed goes on from the head', () => {
    expect(new Script().drawn().hold(partly(3))).toMatchObject({ kind: 'draw', centres: { length: 4 } });
  });

  const astray = board({
    drawn: [
      [0, 0],
      [0, 1],
      [1, 1],
    ],
    deadEnd: true,
  });
  const touched = ({ centres }) => centres.map(({ x, y }) => `${x},${y}`).join(' ');

  it('that went astray is taken back by each way in turn, and stops the run if none works', () => {
    const script = new Script().drawn();
    const touches = [];
    while (script.hold(astray).kind !== 'stop') {
      touches.push(touched(script.action));
      script.touch();
    }
    expect(touches).toEqual(['430,800', '221,1779', '300,800', '430,930 430,800']);
    expect(script.action.stop).toEqual({ reason: 'stuck-line' });
  });

  it('that went astray again is redrawn at once from its last good tile, where that has worked', () => {
    const script = new Script().drawn();
    script.hold(astray);
    script.touch();
    script.hold(partly(2));
    script.touch();
    expect(touched(script.hold(astray))).toBe('430,800 560,800 560,930 430,930 300,930');
    expect(script.events).toContainEqual({ event: 'learnt', habits: { clearedBy: 'cut' } });
  });

  it('whose line a lift clears is redrawn whole and slower, by the same method', () => {
    const script = new Script().drawn();
    expect(script.hold(board()).watch).toBeDefined();
    script.touch(true, { watched: [2, 3] });
    for (const slowerThan of [32, 70]) {
      expect(script.hold(board())).toMatchObject({ method: 'motionevent', centres: { length: 6 } });
      expect(script.action.paceMs).toBeGreaterThan(slowerThan);
      script.touch();
    }
  });

  it.each([
    ['looks filled', { kind: 'filled' }],
    ['has lost a row to a banner', board({ rows: ['S##'] })],
    [
      'turns out to have another row',
      board({
        rows: ['###', 'S##', '###'],
        lattice: { ...board().lattice, origin: { x: 300, y: 670 } },
        drawn: [[1, 0]],
      }),
    ],
  ])('is not won when it only %s', (_, scene) => {
    const script = new Script().drawn();
    script.hold(scene);
    expect(script.state.score.wins).toBe(0);
  });

  it('whose ends are in doubt gets a short drag from each, before any method is blamed', () => {
    const unsure = board({ rows: ['S##', 'E##'], endsUnsure: true });
    const script = new Script();
    expect(script.hold(unsure)).toMatchObject({ kind: 'draw', centres: { length: 3 } });
    script.touch(true, { watched: [1, 1] });
    while (script.state.attempt) script.see(unsure);
    const path = unsure.path.toReversed();
    const swapped = (tiles: number) =>
      board({ rows: ['E##', 'S##'], endsUnsure: true, path, drawn: path.slice(0, tiles) });
    expect(script.hold(swapped(1))).toMatchObject({ method: 'motionevent', centres: [{ y: 930 }, {}, {}] });
    script.touch(true, { watched: [2, 3] });
    expect(script.hold(swapped(3))).toMatchObject({ centres: { length: 4 }, paceMs: 32 });
  });

  it('that stopped one tile short of a goal, which looks full, is finished once no win has come', () => {
    const script = new Script().drawn();
    while (hintsOf(script.state).afterWin) script.see({ kind: 'filled', butGoal: true });
    expect(script.hold(partly(5))).toMatchObject({ kind: 'draw', centres: { length: 2 } });
  });

  it('is won when the next one comes by itself', () => {
    const script = new Script().drawn();
    script.hold(nextBoard());
    expect([script.state.score.wins, script.state.habits]).toEqual([1, { advancesByItself: true }]);
  });

  it('is not touched again while a frozen picture may hide its win', () => {
    const script = new Script().pressed();
    script.see(nextBoard());
    script.touch();
    const strokeEndMs = script.nowMs;
    while (script.nowMs < strokeEndMs + 4500)
      expect(script.see(nextBoard(), { fingerprint: 1 }).kind).toBe('look');
    script.see(tick);
    expect(script.state.score.wins).toBe(2);
  });

  it('is drawn more slowly after a bad miss, and at the proven pace again in time', () => {
    const script = new Script({ provenPaces: { yibihua: { touch: 'motionevent', paceMs: 21 } } }).drawn();
    script.hold(partly(2));
    const paces = Array.from({ length: 80 }, (_, level) => {
      script.touch();
      script.hold(arrow);
      script.touch();
      return script.hold(level % 2 ? board() : nextBoard()).paceMs;
    });
    expect([paces[0] > 21, Math.min(...paces), paces.at(-1)]).toEqual([true, 21, 21]);
  });

  it('that ignores every method stops the run within 30 s', () => {
    const script = new Script();
    const methods = [];
    while (script.hold(board()).kind === 'draw') {
      methods.push(script.action.method);
      script.touch();
    }
    expect([methods, script.action.stop]).toEqual([
      ['motionevent', 'motionevent', 'monkey', 'tap'],
      { reason: 'touches-ignored' },
    ]);
    expect(script.nowMs).toBeLessThan(30_000);
  });
});

describe('a line of unknown direction', () => {
  const ends = [
    { x: 300, y: 800 },
    { x: 560, y: 800 },
  ];
  const unclear = { kind: 'unclear-line', game: 'yibihua', ends, refusal: { code: 'unclear-line' } };

  it.each([
    ['restart and then either end', board().restart, [board().restart.point, ...ends]],
    ['either end', undefined, ends],
  ])('is cleared by %s, once each', (_, restart, expected) => {
    const script = new Script();
    const points = [];
    while (script.hold({ ...unclear, restart }).kind !== 'stop') {
      points.push(script.action.centres[0]);
      script.touch();
    }
    expect([points, script.action.stop.hold]).toEqual([
      expected,
      { kind: 'unknown-screen', refusal: unclear.refusal },
    ]);
  });
});

describe('the arrow', () => {
  it('is not pressed on its flash, even in a game that freezes there', () => {
    const script = new Script().drawn();
    const frozen = { fingerprint: 1 };
    expect([arrow, arrow, arrow, arrow, tick].map((scene) => script.see(scene, frozen).kind)).toEqual(
      Array(5).fill('look'),
    );
    expect(script.see(arrow).kind).toBe('press');
  });

  it('that ignores the first touches of a run is tried with every method', () => {
    const script = new Script();
    const methods = [];
    while (script.hold(arrow).kind === 'press') {
      methods.push(script.action.method);
      script.touch();
    }
    expect([methods, script.action.stop]).toEqual([
      ['motionevent', 'monkey', 'tap'],
      { reason: 'touches-ignored' },
    ]);
  });

  it('is pressed at one look only where looks are slow, and then not before a tick would be over', () => {
    const lookTaking = (tookMs: number) => {
      const script = new Script().pressed();
      script.hold(nextBoard());
      script.touch();
      const capturedAtMs = script.nowMs + 1300;
      script.nowMs = capturedAtMs + tookMs;
      const { kind, atMs } = script.feed({
        kind: 'look',
        capturedAtMs,
        scene: arrow,
        fingerprint: 1,
        unreported: [],
      });
      return kind === 'press' ? atMs - capturedAtMs >= 600 : kind;
    };
    expect([300, 450].map(lookTaking)).toEqual(['look', true]);
  });

  it('is given time to finish turning', () => {
    const script = new Script().drawn();
    script.see({ ...tick, button: { ...tick.button, colour: [252, 211, 0] } });
    const { atMs } = script.see(arrow);
    expect(atMs - script.state.sighting.sinceMs).toBeGreaterThan(170);
  });

  it('has that time counted from when the tick took its colour', () => {
    const script = new Script().drawn();
    script.see(tick);
    const { sinceMs } = script.state.sighting;
    expect(script.see(arrow).atMs - sinceMs).toBe(190);
  });

  it('is not pressed again while it fades', () => {
    const script = new Script().pressed();
    expect([arrow, tick, arrow, unknown, arrow].map((scene) => script.see(scene).kind)).toEqual(
      Array(5).fill('look'),
    );
  });

  it('is not pressed again at once when the link broke during the press', () => {
    const script = new Script().drawn();
    script.hold(arrow);
    expect(script.feed({ kind: 'link-lost', code: 'offline', detail: '' }).kind).toBe('reconnect');
    script.feed({ kind: 'reconnected' });
    expect([arrow, arrow, arrow].map((scene) => script.see(scene).kind)).toEqual(Array(3).fill('look'));
  });
});

describe('every wait', () => {
  it.each([
    ['an unknown screen', unknown, {}, 'unknown-screen'],
    ['a chat', board(), chat, 'board-in-other-app'],
    ['a tick that never turns, even when told to skip it', tick, {}, 'not-ready'],
    ['black frames', { kind: 'blank', why: 'black' }, {}, 'black'],
  ])('ends after 30 s of %s', (_, scene, more, kind) => {
    const script = new Script();
    expect(script.hold(scene, more)).toMatchObject({ stop: { reason: 'held', hold: { kind } } });
    expect(Math.floor(script.nowMs / 1000)).toBe(30);
  });

  it('ends for a phone that stays away', () => {
    const script = new Script();
    while (script.feed({ kind: 'link-lost', code: 'offline', detail: '' }).kind === 'reconnect')
      script.nowMs = script.action.atMs;
    expect([script.action.stop.reason, Math.floor(script.nowMs / 1000)]).toEqual(['device', 30]);
  });

  it('ends for a screen that flickers between known and unknown', () => {
    const script = new Script();
    for (let look = 0; script.see(look % 2 ? unknown : board()).kind === 'look' && look < 1000; look++);
    expect(script.action.kind).toBe('stop');
  });
});

it('touches only what the latest look showed, with nothing in the way, whatever comes', () => {
  const scenes = fc.constantFrom(
    board(),
    nextBoard(),
    partly(2),
    partly(4, { deadEnd: true }),
    arrow,
    tick,
    unknown,
    { kind: 'filled' },
  );
  const turns = fc.array(fc.tuple(scenes, fc.integer({ min: 1, max: 12 }), fc.nat(5), fc.boolean()), {
    maxLength: 30,
  });
  const touches = { draw: 0, press: 0 };
  fc.assert(
    fc.property(turns, fc.boolean(), (shown, dryRun) => {
      const script = new Script({ dryRun });
      for (const [scene, looks, luck, complete] of shown) {
        for (let look = 0; look < looks; look++) {
          const { kind, centres } = script.see(scene, luck === 0 ? chat : {});
          if (kind !== 'draw' && kind !== 'press') continue;
          expect([dryRun, luck === 0]).toEqual([false, false]);
          if (kind === 'draw') expect(scene.kind).toBe('board');
          else
            expect(centres[0]).toEqual(
              scene === arrow ? arrow.button.point : scene.deadEnd && scene.restart.point,
            );
          touches[kind]++;
          script.touch(complete);
        }
      }
    }),
    { seed: 1, numRuns: 150 },
  );
  // A bot that never touches would be safe too.
  expect(touches.draw).toBeGreaterThan(50);
  expect(touches.press).toBeGreaterThan(10);
});

it.each([420, 1300, 3000])('learns to look just after a wait of %i ms ends', (readyMs) => {
  let timing = learnTiming(undefined, readyMs - 20, readyMs + 180);
  const lateMs = Array.from({ length: 60 }, () => {
    const seenMs = timing.aimMs >= readyMs ? timing.aimMs : timing.aimMs + 200;
    timing = learnTiming(timing, seenMs === timing.aimMs ? 0 : timing.aimMs, seenMs);
    return seenMs - readyMs;
  });
  expect(lateMs.slice(10).reduce((sum, ms) => sum + ms) / 50).toBeLessThan(50);
});
