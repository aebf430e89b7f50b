import { deriveRule } from '../../calibration/derive-rule.js';
import { Layout } from '../../calibration/design-view.js';
import { ScreenMatcher } from '../../calibration/match-screen.js';
import type { Profile, ScreenRule } from '../../calibration/schema.js';
import { boxContains, type Frame } from '../../device/frame.js';
import type { Library } from '../../store/library.js';
import { readBoard } from '../../vision/read-board.js';
import { CommandError } from '../command-error.js';
import { ExitCode } from '../exit-code.js';
import { namedGame } from '../phone/games.js';
import { teachText } from '../text/teach.js';
import type { Answer, Preview, TaughtRule, TeachAction } from './api.js';

const LONGEST_NAME = 60;

function problem(code: keyof (typeof teachText)['en']['problems']): CommandError {
  return new CommandError(ExitCode.badInput, code, (language) => teachText[language].problems[code]);
}

/** A name that is taken gets a number, so no rule is ever replaced unseen. */
function freeName({ screens }: Profile, wanted: string): string {
  const base = [...wanted].slice(0, LONGEST_NAME / 2).join('');
  let name = wanted.length <= LONGEST_NAME ? wanted : base;
  for (let number = 2; screens.some((rule) => rule.name === name); number++) name = `${base} ${number}`;
  return name;
}

/** Turns what the user says of one screen into a rule. */
export class Lesson {
  readonly #library: Library;
  readonly #levels: readonly Frame[];
  readonly #showsBoard: boolean;

  constructor(
    library: Library,
    readonly frame: Frame,
    levels: readonly Frame[],
  ) {
    this.#library = library;
    this.#showsBoard = readBoard(frame).kind === 'board';
    this.#levels = this.#showsBoard ? [frame, ...levels] : levels;
  }

  preview(answer: Answer): Preview {
    return this.#derive(answer).preview;
  }

  save(answer: Answer): TaughtRule & { readonly file: string } {
    const { rule, game, preview } = this.#derive(answer);
    if (preview.firesOnLevel && !answer.force) {
      throw new CommandError(
        ExitCode.badInput,
        'fires-on-level',
        (language) => `${teachText[language].firesOnLevel} ${teachText[language].forceHint}`,
      );
    }
    const file = this.#library.updateTaught(game, ({ screens }) => ({ screens: [...screens, rule] }));
    return { game, name: rule.name, action: answer.action, file };
  }

  #derive({ x, y, action, game, name }: Answer): { rule: ScreenRule; game: string; preview: Preview } {
    const { frame } = this;
    if (x >= frame.width || y >= frame.height) throw problem('outside');
    const { profile } = namedGame(this.#library.games(), game);
    const onLevel = action === 'restart' && this.#showsBoard;
    const rule = deriveRule(
      frame,
      { x, y },
      { name: freeName(profile, name?.trim() || action), action, won: action === 'next', onLevel },
    );
    const button = rule && new ScreenMatcher(frame).find(profile, rule);
    if (!button) throw problem('no-button');
    const layout = new Layout(frame);
    const never = [...profile.never, ...(this.#showsBoard ? profile.level.never : [])];
    if (action !== 'stop' && never.some((area) => boxContains(layout.place(area), button.point)))
      throw problem('forbidden');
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

export function taughtRules(library: Library): TaughtRule[] {
  return library
    .games()
    .flatMap(({ profile: { name: game } }) =>
      library.taught(game).screens.map(({ name, action }) => ({ game, name, action: action as TeachAction })),
    );
}

/** Deletes the rule of that name, from one game or from whichever has it. */
export function deleteRule(library: Library, name: string, game?: string): void {
  const owners = taughtRules(library).filter(
    (rule) => rule.name === name && (game === undefined || rule.game === game),
  );
  if (owners.length === 0) {
    throw new CommandError(ExitCode.badInput, 'no-such-rule', (language) =>
      teachText[language].noSuchRule(name),
    );
  }
  const owner = owners.length === 1 ? owners[0].game : namedGame(library.games(), undefined).profile.name;
  library.updateTaught(owner, ({ screens }) => ({ screens: screens.filter((rule) => rule.name !== name) }));
}
