import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { type Maker, setupText } from '../../../text/window-setup.js';
import type { Paired, Status } from '../../views.js';
import { useSetting, useWork } from '../hooks.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Choice, Input } from '../parts/fields.js';
import { Icon } from '../parts/icon.js';
import { Message } from '../parts/message.js';
import { type Remark, remark } from '../remarks.js';
import { post } from '../server.js';

/** A phone that is not connected can't say who made it, so the user does. */
export function MakerGuide(): JSX.Element {
  const text = translated(setupText);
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

/** What to do about the check that has not passed. */
export function Remedy({ step, problem }: Pick<Status, 'step' | 'problem'>): JSX.Element {
  const { getAdb, adbPage } = translated(setupText);
  return (
    <>
      <p class="remedy">{problem}</p>
      {problem && step === 'adb' && (
        <div class="row">
          <a class="button main" href={adbPage} target="_blank" rel="noreferrer">
            <Icon name="download" />
            {getAdb}
          </a>
        </div>
      )}
    </>
  );
}

export function AddressForm({ onConnected }: { onConnected?(): void }): JSX.Element {
  const text = translated(setupText);
  const [address, setAddress] = useState('');
  const [code, setCode] = useState('');
  const [notice, setNotice] = useState<Remark>();
  const [busy, run] = useWork(setNotice);
  const connect = async (): Promise<void> => {
    setNotice(undefined);
    if (code.trim() === '') return post('dial', { address }).then(onConnected);
    const { connected } = await post<Paired>('pair', { address, code });
    setCode('');
    // The pairing port is of no more use.
    setAddress(connected ? '' : address.replace(/\d+\s*$/, ''));
    if (connected) onConnected?.();
    else setNotice(remark('good', (language) => setupText[language].paired));
  };
  return (
    <form class="stack" onSubmit={() => run(connect)}>
      <div class="row">
        <Input
          class="grows address"
          required
          aria-label={text.address}
          placeholder={text.example('192.168.1.20:5555')}
          value={address}
          onType={setAddress}
        />
        <Input
          class="code"
          inputMode="numeric"
          autocomplete="off"
          aria-label={text.code}
          placeholder={text.code}
          value={code}
          onType={setCode}
        />
        <Button disabled={busy}>{text.connect}</Button>
      </div>
      {notice && <Message {...notice} />}
    </form>
  );
}
