import type { JSX } from 'preact';
import type { SetupStep } from '../../../bot/window/readiness.js';
import { setupText } from '../../../text/window-setup.js';
import { translated } from '../language.js';
import { Icon } from '../parts/icon.js';

/** `step` is the first check that has not passed. */
export function Checklist({ step }: { readonly step?: SetupStep }): JSX.Element {
  const text = translated(setupText);
  const steps = Object.keys(text.steps) as SetupStep[];
  const reached = step ? steps.indexOf(step) : steps.length;
  return (
    <ol class="checklist" aria-label={text.checks}>
      {steps.map((name, at) => (
        <li
          key={name}
          class={at < reached ? 'passed' : undefined}
          aria-current={at === reached && name !== 'touch' ? 'step' : undefined}
        >
          <span class="mark" role="img" aria-label={at < reached ? text.passed : text.waiting}>
            {at < reached && <Icon name="tick" />}
          </span>
          {text.steps[name]}
          {name === 'touch' && at === reached && <small>{text.touchLater}</small>}
        </li>
      ))}
    </ol>
  );
}
