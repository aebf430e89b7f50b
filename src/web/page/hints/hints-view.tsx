import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cell } from '../../../puzzle/board.js';
import { windowText } from '../../../text/window.js';
import { hintsText } from '../../../text/window-views.js';
import type { HintView } from '../../views.js';
import { BoardEditor } from '../editor/board-editor.js';
import { draftOf } from '../editor/draft.js';
import { Editor } from '../editor/editor.js';
import { EditorProblem, EditorTools } from '../editor/editor-tools.js';
import { inOneLine } from '../format.js';
import { useSetting } from '../hooks.js';
import { translated } from '../language.js';
import { Button, FileButton } from '../parts/button.js';
import { Choice } from '../parts/fields.js';
import { Message } from '../parts/message.js';
import { aboutFile, type Remark } from '../remarks.js';
import { ask } from '../server.js';

const FEW_MOVES = 3;

const editor = new Editor('hints');
/** How the latest picture fares, until its board is open. */
const opening = signal<'reading' | Remark | undefined>(undefined);
let dropEarlier: (() => void) | undefined;

export function openHint(file: File): void {
  dropEarlier?.();
  opening.value = 'reading';
  const open = (view: HintView): void => {
    opening.value = undefined;
    editor.open(view);
  };
  dropEarlier = ask('hint/file', file, open, (failure) => (opening.value = aboutFile(file, failure)));
}

function wayBetween([fromRow, fromColumn]: Cell, [row, column]: Cell): 'up' | 'down' | 'left' | 'right' {
  if (row === fromRow) return column < fromColumn ? 'left' : 'right';
  return row < fromRow ? 'up' : 'down';
}

export function HintsView(): JSX.Element {
  const text = translated(hintsText);
  const [amount, setAmount] = useSetting<'whole' | 'few'>('amount', 'whole');
  const [presses, setPresses] = useState(0);
  const { draft } = editor.step;
  const { path = [], drawnTiles = 1, takeBack = [] } = editor.hint.value;
  const from = drawnTiles + presses * FEW_MOVES;
  const shown = amount === 'few' ? Math.min(path.length, from + FEW_MOVES) : path.length;
  const latest = path
    .slice(from, shown)
    .map((cell, at) => text.directions[wayBetween(path[from + at - 1], cell)]);

  useEffect(() => setPresses(0), [editor.hint.value]);
  useEffect(() => {
    if (opening.value !== 'reading') opening.value = undefined;
  }, [draft]);

  return (
    <>
      <header class="heading">
        <h1>{translated(windowText).views.hints}</h1>
        <p>{text.lead}</p>
      </header>
      <section class="card hints">
        <div class="stack sources">
          <div class="row">
            <FileButton kind={draft.picture ? 'plain' : 'main'} icon="picture" onFile={openHint}>
              {text.choose}
            </FileButton>
            <p class="muted" role="status">
              {opening.value === 'reading' ? text.reading : text.drop}
            </p>
          </div>
          {typeof opening.value === 'object' && <Message {...opening.value} />}
          <EditorProblem editor={editor} />
          {takeBack.length > 0 && <Message tone="attention" text={text.takeBack(takeBack.length - 1)} />}
          <Choice legend={text.show} options={text.amounts} value={amount} onChoose={setAmount} />
          {path.length > 0 && amount === 'few' && (
            <>
              <div class="row">
                <Button repeats disabled={presses === 0} onPress={() => setPresses(presses - 1)}>
                  {text.back}
                </Button>
                <Button
                  kind="main"
                  repeats
                  disabled={shown === path.length}
                  onPress={() => setPresses(presses + 1)}
                >
                  {text.more(FEW_MOVES)}
                </Button>
              </div>
              <p class="muted" role="status">
                {inOneLine(text.moves(shown - 1, path.length - 1), latest.join(' → '))}
              </p>
            </>
          )}
        </div>
        <div class="stage">
          <BoardEditor editor={editor} shown={shown} />
        </div>
        <div class="stack tools">
          <p class="muted">{draft.picture ? text.correct : text.byHand}</p>
          <EditorTools editor={editor}>
            <Button onPress={() => editor.edit(draftOf({}))}>{text.clear}</Button>
          </EditorTools>
        </div>
      </section>
    </>
  );
}
