import type { Handler, Hono } from 'hono';
import { z } from 'zod';
import type { Fleet } from '../bot/fleet.js';
import type { Station } from '../bot/station.js';
import { isAddress } from '../device/adb-server.js';
import { isDeviceError } from '../device/device-error.js';
import { ExitCode } from '../text/exit-code.js';
import { statusText } from '../text/window-status.js';
import { WordedError } from '../text/worded-error.js';
import { cellCentre } from '../vision/lattice.js';
import { call, jpegSource, postRoutes } from './call.js';
import { stationOf } from './status.js';
import type { LivePicture } from './views.js';

const onePhone = z.object({ phone: z.string() });
const goal = z.object({ levels: z.number(), minutes: z.number(), until: z.number() }).partial();

async function pictureOf({ screen }: Station): Promise<LivePicture | undefined> {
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
  return { id, width: frame.width, height: frame.height, src: jpegSource(thumbnail.jpeg), route };
}

async function dial(fleet: Fleet, typed: string): Promise<void> {
  // A Chinese keyboard gives full-width colons and stops.
  const plain = typed.normalize('NFKC').replaceAll('。', '.').replace(/\s/g, '');
  const address = /^\d+$/.test(plain) ? `127.0.0.1:${plain}` : plain;
  const refuse = (code: 'badAddress' | 'nobodyThere'): never => {
    throw new WordedError(ExitCode.badInput, code, (language) => statusText[language][code](address));
  };
  if (!isAddress(address)) refuse('badAddress');
  await fleet
    .dial(address)
    .catch((error: unknown) =>
      isDeviceError(error, 'phone-not-found') ? refuse('nobodyThere') : Promise.reject(error),
    );
}

export function playRoutes(fleet: Fleet): Hono {
  const onStation = (work: (station: Station) => unknown): Handler =>
    call(onePhone, ({ phone }) => work(stationOf(fleet, phone)));
  return postRoutes({
    picture: onStation(pictureOf),
    start: call(onePhone.extend({ goal }), (body) => stationOf(fleet, body.phone).start(body.goal)),
    pause: onStation((station) => station.pause(true)),
    resume: onStation((station) => station.pause(false)),
    stop: onStation((station) => station.stop()),
    check: onStation((station) => station.check()),
    'accept-app': onStation((station) => station.acceptApp()),
    dismiss: onStation((station) => fleet.dismiss(station)),
    demo: call(z.unknown(), () => fleet.playDemo()),
    dial: call(z.object({ address: z.string() }), ({ address }) => dial(fleet, address)),
  });
}
