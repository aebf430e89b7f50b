import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Goal } from '../../../bot/run-standing.js';
import { windowText } from '../../../text/window.js';
import type { PhoneView } from '../../views.js';
import { Button } from '../parts/button.js';
import { useShell, useText, useWork } from '../shell.js';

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

/** The goal, and the buttons. Start, Pause and Resume are one button, so that the focus stays on it. */
export function Controls({
  phone,
  usualGoal,
}: {
  readonly phone: PhoneView;
  readonly usualGoal: Goal;
}): JSX.Element {
  const { server } = useShell();
  const text = useText(windowText);
  const { key, activity, paused, connected, run: standing } = phone;
  const goal = standing?.goal ?? usualGoal;
  const [{ kind, amount }, setDraft] = useState(() => draftOf(goal));
  const [, run] = useWork();
  const [, runStop] = useWork();
  const idle = activity === 'idle';
  // Another tab may have started the run.
  useEffect(() => {
    if (activity === 'playing') setDraft(draftOf(goal));
  }, [activity]);
  const action = idle || activity === 'checking' ? 'start' : paused ? 'resume' : 'pause';
  const disabled = !connected || (!idle && activity !== 'playing');
  const submit = (event: Event): void => {
    event.preventDefault();
    run(() => server.post(action, { phone: key, goal: kind === 'none' ? {} : { [kind]: Number(amount) } }));
  };
  return (
    <form class="controls" onSubmit={submit}>
      <div class="row goal">
        <label class="grows">
          <span>{text.goal}</span>
          <select
            value={kind}
            disabled={!idle}
            onChange={({ currentTarget: { value } }) =>
              setDraft({ kind: value as Kind, amount: SUGGESTED[value as Kind] })
            }
          >
            {Object.entries(text.goals).map(([value, name]) => (
              <option key={value} value={value}>
                {name}
              </option>
            ))}
          </select>
        </label>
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
            onInput={({ currentTarget }) => setDraft({ kind, amount: currentTarget.value })}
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
          onPress={() => runStop(() => server.post('stop', { phone: key }))}
        >
          {text.stop}
        </Button>
      </div>
    </form>
  );
}
