import type { Frame } from '../device/frame.js';
import { sharpFromFrame } from './load-sharp.js';

export async function encodePicture(frame: Frame, format: 'png' | 'jpeg' | 'webp'): Promise<Uint8Array> {
  const picture = await sharpFromFrame(frame);
  // A PNG given a quality would be cut down to a palette.
  return picture.toFormat(format, format === 'png' ? {} : { quality: 90 }).toBuffer();
}
