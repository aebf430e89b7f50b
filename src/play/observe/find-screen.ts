import { boxContains, type ScreenPoint } from '../../device/frame.js';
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

/** Whether a button's middle is where the last press was aimed. */
function isCentredOn({ box }: Button, point: ScreenPoint): boolean {
  const { left, top, width, height } = box;
  return boxContains(
    { left: left + width * 0.45, top: top + height * 0.45, width: width * 0.1, height: height * 0.1 },
    point,
  );
}

/** A screen that may only follow a press: the next one, or the pressed one itself if the press was lost. */
export function findFollower(
  matcher: ScreenMatcher,
  games: readonly Game[],
  { lead, skip }: Hints,
): ScreenScene | undefined {
  if (!lead) return undefined;
  const pressed = findScreen(matcher, games, (rule) => rule.name === lead.name && rule.after !== undefined);
  if (pressed) {
    const hasTurned = lead.width !== undefined && lead.width !== matcher.frameWidth;
    const isSameButton = hasTurned || boxContains(pressed.button.box, lead.point);
    return isSameButton && !skip?.includes(pressed.name) ? pressed : undefined;
  }
  const follower = findScreen(
    matcher,
    games,
    (rule) => rule.after === lead.name && !skip?.includes(rule.name),
  );
  // What is left of the pressed button as it fades has the same middle.
  return follower && !isCentredOn(follower.button, lead.point) ? follower : undefined;
}
