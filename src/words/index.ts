export { inCapsule } from './capsule.js';
export { type Glance, glanceOf, glanceSchema, matchesGlance, stillShows } from './glance.js';
export { type LevelNumber, readLevelNumber } from './level-number.js';
export { isForbidden, meaningOf, sameWords } from './meaning.js';
export { readScreen } from './read-screen.js';
export { type ReaderOptions, TextReader } from './reader.js';
export { ReaderError, type ReaderErrorCode } from './reader-error.js';
export type { TextLine } from './text-line.js';
export type { Doubt, Press, ReadingContext, Verdict } from './verdict.js';
