export { RedesignedGame, type RedesignedGameOptions } from './game.js';
