import type { JSX, RenderableProps } from 'preact';
import { editorText } from '../../../text/window-editor.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Choice, Labelled, Tick } from '../parts/fields.js';
import { Message } from '../parts/message.js';
import { hasStart, resized, SIDES, withAnyStart } from './draft.js';
import type { Editor } from './editor.js';

/** Why the draft has no path yet. */
export function EditorProblem({ editor }: { readonly editor: Editor }): JSX.Element | null {
  const text = translated(editorText);
  const { draft, refusal } = editor.step;
  const problem = refusal ?? editor.hint.value.problems;
  if (!problem) return hasStart(draft) ? null : <Message tone="attention" text={text.needsStart} />;
  return (
    <Message tone={refusal ? 'attention' : 'bad'} text={problem}>
      {refusal && hasStart(draft) && <Button onPress={() => editor.edit(draft)}>{text.isRight}</Button>}
    </Message>
  );
}

/** The children are more buttons, beside Undo. */
export function EditorTools({ editor, children }: RenderableProps<{ readonly editor: Editor }>): JSX.Element {
  const text = translated(editorText);
  const { draft } = editor.step;
  const tool = editor.tool.value;
  const [height, width] = [draft.rows.length, draft.rows[0].length];
  const side = (name: string, value: number, onSet: (value: number) => void): JSX.Element => (
    <Labelled name={name}>
      <input
        type="number"
        min={SIDES.least}
        max={Math.max(SIDES.most, value)}
        required
        value={value}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onSet(currentTarget.valueAsNumber)}
      />
    </Labelled>
  );
  return (
    <div class="stack">
      <Choice legend={text.tool} options={text.tools} value={tool} onChoose={(next) => editor.take(next)} />
      {text.toolHints[tool] && <p class="muted">{text.toolHints[tool]}</p>}
      <div class="row fields">
        {side(text.rows, height, (rows) => editor.edit(resized(draft, rows, width)))}
        {side(text.columns, width, (columns) => editor.edit(resized(draft, height, columns)))}
      </div>
      <Tick
        label={text.anyStart}
        checked={draft.anyStart}
        onTick={(any) => editor.edit(withAnyStart(draft, any))}
      />
      <div class="row">
        <Button repeats disabled={!editor.mayUndo} onPress={() => editor.undo()}>
          {text.undo}
        </Button>
        {children}
      </div>
    </div>
  );
}
