import { join } from 'node:path';
import { z } from 'zod';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { type Example, exampleSchema } from '../vision/examples/example.js';
import { listFolder, readJson, updateJson } from './files.js';
import type { Folders } from './folders.js';

const ENDING = '.boards.json';
const side = z.number().positive().max(20_000);

/** A board that the user has shown, with the screen that it was on. */
export const taughtBoardSchema = z.object({
  name: z.string().min(1),
  example: exampleSchema,
  picture: z.object({ width: side, height: side, jpeg: z.base64().max(1_000_000) }),
});

/** A game's examples, newest first. */
const boardsSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  taught: z.array(taughtBoardSchema).default([]),
  /** The last few boards that were won. */
  won: z.array(exampleSchema).default([]),
});

export type TaughtBoard = z.output<typeof taughtBoardSchema>;
export type Boards = z.output<typeof boardsSchema>;

const fileOf = ({ calibration }: Folders, game: string): string => join(calibration, game + ENDING);

export function readBoards(folders: Folders, game: string): Boards {
  return (
    readJson(fileOf(folders, game), boardsSchema) ?? { formatVersion: FORMAT_VERSION, taught: [], won: [] }
  );
}

const examplesIn = ({ won, taught }: Boards): Example[] => [...won, ...taught.map(({ example }) => example)];

/** The user's examples of a game, and then any that come with its profile. */
export function examplesOf(folders: Folders, game: string): Example[] {
  const shipped = readJson(join(folders.shipped, game + ENDING), boardsSchema);
  return [readBoards(folders, game), ...(shipped ? [shipped] : [])].flatMap(examplesIn);
}

/** The examples of each game that the user has shown a board of. */
export function taughtExamples(folders: Folders): Example[][] {
  return listFolder(folders.calibration)
    .filter((name) => name.endsWith(ENDING) && !name.startsWith('.'))
    .map((name) => readBoards(folders, name.slice(0, -ENDING.length)))
    .filter(({ taught }) => taught.length > 0)
    .map(examplesIn);
}

export function updateBoards(
  folders: Folders,
  game: string,
  change: (boards: Boards) => Partial<Boards>,
): string {
  return updateJson(fileOf(folders, game), () => readBoards(folders, game), change);
}
