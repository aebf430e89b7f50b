import { z } from 'zod';
import { FORMAT_VERSION, GAME_NAME, profileSchema, taughtSchema } from '../../profiles/schema.js';
import { decodeText } from '../../puzzle/input/decode-text.js';
import type { Store } from '../../store/store.js';
import { isForbidden } from '../../words/index.js';
import { BotError } from '../bot-error.js';
import { findGame, isChat } from '../games.js';
import { rulePicture, rulePictureSchema } from './rule-pictures.js';
import { changeRules, freeName, isSameRule, namesIn, type PicturedRule, type RuleChange } from './rules.js';

const ruleSchema = taughtSchema.shape.screens.unwrap().element;

const exportSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  games: z.array(
    z.object({
      name: z.string().regex(GAME_NAME),
      /** For a computer that does not know the game. */
      profile: profileSchema,
      rules: z.array(z.object({ rule: ruleSchema, picture: rulePictureSchema.optional() })).max(500),
    }),
  ),
});

type Exported = z.output<typeof exportSchema>;

export interface Imported {
  readonly added: number;
  /** How many were here already. */
  readonly known: number;
  readonly changes: readonly RuleChange[];
}

/** The taught rules of every game, or of one, with their pictures, as the text of a file. */
export function exportRules(store: Store, only?: string): { count: number; text: string } {
  const games = store.games().flatMap(({ profile }) => {
    const { name } = profile;
    const taught = store.taught(name).screens;
    if (taught.length === 0 || (only !== undefined && name !== only)) return [];
    const screens = profile.screens.filter((own) => !taught.some((rule) => rule.name === own.name));
    const rules = taught.map((rule) => ({ rule, picture: rulePicture(store, name, rule) }));
    return { name, profile: { ...profile, screens }, rules };
  });
  const exported: Exported = { formatVersion: FORMAT_VERSION, games };
  return { count: games.flatMap(({ rules }) => rules).length, text: `${JSON.stringify(exported)}\n` };
}

function parseExport(bytes: Uint8Array): Exported {
  let value: unknown;
  try {
    value = JSON.parse(decodeText(bytes) ?? '');
  } catch {
    throw new BotError({ code: 'not-rules', detail: 'JSON' });
  }
  const { data, error } = exportSchema.safeParse(value);
  if (!data) throw new BotError({ code: 'not-rules', detail: error.issues[0].path.join('.') || 'JSON' });
  // A file from somebody else gets no further than a lesson would.
  for (const { name, profile, rules } of data.games) {
    if (profile.name !== name) throw new BotError({ code: 'not-rules', detail: 'name' });
    const chat = profile.apps.find((app) => isChat({ package: app.package, name: app.activity }));
    if (chat) throw new BotError({ code: 'chat', detail: `${chat.package}/${chat.activity}` });
    for (const { words } of [...profile.screens, ...rules.map(({ rule }) => rule)])
      if (words && isForbidden(words)) throw new BotError({ code: 'forbidden-words', detail: words });
  }
  return data;
}

/** Adds the rules of an exported file behind those that are here, none of which changes. */
export function importRules(store: Store, bytes: Uint8Array): Imported {
  const { games } = parseExport(bytes);
  const changes = games.map(({ name, profile, rules }) => {
    const game = findGame(store.games(), name)?.profile.name;
    if (game === undefined) store.saveProfile(profile);
    return addNewRules(store, game ?? name, rules);
  });
  const added = changes.flatMap((change) => change.added).length;
  return { added, known: games.flatMap(({ rules }) => rules).length - added, changes };
}

function addNewRules(store: Store, game: string, rules: readonly PicturedRule[]): RuleChange {
  const own = store.taught(game).screens;
  const taken = namesIn(store, game);
  const fresh = rules.filter(({ rule }) => !own.some((known) => isSameRule(known, rule)));
  const names = fresh.map(({ rule }) => {
    taken.push(freeName(taken, rule.name));
    return taken[taken.length - 1];
  });
  const renamed = (old: string): string[] => names.filter((_, at) => fresh[at].rule.name === old);
  return changeRules(
    store,
    game,
    fresh.map(({ rule, picture }, at) => ({
      rule: { ...rule, name: names[at], replaces: rule.replaces?.flatMap(renamed) },
      picture,
      index: own.length + at,
    })),
  );
}
