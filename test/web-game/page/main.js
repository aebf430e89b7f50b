import { Game } from './game.js';

const ACTIONS = { pointerdown: 'down', pointermove: 'move', pointerup: 'up', pointercancel: 'cancel' };

for (const [type, action] of Object.entries(ACTIONS)) {
  addEventListener(type, ({ clientX, clientY }) => window.game?.[action]({ x: clientX, y: clientY }));
}

window.startGame = (design) => {
  window.game = new Game(design);
};
