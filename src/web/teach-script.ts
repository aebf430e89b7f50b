/// <reference lib="dom" />
// The teach page's script. It runs in the browser, so it may import types only.

import type { Answer, Preview, TaughtRule, TeachAction } from '../bot/teach/answer.js';
import type { ScreenBox, ScreenPoint } from '../device/frame.js';
import type { PageState } from './teach-routes.js';

const element = <T extends HTMLElement>(id: string): T => document.getElementById(id) as T;
const picture = element<HTMLImageElement>('screen');
const marks = element('marks');
const gameChoice = element<HTMLSelectElement>('game');
const nameField = element<HTMLInputElement>('name');
const saveButton = element<HTMLButtonElement>('save');
let clicked: ScreenPoint | undefined;

function show(id: string, visible: boolean): void {
  element(id).hidden = !visible;
}

/** Undefined after a failure, which is shown on the page. */
async function call<T>(route: string, body: object = {}): Promise<T | undefined> {
  const response = await fetch(route, { method: 'POST', body: JSON.stringify(body) }).catch(() => undefined);
  if (!response) return void showEnd();
  const result = await response.json();
  element('error').textContent = result.error ?? '';
  show('error', !response.ok);
  return response.ok ? (result as T) : undefined;
}

function showEnd(): void {
  document.querySelector('main')?.remove();
  show('closed', true);
}

function chosenAction(): TeachAction | undefined {
  return document.querySelector<HTMLInputElement>('[name=action]:checked')?.value as TeachAction | undefined;
}

function answerAt(point: ScreenPoint): Answer {
  return { ...point, game: gameChoice.value, action: chosenAction() ?? 'close', name: nameField.value };
}

function svgShape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const shape = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  return shape;
}

function showPreview(preview?: Preview): void {
  const frame = ({ left, top, width, height }: ScreenBox, kind: string): SVGElement =>
    svgShape('rect', { x: left, y: top, width, height, class: kind });
  marks.replaceChildren();
  if (preview) {
    const dot = svgShape('circle', {
      cx: preview.tap.x,
      cy: preview.tap.y,
      r: picture.naturalWidth / 90,
      class: 'tap',
    });
    marks.append(
      ...preview.backdrop.map((box) => frame(box, 'backdrop')),
      frame(preview.button, 'button'),
      dot,
    );
  }
  const ready = preview !== undefined && chosenAction() !== undefined;
  const risky = preview?.firesOnLevel ?? false;
  show('matched', preview !== undefined);
  show('warning', risky);
  show('force', ready && risky);
  show('save', !(ready && risky));
  show('saved', false);
  saveButton.disabled = !ready;
}

async function refreshPreview(): Promise<void> {
  showPreview(clicked && (await call<Preview>('preview', answerAt(clicked))));
}

function ruleRow(rule: TaughtRule, { games }: PageState): Node {
  const row = element<HTMLTemplateElement>('rule').content.cloneNode(true) as DocumentFragment;
  const [name, about] = row.querySelectorAll('span');
  const action = document.querySelector(`[name=action][value=${rule.action}]`)?.parentElement?.textContent;
  name.textContent = rule.name;
  about.textContent = `${games.find((game) => game.name === rule.game)?.title} ·${action}`;
  row
    .querySelector('button')
    ?.addEventListener('click', async () => showRules(await call<PageState>('delete', rule)));
  return row;
}

function showRules(state?: PageState): void {
  if (!state) return;
  element('rules').replaceChildren(...state.rules.map((rule) => ruleRow(rule, state)));
  show('no-rules', state.rules.length === 0);
}

function showScreen(state?: PageState): void {
  if (!state) return;
  picture.src = `screen.png?${Date.now()}`;
  marks.setAttribute('viewBox', `0 0 ${state.width} ${state.height}`);
  gameChoice.replaceChildren(...state.games.map(({ name, title }) => new Option(title, name)));
  gameChoice.value = state.game;
  clicked = undefined;
  showPreview();
  showRules(state);
}

async function save(force: boolean): Promise<void> {
  const state = clicked && (await call<PageState>('save', { ...answerAt(clicked), force }));
  if (!state) return;
  clicked = undefined;
  nameField.value = '';
  showPreview();
  showRules(state);
  show('saved', true);
}

picture.addEventListener('click', ({ offsetX, offsetY }) => {
  const scale = picture.naturalWidth / picture.clientWidth;
  clicked = { x: Math.floor(offsetX * scale), y: Math.floor(offsetY * scale) };
  void refreshPreview();
});
element('actions').addEventListener('change', refreshPreview);
gameChoice.addEventListener('change', refreshPreview);
saveButton.addEventListener('click', () => save(false));
element('force').addEventListener('click', () => save(true));
for (const source of ['phone', 'last']) {
  element(`from-${source}`).addEventListener('click', async () =>
    showScreen(await call<PageState>('load', { source })),
  );
}
element('done').addEventListener('click', () => call('done').finally(showEnd));
showScreen(await call<PageState>('state'));
