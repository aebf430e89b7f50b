import { boxContains, type Frame } from '../../device/frame.js';
import { deriveRule } from '../../profiles/derive-rule.js';
import { Layout } from '../../profiles/design-view.js';
import { ScreenMatcher } from '../../profiles/match-screen.js';
import type { Profile, ScreenRule } from '../../profiles/schema.js';
import type { Store } from '../../store/store.js';
import { readBoard } from '../../vision/read-board.js';
import { BotError } from '../bot-error.js';
import { namedGame } from '../games.js';
import type { Host } from '../host.js';
import { checked } from '../options.js';
import {
  type Answer,
  answerSchema,
  type Preview,
  type SavedRule,
  type TaughtRule,
  type TeachAction,
} from './answer.js';
import { gameOfScreen, levelScreens, type Screen } from './screens.js';

const LONGEST_NAME = 60;

/** A name that is taken gets a number, so no rule is ever replaced unseen. */
function freeName({ screens }: Profile, wanted: string): string {
  const base = [...wanted].slice(0, LONGEST_NAME / 2).join('');
  let name = wanted.length <= LONGEST_NAME ? wanted : base;
  for (let number = 2; screens.some((rule) => rule.name === name); number++) name = `${base} ${number}`;
  return name;
}

/** Turns what the user says of one screen into a rule. */
export class Lesson {
  readonly frame: Frame;
  /** The game that the screen most likely belongs to. */
  readonly game: string;
  readonly #store: Store;
  readonly #levels: readonly Frame[];
  readonly #showsBoard: boolean;

  private constructor(host: Host, screen: Screen, levels: readonly Frame[]) {
    this.frame = screen.frame;
    this.game = gameOfScreen(host, screen);
    this.#store = host.store;
    this.#showsBoard = readBoard(this.frame).kind === 'board';
    this.#levels = this.#showsBoard ? [this.frame, ...levels] : levels;
  }

  static async on(host: Host, screen: Screen): Promise<Lesson> {
    return new Lesson(host, screen, await levelScreens(host.store));
  }

  preview(answer: Answer): Preview {
    return this.#derive(answer).preview;
  }

  save(answer: Answer): SavedRule {
    const { rule, game, preview } = this.#derive(answer);
    if (preview.firesOnLevel && !answer.force) throw new BotError({ code: 'fires-on-level' });
    const file = this.#store.updateTaught(game, ({ screens }) => ({ screens: [...screens, rule] }));
    return { game, name: rule.name, action: answer.action, file };
  }

  #derive(answer: Answer): { rule: ScreenRule; game: string; preview: Preview } {
    const { x, y, action, game = this.game, name } = checked(answer, answerSchema);
    const { frame } = this;
    if (x >= frame.width || y >= frame.height) throw new BotError({ code: 'outside' });
    const { profile } = namedGame(this.#store.games(), game);
    const onLevel = action === 'restart' && this.#showsBoard;
    const rule = deriveRule(
      frame,
      { x, y },
      { name: freeName(profile, name?.trim() || action), action, won: action === 'next', onLevel },
    );
    const button = rule && new ScreenMatcher(frame).find(profile, rule);
    if (!button) throw new BotError({ code: 'no-button' });
    const layout = new Layout(frame);
    const never = [...profile.never, ...(this.#showsBoard ? profile.level.never : [])];
    if (action !== 'stop' && never.some((area) => boxContains(layout.place(area), button.point)))
      throw new BotError({ code: 'forbidden' });
    const backdrop = rule.with.flatMap((mark) =>
      typeof mark !== 'string' && 'box' in mark ? [layout.boxToFrame(mark.box)] : [],
    );
    const firesOnLevel =
      !onLevel && this.#levels.some((level) => new ScreenMatcher(level).find(profile, rule));
    return {
      rule,
      game: profile.name,
      preview: { button: button.box, tap: button.point, backdrop, firesOnLevel },
    };
  }
}

export function taughtRules(store: Store): TaughtRule[] {
  return store
    .games()
    .flatMap(({ profile: { name: game } }) =>
      store.taught(game).screens.map(({ name, action }) => ({ game, name, action: action as TeachAction })),
    );
}

/** Deletes the rule of that name, from one game or from whichever has it. */
export function deleteRule(store: Store, name: string, game?: string): void {
  const owners = taughtRules(store).filter(
    (rule) => rule.name === name && (game === undefined || rule.game === game),
  );
  if (owners.length === 0) throw new BotError({ code: 'no-such-rule', detail: name });
  const owner = owners.length === 1 ? owners[0].game : namedGame(store.games(), undefined).profile.name;
  store.updateTaught(owner, ({ screens }) => ({ screens: screens.filter((rule) => rule.name !== name) }));
}
