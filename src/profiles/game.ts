import type { Activity } from '../device/device.js';
import { boxCentre, boxContains, type Frame, type ScreenBox, type Size } from '../device/frame.js';
import { grown, scaled } from '../pixels/boxes.js';
import type { Board } from '../puzzle/board.js';
import type { Lattice } from '../vision/lattice.js';
import { describeBackdrop } from './backdrop.js';
import { DesignScale, DesignView } from './design-view.js';
import type { Button, ScreenMatcher } from './match-screen.js';
import {
  type App,
  FORMAT_VERSION,
  GAME_NAME,
  type Geometry,
  makeScreenRule,
  type Profile,
  profileSchema,
  type ScreenRule,
  type Shape,
} from './schema.js';

/** A profile with everything that was taught or measured for it. */
export interface Game {
  readonly profile: Profile;
  /** The names of the profile's screens that the user taught. */
  readonly taught?: readonly string[];
  /** The user's own come first. */
  readonly geometries: readonly (Geometry & { readonly shipped: boolean })[];
}

export function runsIn(apps: readonly App[], { package: packageName, name }: Activity): boolean {
  return apps.some((app) => app.package === packageName && name.startsWith(app.activity));
}

/** WeChat numbers the activities of the mini programs that are open, so the number is left off. */
export function appOf({ package: packageName, name }: Activity): App {
  return { package: packageName, activity: name.replace(/\d+$/, '') };
}

/** A game that is known by its app alone. */
export function isStranger({ profile }: Game): boolean {
  return profile.level.with.length === 0;
}

/** Its name is its title as far as a file's name allows, with a number if that is taken. */
export function namedStranger(title: string, apps: readonly App[], taken: readonly string[] = []): Game {
  const plain = title
    .replace(/[^\p{L}\p{N}_]+/gu, '-')
    .slice(-40)
    .replace(/^-/, '');
  const wanted = GAME_NAME.test(plain) ? plain : `app-${plain}`;
  let name = wanted;
  for (let number = 2; taken.some((other) => other.toLowerCase() === name.toLowerCase()); number++)
    name = `${wanted.slice(0, 36)}-${number}`;
  const profile = { formatVersion: FORMAT_VERSION, name, title, apps, level: {} };
  return { profile: profileSchema.parse(profile), geometries: [] };
}

export const strangerIn = (app: App): Game => namedStranger(app.package, [app]);

/** Buttons tell games apart better than a backdrop does, so games known by shapes are tried first. */
export function gameOfLevel(matcher: ScreenMatcher, games: readonly Game[]): Game | undefined {
  const byShapes = ({ profile }: Game): number =>
    Number(
      profile.level.with.some((mark) => !('box' in (typeof mark === 'string' ? profile.marks[mark] : mark))),
    );
  return games
    .toSorted((a, b) => byShapes(b) - byShapes(a))
    .find(({ profile }) => matcher.showsLevelOf(profile));
}

export function geometryFor(
  { geometries }: Game,
  { width, height }: Size,
): Game['geometries'][number] | undefined {
  return geometries.find(({ frame }) => frame.width === width && frame.height === height);
}

export function boardAreaOf({ rows, columns }: Board, { origin, pitchX, pitchY }: Lattice): ScreenBox {
  return {
    left: Math.round(origin.x - pitchX / 2),
    top: Math.round(origin.y - pitchY / 2),
    width: Math.round(columns * pitchX),
    height: Math.round(rows * pitchY),
  };
}

/** A measured button is still looked for before each press, in its own colour and place. */
function measuredRestartRule({ frame, restart }: Geometry): ScreenRule[] {
  if (!restart) return [];
  const layout = new DesignScale(frame);
  const { box, colour } = restart;
  const { width, height } = scaled(box, 1 / layout.scale);
  const target: Shape = {
    colours: [colour],
    centre: layout.toDesign(boxCentre(box)),
    within: 30,
    width: [0.8 * width, 1.25 * width],
    height: [0.8 * height, 1.25 * height],
  };
  const { designHeight } = layout;
  return [makeScreenRule({ name: 'restart', action: 'restart', onLevel: true, target, designHeight })];
}

export function findRestart(
  matcher: ScreenMatcher,
  profile: Profile,
  geometry?: Geometry,
): Button | undefined {
  const described = profile.screens.filter(({ action }) => action === 'restart');
  for (const rule of [...(geometry ? measuredRestartRule(geometry) : []), ...described]) {
    const button = matcher.find(profile, rule);
    if (button) return button;
  }
  return undefined;
}

/** Whether a level is laid out as it was when it was measured. Boards differ in size, but not in place. */
export function geometryFits(geometry: Geometry, boardArea: ScreenBox, restart: Button | undefined): boolean {
  const room = grown(geometry.boardArea, geometry.frame.width / 4);
  const restartInPlace =
    !geometry.restart || (restart !== undefined && boxContains(geometry.restart.box, restart.point));
  return boxContains(room, boxCentre(boardArea)) && restartInPlace;
}

/** Starts a profile for a game that is known only by one level screen and the app that shows it. */
export function newProfile(name: string, apps: readonly App[], frame: Frame, boardArea: ScreenBox): Profile {
  const view = new DesignView(frame);
  const { layout } = view;
  // Other boards are larger, so the whole band of the screen around this one is left out.
  const middle = layout.toDesign(boxCentre(boardArea)).y;
  const backdrop = describeBackdrop(view, { left: 0, top: middle - 560, width: 1080, height: 1120 });
  return profileSchema.parse({
    formatVersion: FORMAT_VERSION,
    name,
    title: name,
    apps,
    level: { with: backdrop, needed: 0.7, designHeight: Math.round(layout.designHeight) },
  });
}
