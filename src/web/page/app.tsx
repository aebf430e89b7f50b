import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { windowText } from '../../text/window.js';
import { lessonText } from '../../text/window-views.js';
import { AlertForm } from './alert-form.js';
import { isDragging } from './dropped-files.js';
import { HintsView } from './hints/hints-view.js';
import { HistoryView } from './history/history-view.js';
import { translated } from './language.js';
import { Button } from './parts/button.js';
import { Dialog } from './parts/dialog.js';
import { Message, ToastBar } from './parts/message.js';
import { PlayView } from './play/play-view.js';
import { post } from './server.js';
import { Sidebar } from './sidebar.js';
import { ending, phones, status } from './status.js';
import { isUnsaved } from './teach/lesson.js';
import { TeachView } from './teach/teach-view.js';
import { view } from './view.js';

export function App(): JSX.Element {
  const text = translated(windowText);
  const { unsavedTitle, unsaved, discard } = translated(lessonText);
  const [dialog, setDialog] = useState<'alerts' | 'leaving'>();
  const [hasQuit, setQuit] = useState(false);
  const settings = status.value?.settings;
  const isPlaying = phones.value.some(({ activity }) => activity !== 'idle');
  useEffect(() => {
    document.documentElement.lang = text.locale;
  }, [text]);

  const close = (): void => setDialog(undefined);
  const quit = async (): Promise<void> => {
    await post('done').catch(() => undefined);
    setQuit(true);
  };
  const leave = (): unknown => (isUnsaved.value || isPlaying ? setDialog('leaving') : quit());

  const ended = hasQuit ? 'quit' : ending.value;
  if (ended) {
    const [title, remedy] = text.endings[ended];
    return (
      <main class="ending">
        <h1>{title}</h1>
        <p role="alert">{remedy}</p>
      </main>
    );
  }
  return (
    <>
      <Sidebar onAlerts={() => setDialog('alerts')} onQuit={leave} />
      <main class={isDragging.value ? 'dragging' : undefined}>
        {settings?.problem && <Message tone="bad" text={settings.problem} />}
        {view.value === 'play' && status.value && <PlayView status={status.value} />}
        <div class="view" hidden={view.value !== 'hints'}>
          <HintsView />
        </div>
        <div class="view" hidden={view.value !== 'teach'}>
          <TeachView onDone={leave} />
        </div>
        {view.value === 'history' && <HistoryView />}
      </main>
      <ToastBar />
      {dialog === 'alerts' && settings && <AlertForm settings={settings} onClose={close} />}
      {dialog === 'leaving' && (
        <Dialog title={isUnsaved.value ? unsavedTitle : text.quitTitle} onClose={close}>
          {isUnsaved.value && <p>{unsaved}</p>}
          {isPlaying && <p>{text.quitPlaying}</p>}
          <div class="row end">
            <Button onPress={close}>{text.cancel}</Button>
            <Button kind="danger" onPress={quit}>
              {isUnsaved.value ? discard : text.quit}
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
