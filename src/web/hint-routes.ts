import { z } from 'zod';
import { boardToMend, hintFor } from '../bot/pictures/hint.js';
import { boardOfData } from '../bot/teach/board-answer.js';
import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { thumbnailOf } from '../image/thumbnail.js';
import { type Board, boardToData, type Cell } from '../puzzle/board.js';
import { boardDataSchema } from '../puzzle/board-schema.js';
import { taughtExamples } from '../store/boards-file.js';
import type { Store } from '../store/store.js';
import { inEachLanguage, type Language } from '../text/catalogue.js';
import { solveText } from '../text/solve.js';
import { noPathText } from '../text/solve-no-path.js';
import { editorText } from '../text/window-editor.js';
import { statusText } from '../text/window-status.js';
import { cellCentre } from '../vision/lattice.js';
import { readAnyGame } from '../vision/read-any-game.js';
import type { BoardReading } from '../vision/reading.js';
import { call, callWithFile, pictureView, type Routes } from './call.js';
import type { HintView } from './views.js';

const LONGEST_SIDE = 1200;

const hintAnswer = boardDataSchema
  .omit({ board: true })
  .extend({
    rows: z
      .array(z.string().regex(/^[#.SE]+$/))
      .min(1)
      .refine(
        (rows) => rows.every(({ length }) => length === rows[0].length) && !/S.*S|E.*E/.test(rows.join()),
      ),
    drawn: z.array(z.tuple([z.int(), z.int()])).optional(),
  })
  .refine(({ rows, anyStart, numbers }) => anyStart || numbers?.length || rows.join().includes('S'));

const problemIn = (language: Language, word: (language: Language) => string): HintView => ({
  problem: word(language),
  problems: inEachLanguage(word),
});

function hintView(board: Board, drawn: readonly Cell[], language: Language): HintView {
  const { board: rows, ...rules } = boardToData(board);
  const { solution, drawnTiles, takeBack } = hintFor(board, drawn);
  const shown = { rows, ...rules, drawn };
  if (solution.status === 'solved')
    return { ...shown, path: solution.path, drawnTiles, takeBack, deadEnd: takeBack.length > 0 };
  if (solution.status === 'timeout')
    return { ...shown, ...problemIn(language, (one) => statusText[one].tooHard) };
  const { reason } = solution;
  const problem = problemIn(language, (one) => solveText[one].noPath(noPathText[one](reason)));
  return { ...shown, ...problem, culprits: 'cells' in reason ? reason.cells : undefined };
}

/** A board that was refused comes with the reason and no path, as the user has yet to check it. */
export function readingView(frame: Frame, reading: BoardReading, language: Language): HintView {
  const { board, lattice, drawn } = boardToMend(frame, reading);
  const { board: rows, numbers, walls } = boardToData(board);
  if (reading.kind === 'none') {
    const problem = problemIn(language, (one) => editorText[one].refusals[reading.reason.code]);
    return { rows, numbers, walls, drawn, lattice, ...problem };
  }
  const centres = rows.map((line, row) => [...line].map((_, column) => cellCentre(lattice, [row, column])));
  return { ...hintView(board, drawn, language), lattice, centres };
}

export function hintRoutes({ folders }: Store): Routes {
  return {
    hint: call(hintAnswer, ({ rows, drawn = [], ...rules }, language) =>
      hintView(boardOfData({ board: rows, ...rules }), drawn, language),
    ),
    'hint/file': callWithFile(async (bytes, language): Promise<HintView> => {
      const frame = await decodePicture(bytes);
      const { jpeg } = await thumbnailOf(frame, LONGEST_SIDE);
      const picture = pictureView({ ...frame, jpeg });
      return { picture, ...readingView(frame, readAnyGame(frame, taughtExamples(folders)), language) };
    }),
  };
}
