import { z } from 'zod';
import { habitsSchema } from '../../profiles/learnt.js';
import {
  FORMAT_VERSION,
  GAME_NAME,
  type Profile,
  profileSchema,
  taughtSchema,
} from '../../profiles/schema.js';
import { decodeText } from '../../puzzle/input/decode-text.js';
import { readBoards, type TaughtBoard, taughtBoardSchema } from '../../store/boards-file.js';
import { readLearnt, updateLearnt } from '../../store/learnt-file.js';
import { plainName } from '../../store/plain-name.js';
import type { Store } from '../../store/store.js';
import { boardLookSchema } from '../../vision/examples/stored-colours.js';
import { isForbidden } from '../../words/index.js';
import { BotError } from '../bot-error.js';
import { findGame, isChat } from '../games.js';
import type { Undo } from './answer.js';
import { changeBoards } from './boards.js';
import { rulePicture, rulePictureSchema } from './rule-pictures.js';
import { changeRules, freeName, namesIn, type PicturedRule, ruleKey } from './rules.js';

const ruleSchema = taughtSchema.shape.screens.unwrap().element;

const exportSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  games: z.array(
    z.object({
      name: z.string().regex(GAME_NAME),
      /** For a computer that does not know the game. */
      profile: profileSchema,
      rules: z.array(z.object({ rule: ruleSchema, picture: rulePictureSchema.optional() })),
      boards: z.array(taughtBoardSchema).default([]),
      habits: habitsSchema.default({}),
      cells: boardLookSchema.optional(),
    }),
  ),
});

type Exported = z.output<typeof exportSchema>;

/** Rules and boards. */
const countIn = (games: Exported['games']): number =>
  games.flatMap(({ rules, boards }) => [...rules, ...boards]).length;

interface Addition {
  readonly added: number;
  readonly undo: Undo;
}

/** What was taught for every game, or for one, with its pictures and the game's habits, as the text of a file. */
export function exportRules(store: Store, only?: string): { count: number; text: string } {
  const games = store.games().flatMap(({ profile }) => {
    const { name } = profile;
    const taught = store.taught(name).screens;
    const boards = readBoards(store.folders, name).taught;
    const { habits, cells } = readLearnt(store.folders, name);
    if ((taught.length + boards.length === 0 && !cells) || (only !== undefined && name !== only)) return [];
    const screens = profile.screens.filter((own) => !taught.some((rule) => rule.name === own.name));
    const rules = taught.map((rule) => ({ rule, picture: rulePicture(store, name, rule) }));
    return { name, profile: { ...profile, screens }, rules, boards, habits, cells };
  });
  const exported: Exported = { formatVersion: FORMAT_VERSION, games };
  return { count: countIn(games), text: `${JSON.stringify(exported)}\n` };
}

function parseExport(bytes: Uint8Array): Exported {
  const text = decodeText(bytes) ?? '';
  let value: { formatVersion?: unknown; games?: unknown } | null;
  try {
    value = JSON.parse(text);
  } catch {
    throw new BotError({
      code: 'not-rules',
      detail: /^\s*\{\s*"formatVersion"/.test(text) ? 'cut' : 'other',
    });
  }
  if (Number(value?.formatVersion) > FORMAT_VERSION)
    throw new BotError({ code: 'not-rules', detail: 'newer' });
  const { data } = exportSchema.safeParse(value);
  if (!data)
    throw new BotError({ code: 'not-rules', detail: Array.isArray(value?.games) ? 'altered' : 'other' });
  // A file from somebody else must pass the same checks as a lesson.
  for (const { name, profile, rules } of data.games) {
    if (profile.name !== name) throw new BotError({ code: 'not-rules', detail: 'altered' });
    const chat = profile.apps.find((app) => isChat({ package: app.package, name: app.activity }));
    if (chat) throw new BotError({ code: 'chat', detail: `${chat.package}/${chat.activity}` });
    for (const { words } of [...profile.screens, ...rules.map(({ rule }) => rule)])
      if (words && isForbidden(words)) throw new BotError({ code: 'forbidden-words', detail: words });
  }
  return data;
}

/**
 * Adds the rules of an exported file to those that are here, none of which changes. After a failure, none is added.
 * `known` counts those that were here already.
 */
export function importRules(store: Store, bytes: Uint8Array): Addition & { readonly known: number } {
  const { games } = parseExport(bytes);
  const changes = store.together(() =>
    games.flatMap(({ name, profile, rules, boards, habits, cells }) => {
      const here = findGame(store.games(), name)?.profile.name;
      const game = here ?? name;
      if (here === undefined) store.saveProfile(withPlainNames(profile));
      if (cells || Object.keys(habits).length > 0)
        updateLearnt(store.folders, game, (own) => ({
          habits: { ...habits, ...own.habits },
          cells: own.cells ?? cells,
        }));
      return [addNewRules(store, game, rules), addNewBoards(store, game, boards)];
    }),
  );
  const added = changes.reduce((count, change) => count + change.added, 0);
  const undo: Undo = () => store.together(() => changes.map((change) => change.undo()));
  return { added, known: countIn(games) - added, undo };
}

/** A free name, which is then added to those that are taken. */
function takeName(taken: string[], wanted: string): string {
  const name = freeName(taken, wanted);
  taken.push(name);
  return name;
}

function addNewBoards(store: Store, game: string, boards: readonly TaughtBoard[]): Addition {
  const own = readBoards(store.folders, game).taught;
  const taken = own.map(({ name }) => name);
  const fresh = boards
    .filter(({ example }) => own.every((one) => one.example.faces !== example.faces))
    .map((board) => ({ ...board, name: takeName(taken, plainName(board.name) || '?') }));
  const undo = fresh.length > 0 ? changeBoards(store, game, fresh).undo : () => undefined;
  return { added: fresh.length, undo };
}

function withPlainNames(profile: Profile): Profile {
  const plain = (name: string): string => plainName(name) || '?';
  return {
    ...profile,
    title: plainName(profile.title) || profile.name,
    screens: profile.screens.map(({ name, after, announcedBy, ...screen }) => ({
      name: plain(name),
      ...screen,
      after: after && plain(after),
      announcedBy: announcedBy && plain(announcedBy),
    })),
  };
}

/** A new rule goes behind those that are here, but ahead of any that it stood ahead of in the file. */
function addNewRules(store: Store, game: string, rules: readonly PicturedRule[]): Addition {
  const own = store.taught(game).screens;
  const places = new Map(own.map((rule, at) => [ruleKey(rule), at]));
  const twins = rules.map(({ rule }) => places.get(ruleKey(rule)));
  const taken = namesIn(store, game);
  const namesHere = rules.map(({ rule }, at) => {
    const twin = twins[at];
    return twin === undefined ? takeName(taken, plainName(rule.name) || rule.action) : own[twin].name;
  });
  const renamed = (old: string): string[] => namesHere.filter((_, at) => rules[at].rule.name === old);
  const fresh: PicturedRule[] = [];
  for (const [at, { rule, picture }] of rules.entries()) {
    if (twins[at] !== undefined) continue;
    const place = twins.slice(at).reduce((first: number, twin) => Math.min(first, twin ?? first), own.length);
    const here = { ...rule, name: namesHere[at], replaces: rule.replaces?.flatMap(renamed) };
    fresh.push({ rule: here, picture, index: place + fresh.length });
  }
  return { added: fresh.length, undo: changeRules(store, game, fresh).undo };
}
