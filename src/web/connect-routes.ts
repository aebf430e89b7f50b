import { z } from 'zod';
import { isPairingCode, pairPhone } from '../bot/connect/pair.js';
import type { Fleet } from '../bot/window/fleet.js';
import { isAddress } from '../device/adb-server.js';
import { statusText } from '../text/window-status.js';
import { badInput } from '../text/worded-error.js';
import { call, type Routes } from './call.js';
import type { Paired } from './views.js';

/** A Chinese keyboard gives full-width digits, colons and stops, and the phone shows its code with gaps. */
const plain = (typed: string): string => typed.normalize('NFKC').replaceAll('。', '.').replace(/\s/g, '');

function refuse(code: 'badAddress' | 'badCode' | 'nobodyThere', value: string): never {
  throw badInput(code, (language) => statusText[language][code](value));
}

/** A bare port is an emulator's. */
function addressIn(typed: string): string {
  const address = plain(typed).replace(/^\d+$/, '127.0.0.1:$&');
  return isAddress(address) ? address : refuse('badAddress', address);
}

async function dial(fleet: Fleet, address: string): Promise<void> {
  if (!(await fleet.dial(address))) refuse('nobodyThere', address);
}

async function pair({ host }: Fleet, address: string, code: string): Promise<Paired> {
  if (!isPairingCode(code)) refuse('badCode', code);
  return { connected: (await pairPhone(host, address, code)) !== undefined };
}

/** The routes that reach a phone on Wi-Fi or an emulator. */
export function connectRoutes(fleet: Fleet): Routes {
  const typed = z.object({ address: z.string() });
  return {
    dial: call(typed, ({ address }) => dial(fleet, addressIn(address))),
    pair: call(typed.extend({ code: z.string() }), ({ address, code }) =>
      pair(fleet, addressIn(address), plain(code)),
    ),
  };
}
