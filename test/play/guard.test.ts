import { describe, expect, it } from 'vitest';
import { holdIn, isTarget, mayKeepFrame } from '../../src/play/guard.js';
import { guardedTouch } from '../../src/play/guarded-touch.js';
import { shippedGames } from '../support/games.js';
import { arrow, board, tick, unknown } from './script.js';

const games = shippedGames();
const inFront = (name: string) => ({
  activities: [{ package: 'com.tencent.mm', name: `com.tencent.mm.${name}` }],
});
const game = inFront('plugin.appbrand.ui.AppBrandUI01');
const chat = inFront('ui.LauncherUI');
const look = (scene) => ({ scene, frame: { width: 1080, height: 1920 } });

describe('the guard', () => {
  it.each([
    [{ foreground: game, awake: true, locked: false }, undefined, true],
    [{ foreground: { activities: [] } }, undefined, false],
    [{ foreground: { ...game, coveredBy: 'other' } }, undefined, false],
    [{ foreground: { ...game, coveredBy: 'shade' } }, 'shade', false],
    [{ foreground: chat }, 'other-app', false],
    [{ foreground: game, awake: false }, 'asleep', true],
    [{ foreground: game, locked: true }, 'locked', true],
  ])('judges a status (%#)', (status, hold, mayKeep) => {
    expect([holdIn(status, games)?.kind, mayKeepFrame(status.foreground, games)]).toEqual([hold, mayKeep]);
  });

  it.each([
    ['a tile', board(), 430, 930, true],
    ['the gap between tiles', board(), 365, 800, false],
    ['a hole', board({ rows: ['S.#', '###'] }), 430, 800, false],
    ['restart', board(), 221, 1779, true],
    [
      'a tile that lies on SOS',
      board({ lattice: { ...board().lattice, origin: { x: 434, y: 1779 } } }),
      434,
      1779,
      false,
    ],
    ['the arrow', arrow, 540, 1084, true],
    ['"more games"', arrow, 530, 1400, false],
    ['the tick', tick, 540, 1084, false],
    ['an unknown screen', unknown, 540, 1084, false],
  ])('judges a touch on %s', (_, scene, x, y, allowed) => {
    expect(isTarget(look(scene), { x, y }, games)).toBe(allowed);
  });

  it.each([
    ['all is well', true, arrow, game, true],
    ['a chat has opened since the look', true, arrow, chat, false],
    ['a system dialog has opened since the look', true, arrow, { ...game, coveredBy: 'other' }, false],
    ['an advert has opened since the look', true, arrow, inFront('ads.RewardVideoActivity'), false],
    ['the screen has turned since the look', true, arrow, game, false, '1'],
    ['a stale look is borne out by a new one', false, arrow, game, true],
    ['a stale look is not', false, unknown, game, false],
  ])(
    'decides at the last moment when %s',
    async (_, fresh, sceneNow, foreground, complete, rotation = '0') => {
      const seen = {
        look: { ...look(arrow), capturedAtMs: fresh ? 0 : -900 },
        hints: {},
        status: { foreground: game, rotation: '0' },
      };
      const observer = {
        clock: { now: () => 0, sleep: async () => undefined },
        games,
        latest: seen,
        source: {
          freshness: { statusMs: 0, mostAgeMs: () => 800, noteInput: () => undefined },
          rest: () => undefined,
          noteTouch: () => undefined,
          status: async () => ({ foreground, rotation }),
        },
        look: async () => ({ look: { ...look(sceneNow), capturedAtMs: 0 } }),
        device: { stroke: ({ points }, permit) => permit(points[0]) },
      };
      expect(
        await guardedTouch(observer, { kind: 'press', centres: [arrow.button.point] }, {}),
      ).toMatchObject({
        complete,
      });
    },
  );
});
