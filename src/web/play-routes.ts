import type { Handler } from 'hono';
import { z } from 'zod';
import type { Fleet } from '../bot/window/fleet.js';
import type { PhoneSession } from '../bot/window/phone-session.js';
import type { SettingsFile } from '../store/settings.js';
import { cellCentre } from '../vision/lattice.js';
import { call, pictureView, type Routes } from './call.js';
import { sessionOf } from './status.js';
import type { LivePicture } from './views.js';

const onePhone = z.object({ phone: z.string() });
const goal = z.object({ levels: z.number(), minutes: z.number(), until: z.number() }).partial();

async function pictureOf({ screen }: PhoneSession): Promise<LivePicture | undefined> {
  const shown = await screen.picture();
  if (!shown) return undefined;
  const { id, frame, look, thumbnail } = shown;
  const { scene } = look;
  const route =
    scene.kind === 'board'
      ? {
          points: scene.path.map((cell) => cellCentre(scene.lattice, cell)),
          tileSize: scene.lattice.pitchX * scene.lattice.tileShare,
        }
      : undefined;
  return { id, ...pictureView({ width: frame.width, height: frame.height, jpeg: thumbnail.jpeg }), route };
}

export function playRoutes(fleet: Fleet, settings: SettingsFile): Routes {
  const onSession = (work: (session: PhoneSession) => unknown): Handler =>
    call(onePhone, ({ phone }) => work(sessionOf(fleet, phone)));
  return {
    picture: onSession(pictureOf),
    start: call(onePhone.extend({ goal }), (body) =>
      sessionOf(fleet, body.phone).start(body.goal, settings.read()),
    ),
    pause: onSession((session) => session.pause(true)),
    resume: onSession((session) => session.pause(false)),
    stop: onSession((session) => session.stop()),
    check: onSession((session) => session.check()),
    'accept-app': onSession((session) => session.acceptApp()),
    dismiss: onSession((session) => fleet.dismiss(session)),
    demo: call(z.unknown(), () => fleet.playDemo()),
  };
}
