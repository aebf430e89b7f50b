import type { JSX, RenderableProps } from 'preact';
import { useEffect } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import { language, translated } from '../language.js';
import { type Remark, remark, ruleChanges, tell, toast, wordingOf } from '../remarks.js';
import { post } from '../server.js';
import { Button } from './button.js';

const TOAST_MS = 8000;

export function Message({ tone, text, children }: RenderableProps<Remark>): JSX.Element {
  return (
    <div class={`message ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <p>{wordingOf(text, language.value)}</p>
      {children}
    </div>
  );
}

function closeToast(): void {
  toast.value = undefined;
}

async function undoToast(): Promise<void> {
  await post('undo', { undo: toast.value?.undo });
  tell(remark('good', (one) => windowText[one].undone));
  ruleChanges.value++;
}

/** Good news goes by itself. A failure, or something to undo, stays until it is closed. */
export function ToastBar(): JSX.Element {
  const text = translated(windowText);
  const shown = toast.value;
  useEffect(() => {
    if (shown?.tone !== 'good' || shown.undo !== undefined) return undefined;
    const timer = setTimeout(closeToast, TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div aria-live="polite">
      {shown && (
        <div class={`toast ${shown.tone}`}>
          <p>{wordingOf(shown.text, language.value)}</p>
          {shown.undo !== undefined && <Button onPress={undoToast}>{text.undo}</Button>}
          <Button kind="quiet" icon="close" label={text.dismiss} onPress={closeToast} />
        </div>
      )}
    </div>
  );
}
