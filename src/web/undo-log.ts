import type { Undo } from '../bot/teach/answer.js';
import type { Fleet } from '../bot/window/fleet.js';
import type { Undoable } from './views.js';

/** The changes to rules and boards that this window has made. Each reaches the runs under way at once. */
export class UndoLog {
  readonly #fleet: Fleet;
  readonly #entries: (Undo | undefined)[] = [];

  constructor(fleet: Fleet) {
    this.#fleet = fleet;
  }

  note(undo: Undo): Undoable {
    this.#fleet.takeUpLessons();
    return { undo: this.#entries.push(undo) - 1 };
  }

  /** A second time does nothing, unless the first failed. */
  undo(id: number): void {
    this.#entries[id]?.();
    if (id < this.#entries.length) this.#entries[id] = undefined;
    this.#fleet.takeUpLessons();
  }
}
