import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Goal } from '../../../bot/window/run-standing.js';
import { windowText } from '../../../text/window.js';
import type { PhoneView } from '../../views.js';
import { useWork } from '../hooks.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Labelled, Select, Tick } from '../parts/fields.js';
import { failureOf, tell } from '../remarks.js';
import { choose, post } from '../server.js';

type Kind = keyof Goal | 'none';
interface Draft {
  readonly kind: Kind;
  readonly amount: string;
}

const KINDS = ['until', 'levels', 'minutes'] as const;
const SUGGESTED: Readonly<Record<Kind, string>> = { none: '', until: '', levels: '20', minutes: '30' };

function draftOf(goal: Goal): Draft {
  const kind = KINDS.find((one) => goal[one] !== undefined);
  return kind ? { kind, amount: `${goal[kind]}` } : { kind: 'none', amount: '' };
}

const goalOf = ({ kind, amount }: Draft): Goal => (kind === 'none' ? {} : { [kind]: Number(amount) });

/** The goal, and the buttons. Start, Pause and Resume are one button, so that the focus stays on it. */
export function Controls({ phone, dim }: { readonly phone: PhoneView; readonly dim: boolean }): JSX.Element {
  const text = translated(windowText);
  const { key, activity, paused, connected, run: standing } = phone;
  const [draft, setDraft] = useState(() => draftOf(phone.goal));
  const { kind, amount } = draft;
  const [dims, setDims] = useState(dim);
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const form = useRef<HTMLFormElement>(null);
  const [, run] = useWork();
  const idle = activity === 'idle';
  // Another tab may have started the run, or changed the goal. What is being typed here stays.
  const goal = activity === 'playing' && standing ? standing.goal : phone.goal;
  useEffect(() => {
    const isBeingEdited = idle && document.hasFocus() && form.current?.contains(document.activeElement);
    if (!isBeingEdited) setDraft(draftOf(goal));
  }, [JSON.stringify(goal)]);
  useEffect(() => setDims(dim), [dim]);
  /** A goal is saved as soon as it is whole, and in the order of typing. */
  const edit = (next: Draft, isWhole: boolean): void => {
    setDraft(next);
    if (!isWhole) return;
    saving.current = saving.current
      .then(() => post('goal', { phone: key, goal: goalOf(next) }))
      .catch((error: unknown) => tell(failureOf(error)));
  };
  const action = idle || activity === 'checking' ? 'start' : paused ? 'resume' : 'pause';
  const disabled = !connected || (!idle && activity !== 'playing');
  const submit = (): void => run(() => post(action, { phone: key, goal: goalOf(draft) }));
  const pick = (next: Kind): void => edit({ kind: next, amount: SUGGESTED[next] }, next !== 'until');
  const keepDim = (next: boolean): void => {
    setDims(next);
    choose({ dim: next });
  };
  return (
    <form ref={form} class="controls" onSubmit={submit}>
      <div class="row goal">
        <Labelled grows name={text.goal}>
          <Select options={text.goals} value={kind} disabled={!idle} onChoose={pick} />
        </Labelled>
        {kind !== 'none' && (
          <input
            type="number"
            required
            min={kind === 'minutes' ? 0.001 : 1}
            max={1_000_000}
            step={kind === 'minutes' ? 'any' : 1}
            aria-label={text.goals[kind]}
            disabled={!idle}
            value={amount}
            onInput={({ currentTarget }) =>
              edit({ kind, amount: currentTarget.value }, currentTarget.validity.valid)
            }
          />
        )}
      </div>
      <div class="row buttons">
        <Button
          kind={action === 'pause' ? 'plain' : 'main'}
          icon={action === 'pause' ? 'pause' : 'play'}
          disabled={disabled}
        >
          {text[action]}
        </Button>
        <Button
          icon="stop"
          disabled={idle || activity === 'stopping'}
          onPress={() => post('stop', { phone: key })}
        >
          {text.stop}
        </Button>
      </div>
      <Tick label={text.dim} checked={dims} disabled={!idle} onTick={keepDim} />
    </form>
  );
}
