import type { Language } from '../../text/catalogue.js';
import { windowText } from '../../text/window.js';

export const NO_FIGURE = '–';

export function duration(ms: number | undefined, language: Language): string {
  if (ms === undefined) return NO_FIGURE;
  const seconds = Math.round(ms / 1000);
  return windowText[language].duration(
    Math.floor(seconds / 3600),
    Math.floor(seconds / 60) % 60,
    seconds % 60,
  );
}

export function pace(ms: number | undefined, language: Language): string {
  return ms === undefined ? NO_FIGURE : windowText[language].seconds((ms / 1000).toFixed(1));
}

interface Named {
  readonly demo: boolean;
  readonly maker?: string;
  readonly model?: string;
  readonly serial?: string;
}

export function phoneName({ demo, maker = '', model = '', serial = '' }: Named, language: Language): string {
  if (demo) return windowText[language].demoPhone;
  return (model.toLowerCase().startsWith(maker.toLowerCase()) ? model : `${maker} ${model}`).trim() || serial;
}
