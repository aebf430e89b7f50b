import { readFile } from 'node:fs/promises';
import { type Handler, Hono } from 'hono';
import type { Fleet } from '../bot/window/fleet.js';
import type { Goal } from '../bot/window/run-standing.js';
import type { SettingsFile } from '../store/settings.js';
import type { Language } from '../text/catalogue.js';
import { chooseLanguage } from './call.js';
import { connectRoutes } from './connect-routes.js';
import { hintRoutes } from './hint-routes.js';
import { historyRoutes } from './history-routes.js';
import { playRoutes } from './play-routes.js';
import { settingsRoutes } from './settings-routes.js';
import { statusOf } from './status.js';
import { statusFeedOf } from './status-feed.js';
import { type Teaching, teachRoutes } from './teach-routes.js';
import { UndoLog } from './undo-log.js';
import { WindowSettings } from './window-settings.js';

export interface WindowOptions extends Teaching {
  readonly language: Language;
  readonly settings: SettingsFile;
  /** From the command's flags. */
  readonly goal: Goal;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#0b7f74"/><path d="M9 9h14v7H9v7h14" fill="none" stroke="#fff" stroke-width="3.4" stroke-linecap="round" stroke-linejoin="round"/><circle cx="9" cy="9" r="3.4" fill="#ffd166"/></svg>`;

/** Holds nothing that a user or a phone has said: the page's script puts that in, as text. */
function pageHtml({ language: usual, lesson, settings }: WindowOptions): string {
  const { language = usual, theme = 'system' } = settings.read();
  return `<!doctype html>
<html lang="${language}" data-theme="${theme}" data-command="${lesson ? 'teach' : 'ui'}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>autoplay</title>
<link rel="icon" href="icon.svg">
<link rel="stylesheet" href="page.css">
<script type="module" src="page.js"></script>
<body></body>
</html>`;
}

/** A file that `npm run build:page` has put beside this one. */
function bundled(name: string, type: string): Handler {
  return async ({ body }) =>
    body(await readFile(new URL(name, import.meta.url), 'utf8'), 200, {
      'Content-Type': `${type}; charset=utf-8`,
    });
}

export function windowRoutes(fleet: Fleet, options: WindowOptions): Hono {
  const log = new UndoLog(fleet);
  const settings = new WindowSettings(fleet, options.settings, options.goal, options.language);
  const app = new Hono()
    .use(chooseLanguage(options.language))
    .get('/', ({ html }) => html(pageHtml(options)))
    .get('/page.css', bundled('page.css', 'text/css'))
    .get('/page.js', bundled('page.js', 'text/javascript'))
    .get('/icon.svg', ({ body }) => body(ICON, 200, { 'Content-Type': 'image/svg+xml' }))
    .get(
      '/events',
      statusFeedOf(fleet, (language) => statusOf(fleet, settings, language)),
    );
  const routes = {
    ...connectRoutes(fleet),
    ...settingsRoutes(fleet, settings),
    ...playRoutes(fleet, options.settings),
    ...teachRoutes(fleet, log, options),
    ...hintRoutes(fleet.host.store),
    ...historyRoutes(fleet, log),
  };
  for (const [path, handler] of Object.entries(routes))
    app.on(path.endsWith('.png') ? 'GET' : 'POST', `/${path}`, handler);
  return app;
}
