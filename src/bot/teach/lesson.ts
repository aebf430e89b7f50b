import { offThread } from '../../device/clock.js';
import type { Foreground } from '../../device/device.js';
import type { Frame, ScreenPoint } from '../../device/frame.js';
import { deriveRule } from '../../profiles/derive-rule.js';
import type { Game } from '../../profiles/game.js';
import { type Button, ScreenMatcher, wordsBoxOf } from '../../profiles/match-screen.js';
import { type Profile, rulesInForce, type ScreenRule } from '../../profiles/schema.js';
import type { Words } from '../../screens/words.js';
import { taughtExamples } from '../../store/boards-file.js';
import { plainName } from '../../store/plain-name.js';
import { conditionsOn, isForbidden, meaningOf, sameWords } from '../../words/index.js';
import { meansRestart } from '../../words/restart-label.js';
import { BotError } from '../bot-error.js';
import type { Host } from '../connect/host.js';
import { keepGame, namedGame } from '../games.js';
import { checked } from '../options.js';
import { wordsOn } from '../reading.js';
import { type Answer, answerSchema, type Change, type Preview, type SavedRule } from './answer.js';
import { captionsAt, labelOf } from './button-words.js';
import { LevelOnScreen } from './level-on-screen.js';
import { type RulePicture, storedPicture } from './rule-pictures.js';
import { changeRules, freeName, namesIn, ruleKey } from './rules.js';
import { gameOfScreen, gamesForScreen, levelScreens, type Screen } from './screens.js';

/** A rule as the click and the button's words give it, before it is named. */
interface Draft extends Pick<Preview, 'firesOnLevel' | 'notRestart'> {
  readonly game: Game;
  readonly rule: ScreenRule;
  readonly button: Button;
  /** The taught rules that take this screen now. */
  readonly rivals: readonly string[];
}

interface Kept extends Change<SavedRule> {
  /** False if the same rule was there already. */
  readonly isNew: boolean;
}

/** Turns what the user says of one screen into a rule. */
export class Lesson {
  readonly host: Host;
  readonly frame: Frame;
  readonly foreground?: Foreground;
  /** The game that the screen most likely belongs to, and those that it could. */
  readonly game: string;
  readonly games: readonly Game[];
  readonly level: LevelOnScreen;
  #levels?: Promise<Frame[]>;
  readonly #matcher: ScreenMatcher;
  readonly #words: Words;
  readonly #labels = new Map<string, Promise<string | undefined>>();

  private constructor(host: Host, screen: Screen) {
    this.host = host;
    this.frame = screen.frame;
    this.foreground = screen.foreground;
    this.game = gameOfScreen(host, screen);
    this.games = gamesForScreen(host, screen);
    this.level = new LevelOnScreen(screen, this.games, taughtExamples(host.store.folders));
    this.#matcher = new ScreenMatcher(this.frame);
    this.#words = wordsOn(host);
  }

  static async on(host: Host, screen: Screen): Promise<Lesson> {
    return new Lesson(host, screen);
  }

