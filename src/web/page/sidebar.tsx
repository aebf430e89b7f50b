import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Language } from '../../text/catalogue.js';
import { windowText } from '../../text/window.js';
import { Button } from './parts/button.js';
import { Icon } from './parts/icon.js';
import { useSetting, useShell, useText, type ViewName } from './shell.js';

interface Props {
  readonly view: ViewName;
  readonly needsHelp: boolean;
  onLanguage(language: Language): void;
  onNotifies(notifies: boolean): void;
  onQuit(): void;
}

const SYSTEM_DARK = matchMedia('(prefers-color-scheme: dark)');

function ThemeButton(): JSX.Element {
  const [theme, setTheme] = useSetting<'light' | 'dark' | 'system'>('theme', 'system');
  const [isSystemDark, setSystemDark] = useState(SYSTEM_DARK.matches);
  useEffect(() => {
    const follow = (): void => setSystemDark(SYSTEM_DARK.matches);
    SYSTEM_DARK.addEventListener('change', follow);
    return () => SYSTEM_DARK.removeEventListener('change', follow);
  }, []);
  const isDark = theme === 'system' ? isSystemDark : theme === 'dark';
  const other = isDark ? 'light' : 'dark';
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <Button kind="quiet" icon={other} repeats onPress={() => setTheme(other)}>
      {useText(windowText).themes[other]}
    </Button>
  );
}

function NotifyButton({ onNotifies }: Pick<Props, 'onNotifies'>): JSX.Element {
  const { tell } = useShell();
  const text = useText(windowText);
  const [wanted, setWanted] = useSetting<'on' | 'off'>('notify', 'on');
  const [permission, setPermission] = useState(Notification.permission);
  const notifies = wanted === 'on' && permission === 'granted';
  useEffect(() => onNotifies(notifies), [notifies, onNotifies]);
  const toggle = async (): Promise<void> => {
    setWanted(notifies ? 'off' : 'on');
    const answer = await Notification.requestPermission();
    setPermission(answer);
    if (answer === 'denied') tell({ tone: 'attention', text: text.notifyBlocked });
  };
  return (
    <Button kind="quiet" icon="bell" pressed={notifies} onPress={toggle}>
      {text.notify[notifies ? 'on' : 'off']}
    </Button>
  );
}

export function Sidebar({ view, needsHelp, onLanguage, onNotifies, onQuit }: Props): JSX.Element {
  const { language } = useShell();
  const text = useText(windowText);
  return (
    <header class="sidebar">
      <p class="brand">
        <img src="icon.svg" alt="" width="30" height="30" />
        autoplay
      </p>
      <nav>
        {(Object.keys(text.views) as ViewName[]).map((name) => (
          <a key={name} href={`#${name}`} aria-current={name === view ? 'page' : undefined}>
            <Icon name={name} />
            {text.views[name]}
            {name === 'play' && needsHelp && <span class="dot" role="img" aria-label={text.states.asking} />}
          </a>
        ))}
      </nav>
      <div class="settings">
        {'Notification' in window && <NotifyButton onNotifies={onNotifies} />}
        <Button
          kind="quiet"
          icon="language"
          repeats
          onPress={() => onLanguage(language === 'en' ? 'zh' : 'en')}
        >
          {text.otherLanguage}
        </Button>
        <ThemeButton />
        <Button kind="quiet" icon="quit" onPress={onQuit}>
          {text.quit}
        </Button>
      </div>
    </header>
  );
}
