import { join } from 'node:path';
import { type Learnt, learntSchema } from '../profiles/learnt.js';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { readJson, updateJson } from './files.js';
import type { Folders } from './folders.js';

const fileOf = ({ calibration }: Folders, game: string): string => join(calibration, `${game}.learnt.json`);

export function readLearnt(folders: Folders, game: string): Learnt {
  return (
    readJson(fileOf(folders, game), learntSchema) ?? learntSchema.parse({ formatVersion: FORMAT_VERSION })
  );
}

export function updateLearnt(
  folders: Folders,
  game: string,
  change: (learnt: Learnt) => Partial<Learnt>,
): string {
  return updateJson(fileOf(folders, game), () => readLearnt(folders, game), change);
}
