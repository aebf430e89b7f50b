import { boxCentre, boxContains, type Frame, type ScreenBox } from '../device/frame.js';
import { findRestart, type Game, gameOfLevel, geometryFor } from '../profiles/game.js';
import type { ScreenMatcher } from '../profiles/match-screen.js';
import type { ScreenRule } from '../profiles/schema.js';
import type { ScreenSight } from './observation.js';
import type { PlayState } from './state.js';

/**
 * A line was found drawn with no sign of which end is the start. Restart clears it; without that button
 * each end is touched in turn, as the start cuts the line back and the head does nothing.
 */
export function untangle(
  frame: Frame,
  matcher: ScreenMatcher,
  games: readonly Game[],
  lineEnds: readonly ScreenBox[],
  pressed: readonly string[],
): ScreenSight | undefined {
  const game = gameOfLevel(matcher, games);
  if (!game) return undefined;
  const restart = findRestart(matcher, game.profile, geometryFor(game, frame));
  const ways = [
    ...(restart ? [{ name: 'restart', button: restart }] : []),
    ...lineEnds.map((box, end) => ({ name: `line-end-${end + 1}`, button: { box, point: boxCentre(box) } })),
  ];
  const way = ways.find(({ name }) => !pressed.includes(name));
  return way && { kind: 'screen', game: game.profile.name, action: 'restart', won: false, ...way };
}

export function findScreen(
  matcher: ScreenMatcher,
  games: readonly Game[],
  applies: (rule: ScreenRule) => boolean,
): ScreenSight | undefined {
  for (const { profile } of games) {
    for (const rule of profile.screens.filter(applies)) {
      const button = matcher.find(profile, rule);
      const { name, action, won, announcedBy, after } = rule;
      if (button)
        return { kind: 'screen', game: profile.name, name, action, won, announcedBy, after, button };
    }
  }
  return undefined;
}

/** A screen that may only follow a press, once the screen that was pressed has gone. */
export function findFollower(
  matcher: ScreenMatcher,
  games: readonly Game[],
  lead: PlayState['lead'],
): ScreenSight | undefined {
  if (!lead || findScreen(matcher, games, (rule) => rule.name === lead.name && rule.after !== undefined))
    return undefined;
  const follower = findScreen(matcher, games, (rule) => rule.after === lead.name);
  if (!follower) return undefined;
  // What is left of the pressed button as it fades is centred on the press.
  const { left, top, width, height } = follower.button.box;
  const middle = {
    left: left + width * 0.45,
    top: top + height * 0.45,
    width: width * 0.1,
    height: height * 0.1,
  };
  return boxContains(middle, lead.point) ? undefined : follower;
}
