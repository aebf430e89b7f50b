import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrow, board, nextBoard, Script, tick, unknown } from './script.js';

const BOARDS = [
  ['S##', '###'],
  ['S##', '###', '...'],
  ['S##', '###', '...', '...'],
];
const wayOn = {
  ...arrow,
  source: 'read',
  name: '下一关',
  key: '下一关 at 10,20',
  won: false,
  announcedBy: undefined,
};
const readAs = (more) => ({ reading: { words: [], ...more } });

/** What may lie over the game at any moment. None of it is a win. */
const COVERS = [
  [unknown, {}],
  [{ kind: 'blank', why: 'black' }, {}],
  [unknown, { inAdvert: true, ...readAs({ advert: true, says: 'won' }) }],
  [wayOn, readAs({ says: 'failed' })],
  [arrow, { hold: { kind: 'other-app', activity: { package: 'chat', name: 'Pictures' } } }],
  [board({ rows: ['S##', '.##'] }), {}],
  [board({ rows: ['S##'] }), {}],
];

/** What only passes for a win in a game that has never been seen to show a whole line. */
const FALSE_RESULTS = [
  [wayOn, readAs({})],
  [wayOn, readAs({ says: 'won' })],
];

const fault = fc.record({
  /** How many of the stroke's last tiles the game misses. */
  lost: fc.constantFrom(0, 0, 0, 1, 2, 6),
  cover: fc.option(fc.nat(), { freq: 2 }),
  coverLooks: fc.integer({ min: 1, max: 30 }),
  linkBreaks: fc.constantFrom(false, false, false, true),
});

it('never counts more wins than were made, whatever goes wrong', () => {
  const totals = { made: 0, counted: 0 };
  fc.assert(
    fc.property(
      fc.array(fault, { minLength: 8, maxLength: 25 }),
      fc.constantFrom('known', 'read', 'by itself'),
      (faults, result) => {
        const script = new Script();
        const framed = result === 'known';
        const covers = [...COVERS, ...(framed ? FALSE_RESULTS : [])];
        const game = { wins: 0, drawn: 1, shown: [] };
        const level = () =>
          board({ rows: BOARDS[game.wins % 3], drawn: board().path.slice(0, game.drawn), framed });
        const see = (scene, more?) => {
          script.see(scene, more);
          expect(script.state.score.wins).toBeLessThanOrEqual(game.wins);
        };
        for (const { lost, cover, coverLooks, linkBreaks } of faults) {
          while (script.action.kind === 'look')
            see(...((game.shown.length > 1 ? game.shown.shift() : game.shown[0]) ?? [level()]));
          const { kind, centres } = script.action;
          if (kind === 'stop') break;
          if (kind === 'press') game.shown = [];
          else game.drawn = Math.max(game.drawn, game.drawn - 1 + centres.length - lost);
          if (game.drawn >= 6) {
            const after = { known: [[tick], [arrow]], read: [[wayOn, readAs({})]], 'by itself': [undefined] }[
              result
            ];
            Object.assign(game, { wins: game.wins + 1, drawn: 1, shown: [[{ kind: 'filled' }], ...after] });
          }
          if (linkBreaks) {
            script.feed({ kind: 'link-lost', code: 'offline', detail: '' });
            script.feed({ kind: 'reconnected' });
          } else script.touch();
          if (cover === null || kind === 'press') continue;
          for (let look = 0; look < coverLooks && script.action.kind === 'look'; look++)
            see(...covers[cover % covers.length]);
          if (script.action.kind !== 'look') script.touch(false, { began: false });
        }
        totals.made += game.wins;
        totals.counted += script.state.score.wins;
      },
    ),
    { seed: 1, numRuns: 200 },
  );
  // A bot that never counts would pass too.
  expect(totals.counted).toBeGreaterThan(totals.made * 0.6);
});

it('counts no win for a new board in a known game that waits for a button, unless the line was seen whole', () => {
  const winsAfter = (...between) => {
    const script = new Script().drawn();
    script.state.habits = { advancesByItself: false };
    for (const scene of [...between, ...Array(4).fill(nextBoard())])
      if (script.action.kind === 'look') script.see(scene);
    return script.state.score.wins;
  };
  expect([winsAfter(), winsAfter({ kind: 'filled' })]).toEqual([0, 1]);
});
