// Every export here is a promise to keep it working, so the list stays short.
export type { Frame, ScreenPoint } from './device/frame.js';
export { decodePicture } from './image/decode.js';
export { type Board, boardToRows, type Cell } from './puzzle/board.js';
export { parseBoards } from './puzzle/parse-boards.js';
export { type Solution, solve } from './puzzle/solve.js';
export { cellCentre, type Lattice } from './vision/lattice.js';
export { readBoard } from './vision/read-board.js';
export type { BoardReading } from './vision/reading.js';
