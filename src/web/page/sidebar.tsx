import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { alertText } from '../../text/alerts.js';
import { windowText } from '../../text/window.js';
import { language, translated } from './language.js';
import { canNotify, notifies, toggleNotifying } from './notify.js';
import { Button } from './parts/button.js';
import { Icon } from './parts/icon.js';
import { choose } from './server.js';
import { phones, status } from './status.js';
import { VIEWS, view } from './view.js';

const { dataset } = document.documentElement;
const SYSTEM_DARK = matchMedia('(prefers-color-scheme: dark)');
const showsDark = (): boolean =>
  dataset.theme === 'system' ? SYSTEM_DARK.matches : dataset.theme === 'dark';
const isDark = signal(showsDark());
SYSTEM_DARK.addEventListener('change', () => (isDark.value = showsDark()));

function switchTheme(theme: 'light' | 'dark'): void {
  dataset.theme = theme;
  isDark.value = showsDark();
  choose({ theme });
}

function switchLanguage(): void {
  language.value = language.value === 'en' ? 'zh' : 'en';
  choose({ language: language.value });
}

export function Sidebar({ onAlerts, onQuit }: { onAlerts(): void; onQuit(): void }): JSX.Element {
  const { form } = translated(alertText);
  const text = translated(windowText);
  const needsHelp = phones.value.some(({ alert }) => alert && alert.kind !== 'ended');
  const otherTheme = isDark.value ? 'light' : 'dark';
  return (
    <header class="sidebar">
      <p class="brand">
        <img src="icon.svg" alt="" width="30" height="30" />
        autoplay
      </p>
      <nav>
        {VIEWS.map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === view.value ? 'page' : undefined}>
            <Icon name={name} />
            {text.views[name]}
            {name === 'play' && needsHelp && <span class="dot" role="img" aria-label={text.states.asking} />}
          </a>
        ))}
      </nav>
      <div class="settings">
        <Button kind="quiet" icon="message" onPress={onAlerts}>
          {form.open}
          {status.value?.settings.alertProblem && <span class="dot" role="img" aria-label={form.trouble} />}
        </Button>
        {canNotify && (
          <Button kind="quiet" icon="bell" pressed={notifies.value} onPress={toggleNotifying}>
            {text.notify[notifies.value ? 'on' : 'off']}
          </Button>
        )}
        <Button kind="quiet" icon="language" repeats onPress={switchLanguage}>
          {text.otherLanguage}
        </Button>
        <Button kind="quiet" icon={otherTheme} repeats onPress={() => switchTheme(otherTheme)}>
          {text.themes[otherTheme]}
        </Button>
        <Button kind="quiet" icon="quit" onPress={onQuit}>
          {text.quit}
        </Button>
      </div>
    </header>
  );
}
