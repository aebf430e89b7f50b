import { boxContains, type ScreenPoint } from '../device/frame.js';
import { grown } from '../pixels/boxes.js';
import { type Game, gameOfLevel } from '../profiles/game.js';
import type { Button, ScreenMatcher } from '../profiles/match-screen.js';
import type { KnownScreen, ScreenFacts } from './known-screen.js';

export interface ScreenScene extends ScreenFacts {
  readonly kind: 'screen';
  readonly button: Button;
}

/** The last press of a rule's "next" button, which a rule with `after` may follow. */
export interface LastPress {
  readonly name: string;
  /** The middle of the button. */
  readonly point: ScreenPoint;
  /** Of the frame. A rotation changes it, and moves the button. */
  readonly width?: number;
}

export interface MatchContext {
  /** The game being played. */
  readonly game?: string;
  readonly lastPress?: LastPress;
  /** The keys of screens that have had their turn. */
  readonly skip?: readonly string[];
  /** Whatever the last touch set off has had time to finish. */
  readonly overdue?: boolean;
}

/** A level's hint and share buttons stay forbidden when its board can't be read. */
export function isLevelButton(matcher: ScreenMatcher, games: readonly Game[], { point }: Button): boolean {
  return games.some(
    ({ profile }) =>
      profile.level.never.some((area) => boxContains(matcher.layout.place(area), point)) &&
      matcher.showsLevelOf(profile),
  );
}

/** A screen with `after` is the one that follows the last press, or the pressed one itself if that press was lost. */
function follows({ name }: ScreenFacts, { box }: Button, lastPress: LastPress, frameWidth: number): boolean {
  if (name === lastPress.name) return lastPress.width !== frameWidth || boxContains(box, lastPress.point);
  // What is left of the pressed button as it fades has the same middle.
  return !boxContains(grown(box, -0.45 * box.width, -0.45 * box.height), lastPress.point);
}

/** The first of the screens that the frame shows. */
export function matchScreen(
  matcher: ScreenMatcher,
  screens: readonly KnownScreen[],
  games: readonly Game[],
  { game, lastPress, skip = [], overdue }: MatchContext,
): ScreenScene | undefined {
  for (const { facts, find } of screens) {
    const { key, name, action, after, announcedBy } = facts;
    const isDue = after
      ? lastPress && [name, after].includes(lastPress.name)
      : action !== 'restart' || overdue;
    const button = isDue && !skip.includes(key) && find(matcher, skip.includes(announcedBy ?? ''));
    if (!button || isLevelButton(matcher, games, button)) continue;
    if (after && lastPress && !follows(facts, button, lastPress, matcher.frame.width)) continue;
    if (after && gameOfLevel(matcher, games)) continue;
    return { kind: 'screen', ...facts, game: facts.game ?? game, button };
  }
  return undefined;
}
