import { expect, it } from 'vitest';
import { readBoard } from '../../src/vision/read-board.js';
import { Playing } from './playing.js';

it('has a board that can be read', () => {
  expect(readBoard(new Playing().frame()).kind).toBe('board');
});

it('follows one finger position a frame', () => {
  const playing = new Playing();
  expect(playing.stroke(playing.game.solution, 8).game.wins).toBe(0);
  expect(playing.stroke(playing.game.solution, 17).game.wins).toBe(1);
});

it('goes through a chapter end to its last screen', () => {
  const playing = new Playing({ firstLevel: 15, lastLevel: 16 });
  expect(playing.win().game.screen).toBe('chapter-end');
  expect(playing.press('next').game.screen).toBe('chooser');
  expect(playing.press('next').game.level).toBe(16);
  expect(playing.win().press('next').game.screen).toBe('finished');
});

it('accepts only proper touches', () => {
  const { game } = new Playing().win();
  const accepted = ['next', 'share', 'video'].map((name) =>
    game.accepts(game.locate(name) ?? { x: 0, y: 0 }),
  );
  expect(accepted).toEqual([true, false, false]);
  expect(game.accepts(game.solution[0])).toBe(false);
});
