import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { AlertFormat } from '../../store/alert-target.js';
import { alertText } from '../../text/alerts.js';
import { windowText } from '../../text/window.js';
import type { SettingsView } from '../views.js';
import { useWork } from './hooks.js';
import { translated } from './language.js';
import { Button } from './parts/button.js';
import { Dialog } from './parts/dialog.js';
import { Input, Labelled, Select } from './parts/fields.js';
import { Message } from './parts/message.js';
import { type Remark, remark } from './remarks.js';
import { post } from './server.js';

/** The saved address never comes back from the server, so an empty field stands for it. */
export function AlertForm({ settings, onClose }: { settings: SettingsView; onClose(): void }): JSX.Element {
  const { alert, alertProblem } = settings;
  const { form: text, formats } = translated(alertText);
  const [address, setAddress] = useState('');
  const [format, setFormat] = useState<AlertFormat | ''>(alert?.chosen ?? '');
  const [result, setResult] = useState<Remark>();
  const [busy, run] = useWork(setResult);
  const test = async (): Promise<void> => {
    await post('alert/test', { address, format: format || undefined });
    setAddress('');
    setResult(remark('good', (language) => alertText[language].form.sent));
  };
  const remove = (): Promise<void> => post('alert/remove').then(() => setResult(undefined));
  return (
    <Dialog title={text.title} onClose={onClose}>
      <p class="muted">{text.lead}</p>
      <form class="stack fields" onSubmit={() => run(test)}>
        <Labelled name={text.address}>
          <Input
            inputMode="url"
            autocomplete="off"
            spellcheck={false}
            required={!alert}
            placeholder={alert ? `${alert.host}/…` : 'https://…'}
            value={address}
            onType={setAddress}
          />
        </Labelled>
        <Labelled name={text.service}>
          <Select options={{ '': text.byAddress, ...formats }} value={format} onChoose={setFormat} />
        </Labelled>
        {alert && <p class="muted">{text.saved(alert.host, formats[alert.format])}</p>}
        {!busy &&
          (result ? <Message {...result} /> : alertProblem && <Message tone="bad" text={alertProblem} />)}
        <div class="row end">
          {alert && (
            <Button kind="danger" disabled={busy} onPress={() => run(remove)}>
              {text.remove}
            </Button>
          )}
          <Button onPress={onClose}>{translated(windowText).close}</Button>
          <Button kind="main" disabled={busy}>
            {text.test}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
