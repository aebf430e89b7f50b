import { setTimeout as delay } from 'node:timers/promises';
import { PhoneLink } from '../src/adb/link.js';
import { TcpAdbServer } from '../src/adb/tcp-server.js';
import { systemClock } from '../src/device/clock.js';
import { cellCentre, decodePicture, readBoard, solve } from '../src/index.js';

/**
 * Plays the way other bots do: a PNG capture, one `input tap` a tile with 100 ms between, fixed waits
 * and a blind tap on the arrow. It borrows our recognition and solver, so only the method differs.
 */
export async function playBaseline(port: number, levels: number): Promise<void> {
  const server = new TcpAdbServer({ host: '127.0.0.1', port });
  const [{ serial }] = await server.phones();
  const link = new PhoneLink(server, serial, systemClock);
  for (let level = 0; level < levels; level++) {
    const frame = await decodePicture(await link.exec('screencap -p', 30_000));
    const reading = readBoard(frame);
    const solution = reading.kind === 'board' ? solve(reading.board) : undefined;
    if (reading.kind !== 'board' || solution?.status !== 'solved')
      throw new Error('The baseline lost its way');
    for (const { x, y } of solution.path.slice(1).map((cell) => cellCentre(reading.lattice, cell))) {
      await link.shell(`input tap ${x} ${y}`);
      await delay(100);
    }
    await delay(1500);
    await link.shell(`input tap ${frame.width / 2} ${Math.round(frame.height / 2 + frame.width * 0.115)}`);
    await delay(3000);
  }
}
