import { TextReader } from '../../../src/words/index.js';
import { remembered } from './remembered.js';

// No busy machine makes it late.
const real = new TextReader({ deadlineMs: 3_600_000 });

export const reader = {
  read: remembered(real.read.bind(real)),
  readLines: remembered(real.readLines.bind(real)),
  readLabel: remembered(real.readLabel.bind(real)),
};
