import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { teachText } from '../../../text/teach.js';
import { historyText } from '../../../text/window-views.js';
import type { BoardView, RuleView, Undoable } from '../../views.js';
import { inOneLine } from '../format.js';
import { translated } from '../language.js';
import { Button, FileButton } from '../parts/button.js';
import { Ring, Route, Screen } from '../parts/screen.js';
import { remark, ruleChanges, tell } from '../remarks.js';
import { ask, download, post } from '../server.js';

async function exportAll(): Promise<void> {
  await download('export', {}, 'autoplay-rules.json');
  tell(remark('good', (language) => historyText[language].exported));
}

async function importFrom(file: File): Promise<void> {
  const { added, known, undo } = await post<Undoable & { added: number; known: number }>('import/file', file);
  const imported = remark('good', (language) => teachText[language].imported(added, known));
  tell(imported, added > 0 ? undo : undefined);
}

function Item({ item }: { readonly item: RuleView | BoardView }): JSX.Element {
  const [text, teach] = [translated(historyText), translated(teachText)];
  const { game, name, demo, gameTitle, picture } = item;
  const rule = 'action' in item ? item : undefined;
  const title = rule ? name : `${teach.board} ${name}`;
  const remove = async (): Promise<void> => {
    const { undo } = await post<Undoable>(rule ? 'delete' : 'board/delete', { game, name, demo });
    const deleted = remark('good', (language) => teachText[language].deleted(name));
    tell(deleted, undo);
  };
  return (
    <li class={rule?.replacedBy ? 'replaced' : undefined}>
      <Screen picture={picture} label={rule ? text.picture : text.boardPicture}>
        {rule && <Ring at={rule.point} radius={picture.width / 10} />}
        {'route' in item && item.route && <Route {...item.route} />}
      </Screen>
      <div>
        <h3>{title}</h3>
        {rule && <p>{teach.actions[rule.action]}</p>}
        {rule?.words && <p class="muted">{text.says(rule.words)}</p>}
        <p class="muted">
          {inOneLine(gameTitle, demo && text.demo, rule?.replacedBy && teach.replacedBy(rule.replacedBy))}
        </p>
        <Button kind="danger" label={`${text.delete} ${title}`} onPress={remove}>
          {text.delete}
        </Button>
      </div>
    </li>
  );
}

/** The boards and rules that were taught. */
export function RuleList(): JSX.Element {
  const text = translated(historyText);
  const [rules, setRules] = useState<readonly RuleView[]>();
  const [boards, setBoards] = useState<readonly BoardView[]>([]);
  useEffect(() => ask<RuleView[]>('rules', {}, setRules), [ruleChanges.value]);
  useEffect(() => ask<BoardView[]>('boards', {}, setBoards), [ruleChanges.value]);
  const items = [...boards, ...(rules ?? [])];
  return (
    <section class="card">
      <header class="row spread">
        <h2>{text.rules}</h2>
        <div class="row">
          <FileButton icon="upload" accept=".json" onFile={importFrom}>
            {text.import}
          </FileButton>
          <Button icon="download" disabled={!items.some(({ exportable }) => exportable)} onPress={exportAll}>
            {text.export}
          </Button>
        </div>
      </header>
      {rules && items.length === 0 && <p class="muted">{translated(teachText).noRules}</p>}
      <ul class="rules">
        {items.map((item) => (
          <Item key={`${'action' in item} ${item.demo} ${item.game} ${item.name}`} item={item} />
        ))}
      </ul>
    </section>
  );
}
