import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import { lessonText } from '../../../text/window-views.js';
import type { LessonState } from '../../views.js';
import { phoneName } from '../format.js';
import { RuleList } from '../history/rule-list.js';
import { translated } from '../language.js';
import { Button, FileButton } from '../parts/button.js';
import { Choice } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { ruleChanges } from '../remarks.js';
import { ask } from '../server.js';
import { phones } from '../status.js';
import { isForTeaching } from '../view.js';
import { BoardForm } from './board-form.js';
import { isLoading, lessonState, openLesson, subject } from './lesson.js';
import { LessonForm } from './lesson-form.js';

export function TeachView({ onDone }: { onDone(): void }): JSX.Element {
  const text = translated(lessonText);
  const [state, loading] = [lessonState.value, isLoading.value];
  useEffect(
    () =>
      ask<LessonState>(
        'state',
        { lesson: state?.lesson },
        (fresh) => (lessonState.value = fresh),
        () => undefined,
      ),
    [ruleChanges.value],
  );

  const Form = subject.value === 'button' ? LessonForm : BoardForm;
  const connected = phones.value.filter((phone) => phone.connected);
  const fromPhone = (phone: string | undefined, name: string): JSX.Element => (
    <Button
      key={phone}
      icon="phone"
      disabled={loading}
      onPress={() => openLesson({ source: 'phone', phone })}
    >
      {name}
    </Button>
  );
  const sources = (
    <div class="row">
      {connected.length > 1
        ? connected.map((phone) =>
            fromPhone(phone.key, text.fromNamed(`${phoneName(phone)} (${phone.serial})`)),
          )
        : fromPhone(connected[0]?.key, text.fromPhone)}
      <Button icon="history" disabled={loading} onPress={() => openLesson({ source: 'last' })}>
        {text.fromLast}
      </Button>
      <FileButton icon="picture" disabled={loading} onFile={openLesson}>
        {text.fromFile}
      </FileButton>
      {isForTeaching && (
        <Button kind="main" onPress={onDone}>
          {text.done}
        </Button>
      )}
    </div>
  );
  return (
    <>
      <header class="heading">
        <h1>{translated(windowText).views.teach}</h1>
        {state?.lesson ? sources : <p>{text.lead}</p>}
      </header>
      {state?.lesson ? (
        <Form key={state.lesson} state={state}>
          <Choice
            legend={text.subject}
            options={text.subjects}
            value={subject.value}
            onChoose={(next) => (subject.value = next)}
          />
        </Form>
      ) : (
        <div class="card empty">
          <Icon name="teach" />
          <p>{text.empty}</p>
          {sources}
        </div>
      )}
      {isForTeaching && <RuleList />}
    </>
  );
}
