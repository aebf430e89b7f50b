import type { JSX, RenderableProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { lessonText } from '../../../text/window-views.js';
import { pointAt } from '../../../vision/lattice.js';
import type { HintView, LessonState, Undoable } from '../../views.js';
import { BoardEditor } from '../editor/board-editor.js';
import type { Draft } from '../editor/draft.js';
import { Editor } from '../editor/editor.js';
import { EditorProblem, EditorTools } from '../editor/editor-tools.js';
import { useWork } from '../hooks.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Input, Labelled, Select } from '../parts/fields.js';
import { remark, tell } from '../remarks.js';
import { ask, post } from '../server.js';
import { gameTitles, pictureOfLesson, useUnsaved } from './lesson.js';

/** The choice of a game that has yet to be named. No game can have this name. */
const NEW_GAME = '';

/** For a board that is not read, or is misread: the user says what it is. The children stand above the steps. */
export function BoardForm({ state, children }: RenderableProps<{ state: LessonState }>): JSX.Element {
  const text = translated(lessonText);
  const [editor] = useState(() => new Editor());
  const { draft } = editor.step;
  const { rows, numbers, walls, anyStart, lattice } = draft;
  const { path } = editor.hint.value;
  const [game, setGame] = useState(state.isGameKnown ? state.game : NEW_GAME);
  const [title, setTitle] = useState('');
  const [saved, setSaved] = useState<Draft>();
  const [busy, run] = useWork();
  const { lesson } = state;
  useUnsaved(editor.mayUndo && saved !== draft);
  const open = (seen: HintView): void =>
    editor.open({ ...seen, drawn: [], picture: pictureOfLesson(state) }, true);
  useEffect(() => ask('board/seen', { lesson }, open), []);
  const save = async (): Promise<void> => {
    if (!lattice || !path) return;
    const corners = [pointAt(lattice, 0, 0), pointAt(lattice, rows.length - 1, rows[0].length - 1)];
    const answer = { lesson, board: rows, numbers, walls, anyStart, corners, game: game || title };
    const { undo } = await post<Undoable>('board', answer);
    setSaved(draft);
    const news = remark('good', (language) => lessonText[language].boardSaved(path.length));
    tell(news, undo);
  };
  return (
    <div class="card lesson">
      <div class="stage">{lattice && <BoardEditor editor={editor} />}</div>
      <form class="steps" onSubmit={() => run(save)}>
        {children}
        <h2>{text.boardStep}</h2>
        <p class="muted">{text.boardHint}</p>
        <EditorProblem editor={editor} />
        <EditorTools editor={editor} />
        <h2>{text.saveStep}</h2>
        <div class="row fields">
          <Labelled name={text.game}>
            <Select<string>
              options={{ ...gameTitles(state), [NEW_GAME]: text.newGame }}
              value={game}
              onChoose={setGame}
            />
          </Labelled>
          {game === NEW_GAME && (
            <Labelled grows name={text.gameTitle}>
              <Input required maxLength={60} value={title} onType={setTitle} />
            </Labelled>
          )}
        </div>
        <div class="row">
          <Button kind="main" disabled={!lattice || !path || busy}>
            {text.save}
          </Button>
        </div>
      </form>
    </div>
  );
}
