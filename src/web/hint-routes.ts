import type { Hono } from 'hono';
import { z } from 'zod';
import { type Hint, hintFor, hintInPicture } from '../bot/hint.js';
import { decodePicture } from '../image/decode.js';
import { thumbnailOf } from '../image/thumbnail.js';
import { boardFromRows, boardToRows } from '../puzzle/board.js';
import type { Language } from '../text/catalogue.js';
import { solveText } from '../text/solve.js';
import { noPathText } from '../text/solve-no-path.js';
import { visionText } from '../text/vision.js';
import { statusText } from '../text/window-status.js';
import { call, callWithFile, jpegSource, postRoutes } from './call.js';
import type { HintView } from './views.js';

const LONGEST_SIDE = 1200;

const rowsSchema = z
  .array(z.string().regex(/^[#.SE]+$/))
  .refine((rows) => rows.every(({ length }) => length === rows[0].length))
  .refine((rows) => /^[^S]*S[^S]*$/.test(rows.join('')) && !/E.*E/.test(rows.join('')));

function hintView({ board, solution, drawnTiles, deadEnd }: Hint, language: Language): HintView {
  const rows = boardToRows(board);
  if (solution.status === 'solved') return { rows, path: solution.path, drawnTiles, deadEnd };
  if (solution.status === 'timeout') return { rows, problem: statusText[language].tooHard };
  const { reason } = solution;
  const problem = solveText[language].noPath(noPathText[language](reason));
  return { rows, problem, culprits: 'cells' in reason ? reason.cells : undefined };
}

async function pictureHint(bytes: Uint8Array, language: Language): Promise<HintView> {
  const frame = await decodePicture(bytes);
  const { jpeg } = await thumbnailOf(frame, LONGEST_SIDE);
  const picture = { width: frame.width, height: frame.height, src: jpegSource(jpeg) };
  const found = hintInPicture(frame);
  return 'refusal' in found
    ? { picture, problem: visionText[language].refusal(found.refusal) }
    : { picture, centres: found.centres, ...hintView(found.hint, language) };
}

export function hintRoutes(): Hono {
  return postRoutes({
    hint: call(z.object({ rows: rowsSchema }), ({ rows }, language) =>
      hintView(hintFor(boardFromRows(rows)), language),
    ),
    'hint/file': callWithFile(pictureHint),
  });
}
