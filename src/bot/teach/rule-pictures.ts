import { join } from 'node:path';
import { z } from 'zod';
import type { Frame, Size } from '../../device/frame.js';
import { thumbnailOf } from '../../image/thumbnail.js';
import { DESIGN_WIDTH, type ScreenRule } from '../../profiles/schema.js';
import { readJson, removeFile, writeJson } from '../../store/files.js';
import { fileKey } from '../../store/folders.js';
import type { Store } from '../../store/store.js';

const LONGEST_SIDE = 480;
const side = z.number().positive().max(20_000);

/** The screen that a rule was taught on. It has a file of its own, since rules go into bug reports. */
export const rulePictureSchema = z.object({
  width: side,
  height: side,
  point: z.object({ x: z.number(), y: z.number() }),
  jpeg: z.base64().max(1_000_000).optional(),
});

export type RulePicture = z.output<typeof rulePictureSchema>;

/** A taught screen as it is stored: its full size, and a small JPEG in base64. */
export async function storedPicture(frame: Frame): Promise<Size & { jpeg: string }> {
  const { jpeg } = await thumbnailOf(frame, LONGEST_SIDE);
  return { width: frame.width, height: frame.height, jpeg: Buffer.from(jpeg).toString('base64') };
}

function fileOf({ folders }: Store, game: string, { name, target }: ScreenRule): string {
  const key = fileKey(game, name, JSON.stringify(target.centre ?? null));
  return join(folders.calibration, 'pictures', `${key}.json`);
}

/** A rule whose picture is missing or damaged still has its point, on an empty screen. */
export function rulePicture(store: Store, game: string, rule: ScreenRule): RulePicture {
  const { x, y } = rule.target.centre ?? rule.target.covers?.at(-1) ?? { x: 0, y: 0 };
  const point = { x: x + (rule.tapOffset?.x ?? 0), y: y + (rule.tapOffset?.y ?? 0) };
  const bare = { width: DESIGN_WIDTH, height: rule.designHeight, point };
  try {
    return readJson(fileOf(store, game, rule), rulePictureSchema) ?? bare;
  } catch {
    return bare;
  }
}

export function keepRulePicture(store: Store, game: string, rule: ScreenRule, picture?: RulePicture): void {
  if (picture?.jpeg) writeJson(fileOf(store, game, rule), picture);
}

export function dropRulePicture(store: Store, game: string, rule: ScreenRule): void {
  removeFile(fileOf(store, game, rule));
}
