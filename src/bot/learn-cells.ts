import type { Frame } from '../device/frame.js';
import type { StepEvent } from '../play/events.js';
import type { BoardScene } from '../play/observe/look.js';
import type { Observer } from '../play/observe/observer.js';
import { isStranger } from '../profiles/game.js';
import { boardFromRows } from '../puzzle/board.js';
import { lookOf } from '../vision/learn-look.js';
import { findGame } from './games.js';
import type { Memory } from './memory.js';

/** Keeps the look of an unknown game's cells, once a win has proved that its board was read rightly. */
export function learnCells(observer: Observer, memory: Memory): (event: StepEvent) => void {
  let fresh: { frame: Frame; scene: BoardScene } | undefined;
  return ({ event }) => {
    const { frame, look } = observer.latest ?? {};
    if (event === 'board')
      fresh =
        frame && look?.scene.kind === 'board' && look.scene.drawn.length === 1
          ? { frame, scene: look.scene }
          : undefined;
    const game = findGame(observer.games, fresh?.scene.game ?? '');
    if (event !== 'level' || !fresh || !game || !isStranger(game)) return;
    const { rows, lattice, drawn, endsUnsure } = fresh.scene;
    const { name } = game.profile;
    const known = observer.cells[name];
    const cells = lookOf(fresh.frame, { board: boardFromRows(rows), lattice, drawn: [...drawn] });
    // First levels often have no hole, and a look that left the ends in doubt no longer fits.
    const adds = !known || endsUnsure || (cells.hole && !known.hole) || (cells.goal && !known.goal);
    if (!adds) return;
    observer.cells = { ...observer.cells, [name]: cells };
    memory.keep(() => ({ cells }));
  };
}
