// tsx behind-real-adb.ts PROGRAM ARGS...: runs it with a simulated phone on a real adb server of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { smallPhone, withPhones } from './phones.js';

const [program, ...args] = process.argv.slice(2);
[process.exitCode] = await withPhones(
  smallPhone(),
  ({ port, home }) => {
    const env = {
      PATH: process.env.PATH,
      HOME: home,
      ANDROID_ADB_SERVER_PORT: `${port}`,
      AUTOPLAY_EMULATOR_PORTS: 'none',
    };
    return once(spawn(program, args, { env, stdio: 'inherit' }), 'exit');
  },
  { realAdb: true },
);
