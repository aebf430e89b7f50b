import { useEffect, useState } from 'preact/hooks';
import type { Language } from '../../text/catalogue.js';
import type { Status } from '../views.js';

export type Ending = 'quit' | 'gone' | 'crowded';

export function useVisible(): boolean {
  const [visible, setVisible] = useState(!document.hidden);
  useEffect(() => {
    const note = (): void => setVisible(!document.hidden);
    document.addEventListener('visibilitychange', note);
    return () => document.removeEventListener('visibilitychange', note);
  }, []);
  return visible;
}

/** The server's latest word. The browser keeps trying to reach one that has gone. */
export function useStatus(language: Language, watching: boolean): { status?: Status; ending?: Ending } {
  const [state, setState] = useState<{ status?: Status; ending?: Ending }>({});
  const crowded = state.ending === 'crowded';
  useEffect(() => {
    if (crowded) return undefined;
    const events = new EventSource(`events?lang=${language}${watching ? '&watch' : ''}`);
    events.addEventListener('status', ({ data }) => setState({ status: JSON.parse(data) }));
    events.addEventListener('crowded', () => setState({ ending: 'crowded' }));
    events.addEventListener('error', () => setState({ ending: 'gone' }));
    return () => events.close();
  }, [language, watching, crowded]);
  return state;
}
