import { readBoard as real } from '../../../dist/vision/read-board.js';
import { remembered } from './remembered.js';

export const readBoard = remembered(real);
