import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { ScreenPoint } from '../../../device/frame.js';
import { type Cell, sameCell, type Wall } from '../../../puzzle/board.js';
import { editorText } from '../../../text/window-editor.js';
import { type Lattice, pointAt } from '../../../vision/lattice.js';
import { translated } from '../language.js';
import { afterArrow, percent, placeAt, pointList } from '../parts/pointing.js';
import { Route, Screen } from '../parts/screen.js';
import { Corner } from './corner.js';
import { cornersOf, withCorners } from './draft.js';
import type { Editor } from './editor.js';

const KINDS: Readonly<Record<string, string>> = { '#': 'tile', '.': 'gap', S: 'tile first', E: 'tile last' };
/** With no picture, the board is its own. */
const BARE: Lattice = { origin: { x: 50, y: 50 }, pitchX: 100, pitchY: 100, tileShare: 1 };

/** A wall's two ends, between the cells' corners. */
function endsOf([a, b]: Wall): Cell[] {
  const [down, across] = [(b[1] - a[1]) / 2, (b[0] - a[0]) / 2];
  return [-1, 1].map((way) => [(a[0] + b[0]) / 2 + way * down, (a[1] + b[1]) / 2 + way * across]);
}

/** The draft's cells, laid over its picture if it has one. They are one stop for Tab, and the arrow keys move among them. */
export function BoardEditor({ editor, shown }: { editor: Editor; shown?: number }): JSX.Element {
  const text = translated(editorText);
  const { draft } = editor.step;
  const { rows, numbers, walls, lattice = BARE } = draft;
  const { path, culprits = [], takeBack = [] } = editor.hint.value;
  const [height, width] = [rows.length, rows[0].length];
  const picture = draft.picture ?? { width: width * BARE.pitchX, height: height * BARE.pitchY };
  const pitch = Math.min(lattice.pitchX, lattice.pitchY);
  const grid = useRef<HTMLFieldSetElement>(null);
  const [focused, setFocused] = useState(0);
  const centreOf = (cell: Cell): ScreenPoint => pointAt(lattice, ...cell);

  const move = (event: KeyboardEvent, [row, column]: Cell): void => {
    const to = afterArrow(event, { x: column, y: row }, 1);
    if (to && rows[to.y]?.[to.x]) grid.current?.querySelectorAll('button')[to.y * width + to.x].focus();
  };
  const cellSize = {
    width: percent(lattice.pitchX, picture.width),
    height: percent(lattice.pitchY, picture.height),
  };
  const cells = [...rows.join('')].map((symbol, index) => {
    const cell: Cell = [Math.floor(index / width), index % width];
    const isHere = (other?: Cell): boolean => other !== undefined && sameCell(other, cell);
    const number = numbers.findIndex(isHere) + 1;
    return (
      <button
        key={`${cell}`}
        type="button"
        class={`cell ${KINDS[symbol]}${culprits.some(isHere) ? ' culprit' : ''}${isHere(editor.wallFrom.value) ? ' chosen' : ''}`}
        style={{ ...placeAt(centreOf(cell), picture), ...cellSize }}
        aria-label={text.cell(cell[0] + 1, cell[1] + 1, number ? text.number(number) : text.cells[symbol])}
        tabIndex={index === Math.min(focused, height * width - 1) ? 0 : -1}
        onFocus={() => setFocused(index)}
        onKeyDown={(event) => move(event, cell)}
        onClick={() => editor.click(cell)}
      />
    );
  });
  const corners = cornersOf(draft, lattice).map((at, which, both) => (
    <Corner
      key={text.corners[which]}
      at={at}
      picture={picture}
      label={text.corners[which]}
      onMove={(to, goesOn) => editor.edit(withCorners(draft, both.with(which, to)), goesOn)}
    />
  ));
  const controls = (
    <fieldset ref={grid} aria-label={text.board}>
      {cells}
      {draft.picture && corners}
    </fieldset>
  );
  const line = (kind: string, along: readonly Cell[], share: number): JSX.Element => (
    <polyline class={kind} points={pointList(along.map(centreOf))} stroke-width={pitch * share} />
  );
  return (
    <div class={`board ${draft.picture ? 'laid' : 'bare'}`} style={{ '--columns': `${width}` }}>
      <Screen picture={picture} label={text.picture} controls={controls}>
        {walls.map((wall) => line('wall', endsOf(wall), 0.12))}
        {takeBack.length > 0 && line('take-back', takeBack, 0.36)}
        {path && <Route points={path.map(centreOf)} shown={shown} tileSize={pitch * 0.9} />}
        {numbers.map(([row, column], at) => (
          <text
            key={`${row} ${column}`}
            class="number"
            {...centreOf([row - 0.26, column - 0.26])}
            font-size={pitch * 0.36}
            stroke-width={pitch * 0.08}
          >
            {at + 1}
          </text>
        ))}
      </Screen>
    </div>
  );
}
