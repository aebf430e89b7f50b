import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { type Cell, sameCell } from '../../../puzzle/board.js';
import { hintsText } from '../../../text/window-views.js';
import { ARROWS, Route } from '../parts/screen.js';
import { useText } from '../shell.js';
import type { Rows } from './board-rows.js';

interface Props {
  readonly rows: Rows;
  readonly path?: readonly Cell[];
  readonly shown: number;
  readonly culprits?: readonly Cell[];
  onClick(cell: Cell): void;
}

const KINDS: Readonly<Record<string, string>> = { '#': 'tile', '.': 'gap', S: 'tile first', E: 'tile last' };

/** One stop for Tab; the arrow keys move within it. */
export function BoardEditor({ rows, path, shown, culprits = [], onClick }: Props): JSX.Element {
  const text = useText(hintsText);
  const [height, width] = [rows.length, rows[0].length];
  const grid = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState(0);
  const move = (event: KeyboardEvent, [row, column]: Cell): void => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    if (rows[row + way.y]?.[column + way.x])
      grid.current?.querySelectorAll('button')[(row + way.y) * width + column + way.x].focus();
  };
  return (
    <fieldset
      class="board"
      ref={grid}
      aria-label={text.board}
      style={{ '--rows': `${height}`, '--columns': `${width}` }}
    >
      {[...rows.join('')].map((symbol, index) => {
        const cell: Cell = [Math.floor(index / width), index % width];
        return (
          <button
            key={`${cell}`}
            type="button"
            class={`${KINDS[symbol]}${culprits.some((one) => sameCell(one, cell)) ? ' culprit' : ''}`}
            aria-label={text.cell(cell[0] + 1, cell[1] + 1, text.cells[symbol])}
            tabIndex={index === Math.min(focused, height * width - 1) ? 0 : -1}
            onFocus={() => setFocused(index)}
            onKeyDown={(event) => move(event, cell)}
            onClick={() => onClick(cell)}
          />
        );
      })}
      <svg viewBox={`-0.5 -0.5 ${width} ${height}`} aria-hidden="true">
        {path && <Route points={path.map(([y, x]) => ({ x, y }))} shown={shown} tileSize={0.9} />}
      </svg>
    </fieldset>
  );
}
