/*! Bundled with Preact and its Signals: MIT licence, copyright Jason Miller and the Preact Team. */
import { render } from 'preact';
import { App } from './app.js';
import { takeDroppedFiles } from './dropped-files.js';
import { keepFocusNear } from './keep-focus.js';
import { announceAlerts } from './notify.js';
import { followStatus } from './status.js';
import { isUnsaved } from './teach/lesson.js';

// A browser does not put a tab to sleep that holds a lock, and this one must wake when a run needs help.
void navigator.locks?.request('awake', { mode: 'shared' }, () => new Promise(() => undefined));
// Each form posts by script, and none loads a page.
addEventListener('submit', (event) => event.preventDefault());
addEventListener('beforeunload', (event) => {
  if (isUnsaved.value) event.preventDefault();
});

keepFocusNear();
followStatus();
announceAlerts();
takeDroppedFiles();
render(<App />, document.body);
