import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import { setupText } from '../../../text/window-setup.js';
import type { Status } from '../../views.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Dialog } from '../parts/dialog.js';
import { AddressForm, MakerGuide, Remedy } from './connect.js';
import { PhoneCard } from './phone-card.js';
import { Setup } from './setup.js';

export function PlayView({ status }: { readonly status: Status }): JSX.Element {
  const text = translated(windowText);
  const { byAddress } = translated(setupText);
  const [adding, setAdding] = useState(false);
  const { phones, settings } = status;
  if (!phones.some(({ connected, run }) => connected || run)) return <Setup status={status} />;
  return (
    <>
      <header class="heading">
        <h1>{text.views.play}</h1>
        <Button kind="quiet" icon="plus" onPress={() => setAdding(true)}>
          {text.addPhone}
        </Button>
      </header>
      <div class="phones">
        {phones.map((phone) => (
          <PhoneCard key={phone.key} phone={phone} dim={settings.dim} alone={phones.length === 1} />
        ))}
      </div>
      {adding && (
        <Dialog title={text.addPhone} onClose={() => setAdding(false)}>
          {status.problem ? <Remedy {...status} /> : <MakerGuide />}
          <h3>{byAddress}</h3>
          <AddressForm onConnected={() => setAdding(false)} />
          <div class="row end">
            <Button onPress={() => setAdding(false)}>{text.close}</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
