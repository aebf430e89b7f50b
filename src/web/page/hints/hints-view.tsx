import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { distance } from '../../../device/frame.js';
import { windowText } from '../../../text/window.js';
import { hintsText } from '../../../text/window-views.js';
import type { HintView } from '../../views.js';
import { Button, FileButton, PICTURES } from '../parts/button.js';
import { Choice } from '../parts/choice.js';
import { Icon } from '../parts/icon.js';
import { Message } from '../parts/message.js';
import { Route, Screen } from '../parts/screen.js';
import { useSetting, useShell, useText } from '../shell.js';
import { BoardEditor } from './board-editor.js';
import { clicked, hasStart, NEW_BOARD, type Rows, resized, SIDES, type Tool } from './board-rows.js';
import { FEW_MOVES, Moves } from './moves.js';

interface Props {
  /** Each new one is read. */
  readonly file?: File;
  onFile(file: File): void;
}

function PictureWithPath({
  hint,
  shown,
}: {
  readonly hint: HintView;
  readonly shown: number;
}): JSX.Element | null {
  const { picture, centres, path } = hint;
  const label = useText(hintsText).picture;
  // A board that has been made larger no longer lies on the picture.
  const points = path?.flatMap(([row, column]) => centres?.[row]?.[column] ?? []) ?? [];
  if (!picture) return null;
  return (
    <Screen picture={picture} label={label}>
      {points.length > 1 && points.length === path?.length && (
        <Route points={points} shown={shown} tileSize={distance(points[0], points[1]) * 0.9} />
      )}
    </Screen>
  );
}

function Side({
  name,
  value,
  onSet,
}: {
  name: string;
  value: number;
  onSet(value: number): void;
}): JSX.Element {
  return (
    <label>
      <span>{name}</span>
      <input
        type="number"
        min={SIDES.least}
        max={Math.max(SIDES.most, value)}
        required
        value={value}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onSet(currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export function HintsView({ file, onFile }: Props): JSX.Element {
  const { server } = useShell();
  const text = useText(hintsText);
  const [hint, setHint] = useState<HintView>({});
  const [reading, setReading] = useState(false);
  const [tool, setTool] = useState<Tool>('tile');
  const [amount, setAmount] = useSetting<'whole' | 'few'>('amount', 'whole');
  const [stepped, setStepped] = useState<number | undefined>(undefined);
  const asked = useRef(0);
  const { rows = NEW_BOARD, path, picture, centres, problem, drawnTiles = 1 } = hint;
  const shown = Math.min(
    path?.length ?? 0,
    amount === 'whole' ? Number.POSITIVE_INFINITY : (stepped ?? drawnTiles + FEW_MOVES),
  );

  /** Shows `kept` at once, and the server's answer over it unless something newer has been asked. */
  async function ask(kept: HintView, request?: Promise<HintView>): Promise<void> {
    const turn = ++asked.current;
    setHint(kept);
    setStepped(undefined);
    const answer = await request?.catch(({ message }: Error) => ({ problem: message }));
    if (turn !== asked.current) return;
    setHint({ ...kept, ...answer });
    setReading(false);
  }
  const edit = (next: Rows, on: HintView = { picture, centres }): void =>
    void ask({ ...on, rows: next }, hasStart(next) ? server.post('hint', { rows: next }) : undefined);
  useEffect(() => {
    if (!file) return edit(NEW_BOARD);
    setReading(true);
    void ask({}, server.post('hint/file', file));
  }, [file]);

  const chooser = (
    <FileButton kind={picture ? 'plain' : 'main'} icon="picture" accept={PICTURES} onFile={onFile}>
      {text.choose}
    </FileButton>
  );
  return (
    <>
      <header class="heading">
        <h1>{useText(windowText).views.hints}</h1>
        <p>{text.lead}</p>
      </header>
      <div class="hints">
        {picture ? (
          <section class="card photo">
            <PictureWithPath hint={hint} shown={shown} />
            {chooser}
          </section>
        ) : (
          <section class="drop">
            <Icon name="picture" />
            <p role="status">{reading ? text.reading : text.drop}</p>
            {chooser}
          </section>
        )}
        <section class="card editor">
          <div class="stage">
            <BoardEditor
              rows={rows}
              path={path}
              shown={shown}
              culprits={hint.culprits}
              onClick={(cell) => edit(clicked(rows, cell, hasStart(rows) ? tool : 'start'))}
            />
            <p class="muted">{centres ? text.correct : text.byHand}</p>
          </div>
          <div class="stack">
            <Choice legend={text.show} options={text.amounts} value={amount} onChoose={setAmount} />
            {path && amount === 'few' && <Moves path={path} shown={shown} onShown={setStepped} />}
            {problem && <Message tone="bad" text={problem} />}
            {hint.deadEnd && path && <Message tone="attention" text={text.deadEnd} />}
            {!hasStart(rows) && <Message tone="attention" text={text.needsStart} />}
            <div class="stack tools">
              <Choice legend={text.tool} options={text.tools} value={tool} onChoose={setTool} />
              <div class="row fields">
                <Side
                  name={text.rows}
                  value={rows.length}
                  onSet={(height) => edit(resized(rows, height, rows[0].length))}
                />
                <Side
                  name={text.columns}
                  value={rows[0].length}
                  onSet={(width) => edit(resized(rows, rows.length, width))}
                />
              </div>
              <div class="row">
                <Button onPress={() => edit(NEW_BOARD, {})}>{text.clear}</Button>
              </div>
            </div>
          </div>
        </section>
      </div>
    </>
  );
}
