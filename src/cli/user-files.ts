import type { Frame } from '../device/frame.js';
import { decodePicture } from '../image/decode.js';
import { readBytes } from '../store/files.js';
import { usageText } from '../text/usage.js';
import { badInput } from '../text/worded-error.js';

export function readUserFile(file: string): Buffer {
  const bytes = readBytes(file);
  if (bytes) return bytes;
  throw badInput('no-such-file', (language) => usageText[language].noSuchFile(file));
}

export function readUserPicture(file: string): Promise<Frame> {
  return decodePicture(readUserFile(file));
}
