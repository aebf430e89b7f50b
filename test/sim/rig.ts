import type { PhoneOptions } from '../support/sim/options.js';
import { TestPhone } from '../support/test-phone.js';

/** A small phone whose time moves only when the test says so. */
export function rig(options: PhoneOptions = {}) {
  let now = 0;
  const size = options.app ? {} : { width: 540, height: 960 };
  const phone = new TestPhone({ ...size, ...options, clock: { now: () => now } });

  function wait(ms: number) {
    now += ms;
    return phone.timeMs;
  }

  function open(request: string) {
    const pieces: Buffer[] = [];
    const call = { ended: false, cut: false, output: () => Buffer.concat(pieces) };
    const stream = phone.services.open(request, {
      write: (data) => pieces.push(Buffer.from(data)),
      end: () => {
        call.ended = true;
      },
      destroy: () => {
        call.cut = true;
      },
    });
    return Object.assign(call, { stream });
  }

  async function bytes(command: string, service = 'exec') {
    const call = open(`${service}:${command}`);
    wait(0);
    while (!call.ended) {
      wait(1);
      await new Promise(setImmediate);
    }
    return call.output();
  }

  function drag(points: readonly { x: number; y: number }[], stepMs = 20) {
    phone.touch('down', points[0]);
    for (const point of points.slice(1)) {
      wait(stepMs);
      phone.touch('move', point);
    }
    wait(stepMs);
    phone.touch('up', points[points.length - 1]);
    wait(17);
  }

  function tap(name: string) {
    const point = phone.locate(name);
    if (!point) throw new Error(`No ${name} on the ${phone.game.screen} screen`);
    drag([point], 0);
  }

  function pixel({ x, y }: { x: number; y: number }) {
    const { data, width } = phone.screenshot();
    return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  }

  return {
    phone,
    wait,
    open,
    bytes,
    drag,
    tap,
    pixel,
    sh: async (command: string) => `${await bytes(command)}`,
    win() {
      drag(phone.game.solution);
      wait(1400);
    },
    wrong: () => phone.wrongTouches.map(({ screen, target }) => `${screen} ${target}`),
  };
}

export function motionScript(points: readonly { x: number; y: number }[]) {
  const steps = points.map(({ x, y }, i) => `input motionevent ${i === 0 ? 'DOWN' : 'MOVE'} ${x} ${y}`);
  return [...steps, steps[steps.length - 1].replace('MOVE', 'UP')].join('; ');
}

export function monkeyScript(points: readonly { x: number; y: number }[], sleepMs: number) {
  const steps = points.map(
    ({ x, y }, i) => `touch ${i === 0 ? 'down' : 'move'} ${x} ${y}\nsleep ${sleepMs}\n`,
  );
  return `${steps.join('')}touch up 0 0\n`;
}
