import type { JSX, RenderableProps } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Preview, TeachAction } from '../../../bot/teach/answer.js';
import type { ScreenBox, ScreenPoint } from '../../../device/frame.js';
import { teachText } from '../../../text/teach.js';
import { lessonText } from '../../../text/window-views.js';
import type { LessonState, Saved } from '../../views.js';
import { useWork } from '../hooks.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Choice, Input, Labelled, Select } from '../parts/fields.js';
import { Message } from '../parts/message.js';
import { Screen } from '../parts/screen.js';
import { type Remark, ruleChanges } from '../remarks.js';
import { ask, post } from '../server.js';
import { gameTitles, pictureOfLesson, tellSaved, useUnsaved } from './lesson.js';

function Marks({ backdrop, button, tap, width }: Preview & { readonly width: number }): JSX.Element {
  const frame = ({ left, top, ...size }: ScreenBox, kind: string): JSX.Element => (
    <rect key={`${left} ${top}`} class={kind} x={left} y={top} {...size} />
  );
  return (
    <g class="marks">
      {backdrop.map((box) => frame(box, 'backdrop'))}
      {frame(button, 'target')}
      <circle cx={tap.x} cy={tap.y} r={width / 80} />
    </g>
  );
}

/** The children stand above the steps. */
export function LessonForm({ state, children }: RenderableProps<{ state: LessonState }>): JSX.Element {
  const text = translated(lessonText);
  const teach = translated(teachText);
  const { lesson, width, rules } = state;
  const [point, setPoint] = useState<ScreenPoint>();
  const [action, setAction] = useState<TeachAction>();
  const [game, setGame] = useState(state.game);
  const [name, setName] = useState('');
  const [seen, setSeen] = useState<{ preview?: Preview; error?: Remark }>({});
  const [busy, run] = useWork();
  const { preview, error } = seen;
  const answer = point && { ...point, lesson, game, action: action ?? 'close', name };

  useEffect(() => {
    if (!answer) return void setSeen({});
    return ask<Preview>(
      'preview',
      answer,
      (fresh) => setSeen({ preview: fresh }),
      (failure) => setSeen({ error: failure }),
    );
  }, [point, action, game, ruleChanges.value]);
  useUnsaved(point !== undefined && error === undefined);

  const warning = preview?.firesOnLevel
    ? teach.firesOnLevel
    : preview?.notRestart && teach.notRestart(preview.notRestart);
  const ready = point !== undefined && action !== undefined && !error && !busy;
  const isTaken = rules.some(
    (rule) => rule.game === game && rule.name === name.trim() && !preview?.replaces.includes(rule.name),
  );
  const save = (force: boolean): void =>
    run(async () => {
      tellSaved(await post<Saved>('save', { ...answer, force }));
      setPoint(undefined);
      setName('');
    });
  // Enter saves from every field, but never in spite of a warning.
  const submit = (event: Event): void => {
    event.preventDefault();
    if (ready && !warning) save(false);
  };
  const onEnter = (event: KeyboardEvent): void => {
    if (event.key === 'Enter' && !event.isComposing && !(event.target instanceof HTMLButtonElement))
      submit(event);
  };

  return (
    <div class="card lesson">
      <div class="stage">
        <Screen picture={pictureOfLesson(state)} label={text.screen} onPick={setPoint}>
          {preview && <Marks {...preview} width={width} />}
        </Screen>
      </div>
      <form class="steps" onSubmit={submit} onKeyDown={onEnter}>
        {children}
        <h2>{text.clickStep}</h2>
        {error ? (
          <Message {...error} />
        ) : (
          <p class="muted">
            {preview ? `${text.matched} ${preview.words ? text.says(preview.words) : ''}` : text.clickHint}
          </p>
        )}
        <h2>{text.actionStep}</h2>
        <Choice bare legend={text.actionStep} options={teach.actions} value={action} onChoose={setAction} />
        <h2>{text.saveStep}</h2>
        <div class="row fields">
          <Labelled name={text.game}>
            <Select options={gameTitles(state)} value={game} onChoose={setGame} />
          </Labelled>
          <Labelled grows name={text.name}>
            <Input maxLength={60} value={name} onType={setName} />
          </Labelled>
        </div>
        {isTaken && <p class="muted">{text.nameTaken}</p>}
        {preview?.replaces.length ? <p class="muted">{teach.replaces(preview.replaces)}</p> : undefined}
        {warning ? (
          <Message tone="bad" text={warning}>
            <Button disabled={!ready} onPress={() => save(true)}>
              {text.saveAnyway}
            </Button>
          </Message>
        ) : (
          <div class="row">
            <Button kind="main" disabled={!ready}>
              {text.save}
            </Button>
          </div>
        )}
      </form>
    </div>
  );
}
