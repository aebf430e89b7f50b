import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Maker, setupText } from '../../../text/window-setup.js';
import type { Notice } from '../../views.js';
import { Button } from '../parts/button.js';
import { Choice } from '../parts/choice.js';
import { Message } from '../parts/message.js';
import { failureOf, useSetting, useShell, useText, useWork } from '../shell.js';

/** A phone that is not connected can't say who made it, so the user does. */
export function MakerGuide(): JSX.Element {
  const text = useText(setupText);
  const [maker, setMaker] = useSetting<Maker>('maker', 'other');
  const names = Object.fromEntries(Object.entries(text.makers).map(([key, { name }]) => [key, name]));
  return (
    <>
      <Choice
        legend={text.whichMaker}
        options={names as Record<Maker, string>}
        value={maker}
        onChoose={setMaker}
      />
      <ol class="guide">
        {text.makers[maker].steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
    </>
  );
}

export function AddressForm({ onConnected }: { onConnected?(): void }): JSX.Element {
  const { server } = useShell();
  const text = useText(setupText);
  const [address, setAddress] = useState('');
  const [failure, setFailure] = useState<Notice | undefined>(undefined);
  const [busy, run] = useWork();
  const submit = (event: Event): void => {
    event.preventDefault();
    setFailure(undefined);
    run(() =>
      server.post('dial', { address }).then(onConnected, (error: unknown) => setFailure(failureOf(error))),
    );
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row">
        <input
          type="text"
          class="grows"
          required
          aria-label={text.address}
          placeholder={text.example('192.168.1.20:5555')}
          value={address}
          onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        />
        <Button disabled={busy}>{text.connect}</Button>
      </div>
      {failure && <Message {...failure} />}
    </form>
  );
}
