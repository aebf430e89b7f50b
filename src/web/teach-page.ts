import { TEACH_ACTIONS } from '../bot/teach/answer.js';
import type { Language } from '../text/catalogue.js';
import { teachText } from '../text/teach.js';

export const PAGE_STYLE = `
:root { color-scheme: light dark; font: 16px/1.5 system-ui, sans-serif; }
body { margin: 0 auto; padding: 16px; max-width: 1000px; }
main { display: flex; flex-wrap: wrap; gap: 32px; align-items: flex-start; }
[hidden] { display: none !important; }
#stage { position: relative; line-height: 0; outline: 1px solid #8888; }
#screen { max-height: calc(100vh - 32px); max-width: min(520px, calc(100vw - 32px)); cursor: crosshair; }
#marks { position: absolute; inset: 0; width: 100%; height: 100%; pointer-events: none; fill: none; }
#marks * { vector-effect: non-scaling-stroke; }
.backdrop { stroke: #3b82f688; }
.button { stroke: #16c952; stroke-width: 3; }
.tap { fill: #16c952; stroke: white; }
section { flex: 1 1 300px; }
h1 { font-size: 1.4rem; margin: 0 0 12px; }
h2 { font-size: 1.05rem; margin: 24px 0 8px; }
p { margin: 8px 0; }
button, select, input { font: inherit; padding: 4px 12px; }
label { display: inline-block; margin: 4px 16px 4px 0; }
#save:enabled, #force { background: #15803d; color: white; border: 1px solid #15803d; border-radius: 4px; }
#error, #warning { border-left: 4px solid #dc2626; padding: 4px 12px; white-space: pre-line; }
#saved { border-left: 4px solid #16a34a; padding: 4px 12px; }
ul { padding: 0; }
li { display: flex; gap: 12px; align-items: center; padding: 4px 0; border-top: 1px solid #8884; }
li .name { flex: 1; font-weight: 600; overflow-wrap: anywhere; }
`;

/** Holds our own words only. Whatever a user named is put in by the script, as text. */
export function pageHtml(language: Language): string {
  const { page, actions, noRules, firesOnLevel } = teachText[language];
  const choices = TEACH_ACTIONS.map(
    (action) => `<label><input type="radio" name="action" value="${action}"> ${actions[action]}</label>`,
  );
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${page.title}</title>
<link rel="stylesheet" href="page.css">
<script type="module" src="page.js"></script>
<p id="closed" hidden>${page.closed}</p>
<main>
  <div id="stage"><img id="screen" alt="${page.screen}"><svg id="marks" aria-hidden="true"></svg></div>
  <section>
    <h1>${page.title}</h1>
    <p><button id="from-phone">${page.fromPhone}</button> <button id="from-last">${page.fromLast}</button></p>
    <h2>${page.clickStep}</h2>
    <p>${page.clickHint}</p>
    <p id="matched" hidden>${page.matched}</p>
    <h2>${page.actionStep}</h2>
    <p id="actions">${choices.join('')}</p>
    <p><label>${page.game} <select id="game"></select></label><label>${page.name} <input id="name" maxlength="60"></label></p>
    <p id="error" role="alert" hidden></p>
    <p id="warning" role="alert" hidden>${firesOnLevel}</p>
    <p><button id="save" disabled>${page.save}</button><button id="force" hidden>${page.saveAnyway}</button></p>
    <p id="saved" role="status" hidden>${page.savedNote}</p>
    <h2>${page.rules}</h2>
    <p id="no-rules">${noRules}</p>
    <ul id="rules"></ul>
    <template id="rule"><li><span class="name"></span><span class="about"></span><button>${page.delete}</button></li></template>
    <p><button id="done">${page.done}</button></p>
  </section>
</main>
</html>`;
}
