import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Frame } from '../../device/frame.js';
import { decodePicture } from '../../image/decode.js';
import { encodePicture } from '../../image/encode.js';
import { markPicture } from '../../image/overlay.js';
import { PictureError } from '../../image/picture-error.js';
import { sameCell } from '../../puzzle/board.js';
import { placeMarks } from '../../puzzle/input/layout.js';
import { visionText } from '../../text/vision.js';
import { readBoard } from '../../vision/read-board.js';
import { type Answer, answerBoard, answerTyped } from './answer.js';
import type { Settings } from './flags.js';
import { rereadMarks, withHint } from './hints.js';
import type { OutFile } from './out-files.js';
import { type Reason, reason, systemCode } from './wording.js';

async function saveMarked(frame: Frame, answer: Answer, out: OutFile): Promise<Answer> {
  const picture = await encodePicture(await markPicture(frame, answer), out.format);
  try {
    await mkdir(dirname(out.path), { recursive: true });
    await writeFile(out.path, picture);
    return { ...answer, out: out.path };
  } catch (error) {
    return {
      ...answer,
      outFailure: reason('out-failed', (text) => text.outFailed(out.path, systemCode(error))),
    };
  }
}

export async function answerPicture(
  bytes: Uint8Array,
  { marks, timeoutMs }: Settings,
  out?: OutFile,
): Promise<Answer> {
  let frame: Frame;
  try {
    frame = await decodePicture(bytes);
  } catch (error) {
    if (!(error instanceof PictureError)) throw error;
    const inLanguage: Reason['inLanguage'] = (language) => visionText[language].pictureError(error);
    return { status: 'invalid', reason: { code: error.code, inLanguage } };
  }
  const reading = readBoard(frame);
  if (reading.kind === 'none') {
    const inLanguage: Reason['inLanguage'] = (language) => visionText[language].refusal(reading.reason);
    return { status: 'no-board', reason: { code: reading.reason.code, inLanguage } };
  }
  const marked = placeMarks(reading.board, marks);
  const hinted = (answer: Answer): Answer => withHint(answer, rereadMarks(reading.board, marks), timeoutMs);
  if ('problem' in marked) return hinted(answerTyped(marked, timeoutMs));
  const drawn = sameCell(marked.board.start, reading.board.start) ? reading.drawn : [];
  const answer = { ...hinted(answerBoard(marked.board, drawn, timeoutMs)), lattice: reading.lattice };
  return out ? saveMarked(frame, answer, out) : answer;
}