  /** What the button at a point does, by its words. Closing claims no win, so it is the safe guess. */
  async actionAt(point: ScreenPoint): Promise<'next' | 'close'> {
    const { button } = this.#find({ ...point, action: 'close' }, namedGame(this.games, this.game).profile);
    return meaningOf((await this.#labelOf(button)) ?? '', this.host.options.next) ?? 'close';
  }

  async preview(answer: Answer): Promise<Preview> {
    const draft = await this.#draft(answer);
    const { rule, button, firesOnLevel, notRestart, rivals } = draft;
    const backdrop = rule.with.flatMap((mark) =>
      typeof mark !== 'string' && 'box' in mark ? [this.#matcher.layout.boxToFrame(mark.box)] : [],
    );
    const name = this.#nameFor(draft, answer);
    const { words } = rule;
    const { box, point: tap } = button;
    return { button: box, tap, backdrop, firesOnLevel, notRestart, name, words, replaces: rivals };
  }

  async save(answer: Answer): Promise<SavedRule> {
    return (await this.saveUndoably(answer)).saved;
  }

  /** `usualName` is for an answer that gives none. */
  async saveUndoably(answer: Answer, usualName?: string): Promise<Kept> {
    const draft = await this.#draft(answer);
    const { firesOnLevel, notRestart } = draft;
    if (firesOnLevel && !answer.force) throw new BotError({ code: 'fires-on-level' });
    if (notRestart && !answer.force) throw new BotError({ code: 'not-restart', detail: notRestart });
    const picture = await offThread(this.host.clock, storedPicture(this.frame));
    const { point } = draft.button;
    return this.host.store.together(() => this.#keep(draft, answer, { ...picture, point }, usualName));
  }

  /** Nothing is awaited here, so a second save of the same answer finds the first. */
  #keep(draft: Draft, answer: Answer, picture: RulePicture, usualName?: string): Kept {
    const { rule, rivals } = draft;
    const { store } = this.host;
    const game = keepGame(store, draft.game);
    const wanted = plainName(answer.name ?? '') || undefined;
    const taught = store.taught(game).screens;
    const twin = rulesInForce(taught).find(
      (own) =>
        ruleKey(own) === ruleKey(rule) &&
        (wanted ?? own.name) === own.name &&
        rivals.every((one) => one === own.name),
    );
    const name = twin?.name ?? this.#nameFor(draft, answer, usualName);
    const inherited = taught.find((own) => own.name === name)?.replaces ?? [];
    const others = [...new Set([...rivals, ...inherited])].filter((one) => one !== name);
    const replaces = others.length > 0 ? others : undefined;
    const { file, undo } = twin
      ? changeRules(store, game, [])
      : changeRules(store, game, [{ rule: { ...rule, name, replaces }, picture }], [name]);
    const renamedFrom = wanted === name ? undefined : wanted;
    const saved = { game, name, action: answer.action, words: rule.words, file, renamedFrom, replaces };
    return { saved, undo, isNew: !twin };
  }

  /** Teaching a screen again under its rule's own name rewrites that rule. */
  #nameFor({ game, rule, rivals }: Draft, answer: Answer, usualName: string = rule.action): string {
    const wanted = plainName(answer.name ?? '');
    if (wanted && rivals.includes(wanted)) return wanted;
    return freeName(namesIn(this.host.store, game.profile.name), wanted || usualName);
  }

  #find({ x, y, action }: Answer, profile: Profile): { rule: ScreenRule; button: Button } {
    const { frame } = this;
    if (x >= frame.width || y >= frame.height) throw new BotError({ code: 'outside' });
    const rule = deriveRule(frame, { x, y }, { name: action, action, won: action === 'next' });
    const button = rule && this.#matcher.find(profile, rule);
    if (!button) throw new BotError({ code: 'no-button' });
    if (action !== 'stop' && this.level.forbids(profile, button)) throw new BotError({ code: 'forbidden' });
    if (action !== 'restart' || !this.level.owns(button)) return { rule, button };
    if (this.level.hasTileAt(button.point)) throw new BotError({ code: 'no-button' });
    // The board differs from one level to the next, so less of the backdrop has to show.
    return { rule: { ...rule, onLevel: true, needed: 0.4 }, button };
  }

  async #draft(answer: Answer): Promise<Draft> {
    const { action, game: name = this.game } = checked(answer, answerSchema);
    const game = namedGame(this.games, name);
    const { profile } = game;
    const { rule, button } = this.#find(answer, profile);
    const words = action === 'stop' ? undefined : await this.#labelOf(button);
    // Play presses a level's restart button without reading it, so this is its only check.
    const captions = rule.onLevel ? await captionsAt(this.#words, this.frame, answer) : [];
    // A click on a picture in a button finds only that picture, so the whole button is read as well.
    const around = action === 'stop' || rule.onLevel ? undefined : await this.#conditionsOn(button.point);
    const whole = around?.label && meaningOf(around.label) !== 'close' ? around.label : '';
    const own = words && meaningOf(words) !== 'close' ? words : '';
    const forbidden = [own, whole, ...captions].find(isForbidden);
    if (forbidden) throw new BotError({ code: 'forbidden-words', detail: forbidden });
    const notRestart = captions.filter((text) => !meansRestart(text)).join(' ');
    // Some games put their "next" under the filled board.
    const saysNext = action === 'next' && !this.level.hasBoard && meaningOf(words ?? '') === 'next';
    const firesOnLevel =
      !rule.onLevel &&
      ((this.level.owns(button) && !saysNext) ||
        (await this.#levelScreens()).some((level) => new ScreenMatcher(level).find(profile, rule)));
    const rivals = await this.#rivals(profile, rule.onLevel);
    return {
      game,
      rule: { ...rule, words, wording: action === 'next' ? around?.wording : undefined },
      button,
      firesOnLevel,
      notRestart: notRestart || undefined,
      rivals,
    };
  }

  #levelScreens(): Promise<Frame[]> {
    this.#levels ??= offThread(this.host.clock, levelScreens(this.host.store));
    return this.#levels;
  }

  /** A rule whose button says something else here belongs to another pop-up, and stays in force. */
  async #rivals(profile: Profile, onLevel: boolean): Promise<string[]> {
    const rivals: string[] = [];
    for (const rule of rulesInForce(this.host.store.taught(profile.name).screens)) {
      const button = rule.onLevel === onLevel && this.#matcher.find(profile, rule);
      if (!button) continue;
      const words = this.host.options.read === false ? undefined : rule.words;
      if (!words || sameWords(words, (await this.#labelOf(button)) ?? '')) rivals.push(rule.name);
    }
    return rivals;
  }

  async #conditionsOn(point: ScreenPoint): Promise<Awaited<ReturnType<typeof conditionsOn>> | undefined> {
    return this.host.options.read === false
      ? undefined
      : this.#words.ask((reader) => conditionsOn(this.frame, reader, point));
  }

  async #labelOf(button: Button): Promise<string | undefined> {
    if (this.host.options.read === false) return undefined;
    const key = JSON.stringify(wordsBoxOf(button));
    if (!this.#labels.has(key)) this.#labels.set(key, labelOf(this.#words, this.frame, button));
    return this.#labels.get(key);
  }
}
