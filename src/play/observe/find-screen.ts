import { boxContains } from '../../device/frame.js';
import type { Game } from '../../profiles/game.js';
import type { Button, ScreenMatcher } from '../../profiles/match-screen.js';
import type { ScreenRule } from '../../profiles/schema.js';
import type { Hints, ScreenScene } from './look.js';

export function findScreen(
  matcher: ScreenMatcher,
  games: readonly Game[],
  applies: (rule: ScreenRule) => boolean,
): ScreenScene | undefined {
  for (const { profile } of games) {
    for (const rule of profile.screens.filter(applies)) {
      const button = matcher.find(profile, rule);
      const { name, action, won, announcedBy, after } = rule;
      if (button && !isLevelButton(matcher, games, button))
        return { kind: 'screen', game: profile.name, name, action, won, announcedBy, after, button };
    }
  }
  return undefined;
}

/** A level's hint and share buttons stay forbidden when its board can't be read. */
export function isLevelButton(matcher: ScreenMatcher, games: readonly Game[], { point }: Button): boolean {
  return games.some(
    ({ profile }) =>
      profile.level.never.some((area) => boxContains(matcher.layout.place(area), point)) &&
      matcher.showsLevelOf(profile),
  );
}

/** A screen that may only follow a press, once the screen that was pressed has gone. */
export function findFollower(
  matcher: ScreenMatcher,
  games: readonly Game[],
  { lead, skip }: Hints,
): ScreenScene | undefined {
  if (!lead || findScreen(matcher, games, (rule) => rule.name === lead.name && rule.after !== undefined))
    return undefined;
  const follower = findScreen(
    matcher,
    games,
    (rule) => rule.after === lead.name && !skip?.includes(rule.name),
  );
  if (!follower) return undefined;
  // What is left of the pressed button as it fades has the same middle.
  const { left, top, width, height } = follower.button.box;
  const middle = {
    left: left + width * 0.45,
    top: top + height * 0.45,
    width: width * 0.1,
    height: height * 0.1,
  };
  return boxContains(middle, lead.point) ? undefined : follower;
}
