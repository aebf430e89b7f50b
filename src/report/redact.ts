import type { Frame } from '../device/frame.js';
import { DesignScale } from '../profiles/design-view.js';
import type { Game } from '../profiles/game.js';
import type { Area } from '../profiles/schema.js';
import type { FrameNote } from './entries.js';

/** A chat message pops up here while the game stays in front. Measured on a real screenshot. */
const NOTIFICATION: Area = {
  name: 'notification',
  box: { left: -2000, top: 0, width: 5080, height: 270 },
  anchor: 'top',
};

/** What could show a person on this frame. On a screen that is not known, that is every such area. */
export function privateAreas(
  games: readonly Game[],
  note: Pick<FrameNote, 'kind' | 'game' | 'screen'>,
): Area[] {
  const profiles = games.map(({ profile }) => profile).filter(({ name }) => !note.game || name === note.game);
  const areas = profiles.flatMap((profile) => {
    if (note.kind === 'board') return [...profile.private, ...profile.level.private];
    const own = profile.screens.find(({ name }) => name === note.screen)?.private ?? [];
    // A pop-up lies over another screen, whose avatars can show around it.
    const any = [...profile.level.private, ...profile.screens.flatMap((screen) => screen.private)];
    return [...profile.private, ...(own.length > 0 ? [...own, ...profile.level.private] : any)];
  });
  return [NOTIFICATION, ...areas];
}

export function blankAreas(frame: Frame, areas: readonly Area[]): Frame {
  const data = Uint8Array.from(frame.data);
  const layout = new DesignScale(frame);
  // The colour at the screen's edge: any other could pass for a tile when the frame is replayed.
  const edge = Math.floor(frame.height * 0.7) * frame.width * 4;
  const blank = data.slice(edge, edge + 4);
  for (const { left, top, width, height } of areas.map((area) => layout.place(area))) {
    for (let y = Math.max(0, top); y < Math.min(frame.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(frame.width, left + width); x++)
        data.set(blank, (y * frame.width + x) * 4);
    }
  }
  return { width: frame.width, height: frame.height, data };
}

/** JSON with each secret replaced wherever it stands in a string. Numbers, and Android's word for no serial, are left alone. */
export function redactedJson(
  value: unknown,
  replacements: ReadonlyMap<string, string>,
  indent?: number,
): string {
  const secrets = [...replacements.keys()]
    .filter((secret) => secret.length > 1 && secret !== 'unknown')
    .sort((a, b) => b.length - a.length);
  const redact = (_key: string, item: unknown): unknown =>
    typeof item === 'string'
      ? secrets.reduce((text, secret) => text.replaceAll(secret, replacements.get(secret) ?? ''), item)
      : item;
  return JSON.stringify(value, redact, indent);
}
