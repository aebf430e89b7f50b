import type { Frame } from '../device/frame.js';
import { frameFromSharp, loadSharp } from './load-sharp.js';
import { isOutOfMemory, MAX_PIXELS, PictureError } from './picture-error.js';
import { pictureFormat } from './picture-format.js';

const READABLE_FORMATS = ['PNG', 'JPEG', 'WebP'];

/** True also for formats that `decodePicture` refuses, so that they are refused by name. */
export function looksLikePicture(bytes: Uint8Array): boolean {
  return pictureFormat(bytes) !== undefined;
}

/** The picture as a viewer shows it: upright, in sRGB, on white. Throws `PictureError`. */
export async function decodePicture(bytes: Uint8Array): Promise<Frame> {
  const format = pictureFormat(bytes);
  if (format === undefined) throw new PictureError('not-a-picture');
  if (!READABLE_FORMATS.includes(format)) throw new PictureError('unsupported-format', format);
  const failed = (cause: unknown): never => {
    throw new PictureError(isOutOfMemory(cause) ? 'out-of-memory' : 'damaged', format, { cause });
  };
  const sharp = await loadSharp().catch((error) =>
    isOutOfMemory(error) ? failed(error) : Promise.reject(error),
  );
  // Only the header is read here, so a huge picture is refused before it takes any memory.
  const picture = sharp(bytes, { limitInputPixels: false, autoOrient: true });
  const { width, height } = await picture.metadata().catch(failed);
  if (width * height > MAX_PIXELS) throw new PictureError('too-large', `${width}×${height}`);
  return frameFromSharp(picture.flatten({ background: 'white' }).toColourspace('srgb')).catch(failed);
}
