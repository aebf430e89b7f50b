import { TextReader } from '../../../src/words/index.js';
import { remembered } from './remembered.js';

const HOUR_MS = 3_600_000;

// Its models load once, and no busy machine makes it late.
const real = new TextReader({ idleMs: HOUR_MS, deadlineMs: HOUR_MS });

export const reader = {
  read: remembered(real.read.bind(real)),
  readLines: remembered(real.readLines.bind(real)),
  readLabel: remembered(real.readLabel.bind(real)),
};
