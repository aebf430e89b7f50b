import { computed, effect, signal } from '@preact/signals';
import { areNeighbours, type Cell } from '../../../puzzle/board.js';
import type { HintView } from '../../views.js';
import type { Remark } from '../remarks.js';
import { ask } from '../server.js';
import { clicked, type Draft, draftOf, hasStart, type Tool, withWall } from './draft.js';

interface Step {
  readonly draft: Draft;
  /** The draft is what the reader saw of a board that it refused, and the user has yet to check it. */
  readonly refusal?: Remark['text'];
}

const MOST_STEPS = 200;

/** A draft, its earlier states and its path. */
export class Editor {
  readonly #steps = signal<readonly Step[]>([{ draft: draftOf({}) }]);
  /** The path through the draft or why it has none, once the server has answered. */
  readonly hint = signal<Omit<HintView, 'problems'> & { problems?: Remark['text'] }>({});
  readonly tool = signal<Tool>('tile');
  /** The first of a wall's two cells. */
  readonly wallFrom = signal<Cell | undefined>(undefined);

  /** Given a name, the draft outlasts a reload of the tab. */
  constructor(keptAs?: string) {
    const kept = keptAs && sessionStorage.getItem(keptAs);
    if (kept) this.#steps.value = [JSON.parse(kept)];
    if (keptAs) effect(() => sessionStorage.setItem(keptAs, JSON.stringify(this.step)));
    // As text, so that moving a corner asks nothing anew.
    const question = computed(() => {
      const { lattice, picture, ...board } = this.step.draft;
      return !this.step.refusal && hasStart(board) && JSON.stringify(board);
    });
    effect(() => {
      this.hint.value = {};
      if (!question.value) return undefined;
      return ask<HintView>(
        'hint',
        JSON.parse(question.value),
        (hint) => (this.hint.value = hint),
        ({ text }) => (this.hint.value = { problems: text }),
      );
    });
  }

  get step(): Step {
    return this.#steps.value[this.#steps.value.length - 1];
  }

  get mayUndo(): boolean {
    return this.#steps.value.length > 1;
  }

  /** With `goesOn`, it belongs to the last edit, as the steps of a drag do. */
  edit(draft: Draft, goesOn?: boolean, refusal?: Step['refusal']): void {
    const earlier = this.#steps.value.slice(0, goesOn ? -1 : undefined);
    this.#steps.value = [...earlier, { draft, refusal }].slice(-MOST_STEPS);
  }

  /** Starts from what the reader saw. */
  open(view: HintView, goesOn?: boolean): void {
    this.edit(draftOf(view), goesOn, view.path ? undefined : view.problems);
  }

  undo(): void {
    if (this.mayUndo) this.#steps.value = this.#steps.value.slice(0, -1);
  }

  take(tool: Tool): void {
    this.tool.value = tool;
    this.wallFrom.value = undefined;
  }

  click(cell: Cell): void {
    const [tool, from] = [this.tool.value, this.wallFrom.value];
    this.wallFrom.value = undefined;
    if (tool !== 'wall') this.edit(clicked(this.step.draft, cell, tool));
    else if (from && areNeighbours(from, cell)) this.edit(withWall(this.step.draft, [from, cell]));
    else this.wallFrom.value = cell;
  }
}
