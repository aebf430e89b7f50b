import { makeScreenRule, type ScreenRule } from '../../profiles/schema.js';
import { plainName } from '../../store/plain-name.js';
import type { Store } from '../../store/store.js';
import { BotError } from '../bot-error.js';
import { gameNames, namedGame } from '../games.js';
import type { TaughtRule, TeachAction, Undo } from './answer.js';
import { dropRulePicture, keepRulePicture, type RulePicture, rulePicture } from './rule-pictures.js';

const LONGEST_NAME = 60;

export interface PicturedRule {
  readonly rule: ScreenRule;
  readonly picture?: RulePicture;
  /** Its place among the game's taught rules. */
  readonly index?: number;
}

/** A name that is taken gets a number, so no rule is ever replaced unseen. */
export function freeName(taken: readonly string[], wanted: string): string {
  const cut = (length: number): string => plainName(plainName(wanted).slice(0, length));
  let name = cut(LONGEST_NAME);
  for (let number = 2; taken.includes(name); number++) name = `${cut(LONGEST_NAME - 4)} ${number}`;
  return name;
}

/** The names that a new rule can't have: play tells screens apart by name. */
export function namesIn(store: Store, game: string): string[] {
  const inForce = store.games().find(({ profile }) => profile.name === game)?.profile.screens ?? [];
  return [...inForce, ...store.taught(game).screens].map(({ name }) => name);
}

/** The same for two rules that do the same on the same screens, whatever they are called. */
export const ruleKey = (rule: ScreenRule): string =>
  JSON.stringify(makeScreenRule({ ...rule, name: '-', replaces: [] }));

/** Takes out the rules with the names in `remove`, and puts in the others: first, unless they have a place. */
export function changeRules(
  store: Store,
  game: string,
  add: readonly PicturedRule[],
  remove: readonly string[] = [],
): { file: string; undo: Undo } {
  return store.together(() => {
    const before = store.taught(game).screens;
    const removed = before.flatMap((rule, index) =>
      remove.includes(rule.name) ? { rule, index, picture: rulePicture(store, game, rule) } : [],
    );
    const screens = before.filter(({ name }) => !remove.includes(name));
    for (const [order, { rule, index = order }] of add.entries()) screens.splice(index, 0, rule);
    const file = store.updateTaught(game, () => ({ screens }));
    for (const { rule } of removed) dropRulePicture(store, game, rule);
    for (const { rule, picture } of add) keepRulePicture(store, game, rule, picture);
    const undo = (): void => {
      const added = add.map(({ rule }) => rule.name);
      const taken = namesIn(store, game).filter((name) => !added.includes(name));
      const back = removed.map((one) => ({
        ...one,
        rule: { ...one.rule, name: freeName(taken, one.rule.name) },
      }));
      changeRules(store, game, back, added);
    };
    return { file, undo };
  });
}

export function taughtRules(store: Store, only?: string): TaughtRule[] {
  return gameNames(store, only).flatMap((game) =>
    store.taught(game).screens.map(({ name, action, words }, at, all) => ({
      game,
      name,
      action: action as TeachAction,
      words,
      replacedBy: all.slice(0, at).find(({ replaces }) => replaces?.includes(name))?.name,
    })),
  );
}

export function picturedRules(store: Store): (TaughtRule & { picture: RulePicture })[] {
  return gameNames(store).flatMap((game) => {
    const pictures = store.taught(game).screens.map((rule) => rulePicture(store, game, rule));
    return taughtRules(store, game).map((rule, at) => ({ ...rule, picture: pictures[at] }));
  });
}

/** Deletes the rule of that name, from one game or from whichever has it. */
export function deleteRule(store: Store, name: string, game?: string): Undo {
  const rules = taughtRules(store, game);
  // An older file may hold a name that can't be typed, and is listed as plain text.
  const stored = rules.some((rule) => rule.name === name)
    ? name
    : rules.find((rule) => plainName(rule.name) === name)?.name;
  const owners = rules.filter((rule) => rule.name === stored);
  if (owners.length === 0) throw new BotError({ code: 'no-such-rule', detail: name });
  // Where several games have it, `namedGame` throws the error that asks which is meant.
  const owner = owners.length === 1 ? owners[0].game : namedGame(store.games(), undefined).profile.name;
  return changeRules(store, owner, [], [owners[0].name]).undo;
}
