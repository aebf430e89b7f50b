import { Board } from './board.js';
import { paint } from './paint.js';
import { styleSheet } from './style.js';
import { ICONS, WORDS } from './words.js';

const button = (name, label, rank = '') => `<button name="${name}" class="${rank}">${label}</button>`;

/** Everything on the screen. It is drawn afresh from the game's state, and decides nothing. */
export class View {
  /** Rises whenever the picture may have changed. */
  version = 0;
  #shown;

  constructor({ look, habits }) {
    Object.assign(this, { look, habits, words: WORDS[look.language] });
    document.querySelector('style').textContent = styleSheet(look);
  }

  layOut(rows) {
    this.#shown = undefined;
    this.board = new Board(document.createElement('canvas'), this.look, rows);
  }

  show({ level, line, announced, restartsLeft }) {
    const { look, habits, words, board } = this;
    const bar = (place) => (look.buttonsAt === place ? `<nav>${this.#barButtons(restartsLeft)}</nav>` : '');
    const html = `
      <h1>${words.title(level)}</h1>
      ${look.counter ? `<p>${words.counter(line.tiles.length, board.tiles.length)}</p>` : ''}
      ${bar('above')}
      <div id="above"></div>
      ${look.instructions ? `<p>${words.instructions}</p>` : ''}
      <div id="panel"></div>
      <div id="message">${announced ? this.#message() : ''}</div>
      ${bar('below')}
      <div id="below"></div>
      ${bar('bottom')}
      ${announced && habits.win === 'dialog' ? this.#dialog() : ''}`;
    const shown = html + JSON.stringify(line.tiles);
    if (shown === this.#shown) return;
    this.#shown = shown;
    this.version++;
    document.body.innerHTML = html;
    document.querySelector('#panel').append(board.canvas);
    paint(board, line.tiles);
  }

  /** The buttons that a finger can reach: a dialog hides the rest. */
  get buttons() {
    const layer = document.querySelector('#dialog') ?? document;
    return [...layer.querySelectorAll('button')].map((element) => ({
      name: element.name,
      box: element.getBoundingClientRect(),
    }));
  }

  get dialogOpen() {
    return document.querySelector('#dialog') !== null;
  }

  #barButtons(restartsLeft) {
    const { look, habits, words } = this;
    const label = (name) => (look.buttons === 'icon' ? ICONS : words)[name];
    const cost = { limited: words.left(restartsLeft), paid: words.price }[habits.restart];
    return [
      habits.restart === 'none'
        ? ''
        : button('restart', label('restart') + (cost ? ` <small>(${cost})</small>` : '')),
      ...look.extraButtons.map((name) => button(name, label(name))),
      habits.skipButton ? button('next', label('next')) : '',
    ].join('');
  }

  #winButtons(withNext) {
    const { habits, words } = this;
    const next = (rank) => (withNext ? button('next', words.next, rank) : '');
    const replay = (rank) => button('replay', words.replay, rank);
    if (habits.replayIsBiggest) return replay('major') + next('minor');
    return (
      next('major') + (habits.win === 'dialog' && this.look.extraButtons.length > 0 ? replay('minor') : '')
    );
  }

  #message() {
    const { habits, words } = this;
    if (habits.win === 'text-auto') return words.won;
    return habits.win === 'text-button' ? words.won + this.#winButtons(!habits.skipButton) : '';
  }

  #dialog() {
    return `<div id="veil"><div id="dialog"><h2>${this.words.won}</h2>${this.#winButtons(true)}</div></div>`;
  }
}
