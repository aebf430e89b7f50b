import type { JSX } from 'preact';
import { setupText } from '../../../text/window-setup.js';
import type { Status } from '../../views.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { post } from '../server.js';
import { Checklist } from './checklist.js';
import { AddressForm, MakerGuide, Remedy } from './connect.js';

/** Until a phone answers: the one next thing to do. */
export function Setup({ status }: { readonly status: Status }): JSX.Element {
  const text = translated(setupText);
  const phone = status.phones.find(({ step }) => step === 'allowed') ?? status.phones.at(0);
  const step = phone?.step ?? status.step;
  const remedy = phone ? phone.notice?.text : status.problem;
  const needsGuide = step === 'phone' && !remedy;
  return (
    <>
      <header class="heading">
        <h1>{text.title}</h1>
        <p>{text.lead}</p>
      </header>
      <div class="setup">
        <section class="card next" aria-live="polite">
          <p class="eyebrow">{text.next}</p>
          <h2>{((remedy || needsGuide) && text.tasks[step]) || text.looking}</h2>
          {needsGuide ? <MakerGuide /> : <Remedy step={step} problem={remedy} />}
        </section>
        <section class="card">
          <h2>{text.checks}</h2>
          <Checklist step={step} />
        </section>
        <section class="card">
          <h2>{text.byAddress}</h2>
          <AddressForm />
        </section>
        <section class="card">
          <h2>{text.noPhoneAtHand}</h2>
          <Button kind="main" icon="play" onPress={() => post('demo')}>
            {text.demo}
          </Button>
        </section>
      </div>
    </>
  );
}
