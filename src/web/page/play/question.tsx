import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { TeachAction } from '../../../bot/teach/answer.js';
import type { ScreenPoint } from '../../../device/frame.js';
import { teachText } from '../../../text/teach.js';
import { windowText } from '../../../text/window.js';
import { lessonText } from '../../../text/window-views.js';
import type { Saved, ScreenQuestion } from '../../views.js';
import { useWork } from '../hooks.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Choice } from '../parts/fields.js';
import { Message } from '../parts/message.js';
import type { Remark } from '../remarks.js';
import { post } from '../server.js';
import { tellSaved } from '../teach/lesson.js';

type Meaning = TeachAction | 'byWords';
interface Click extends ScreenPoint {
  readonly action?: TeachAction;
}

export interface Answering {
  readonly busy: boolean;
  readonly meaning: Meaning;
  readonly refusal?: Remark;
  setMeaning(meaning: Meaning): void;
  answer(click: Click): void;
  /** Gives the last answer again, in spite of its refusal. */
  insist(): void;
}

const MOST_WORDS = 14;
/** The reader takes ornaments for dots and single letters. */
const TELLING = /\p{Script=Han}|[\p{L}\p{N}]{2}/u;

/** Teaches by one click on the picture of a run that is stuck. */
export function useAnswering(phone: string, picture: number | undefined, asking: boolean): Answering {
  const [meaning, setMeaning] = useState<Meaning>('byWords');
  const [refusal, setRefusal] = useState<Remark>();
  const [busy, run] = useWork(setRefusal);
  const last = useRef<Click | undefined>(undefined);
  useEffect(() => {
    setMeaning('byWords');
    setRefusal(undefined);
  }, [asking]);
  const answer = (click?: Click, force?: boolean): void =>
    run(async () => {
      setRefusal(undefined);
      last.current = click;
      const action = meaning === 'byWords' ? click?.action : meaning;
      tellSaved(await post<Saved>('answer', { ...click, action, phone, picture, force }));
    });
  return { busy, meaning, refusal, setMeaning, answer, insist: () => answer(last.current, true) };
}

interface Props {
  readonly question: ScreenQuestion;
  readonly answering: Answering;
  /** The user says that the screen is a level. */
  onBoard(): void;
}

export function QuestionPanel({ question, answering, onBoard }: Props): JSX.Element {
  const { doubt, guess, refusal } = question;
  const words = question.words?.filter((line) => TELLING.test(line));
  const { ask } = translated(windowText);
  const { actions } = translated(teachText);
  const { saveAnyway } = translated(lessonText);
  const { busy, meaning, setMeaning, answer, insist } = answering;
  return (
    <section class="question">
      <h3>{ask.title}</h3>
      <p role="alert">{busy ? ask.learning : ask.lead}</p>
      {refusal && <Message tone="attention" text={refusal} />}
      <div class="row">
        <Button kind={refusal ? 'main' : 'plain'} icon="teach" onPress={onBoard}>
          {ask.isLevel}
        </Button>
      </div>
      {words && (
        <div class="read">
          <span>{words.length > 0 ? ask.read : ask.noWords}</span>
          {[...new Set(words)].slice(0, MOST_WORDS).map((line) => (
            <q key={line}>{line}</q>
          ))}
        </div>
      )}
      {doubt && <p class="muted">{doubt}</p>}
      {guess && (
        <div class="row">
          <p>{ask.guess(guess.why)}</p>
          <Button
            kind="main"
            disabled={busy}
            onPress={() => answer({ ...guess.point, action: guess.action })}
          >
            {ask.takeGuess}
          </Button>
        </div>
      )}
      <Choice
        legend={ask.meaning}
        options={{ byWords: ask.byWords, ...actions }}
        value={meaning}
        onChoose={setMeaning}
      />
      {answering.refusal ? (
        <Message {...answering.refusal}>
          {answering.refusal.mayForce && <Button onPress={insist}>{saveAnyway}</Button>}
        </Message>
      ) : (
        <p class="muted">{ask.byHand}</p>
      )}
    </section>
  );
}
