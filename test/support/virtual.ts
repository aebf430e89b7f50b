import assert from 'node:assert';
import picocolors from 'picocolors';
import { Bot } from '../../src/bot/bot.js';
import { Host, type HostOptions } from '../../src/bot/connect/host.js';
import { botEventSchema } from '../../src/bot/events.js';
import type { PlayOptions } from '../../src/bot/options.js';
import { printEvent } from '../../src/cli/printing/print-event.js';
import { DirectServer } from '../../src/sim/index.js';
import { findingAsJson } from '../../src/text/json.js';
import { scratchFolder } from './cli.js';
import { smallPhone } from './phones.js';
import { reader } from './read-once/words.js';
import type { PhoneOptions } from './sim/options.js';
import { VirtualClock } from './virtual-clock.js';

type Options = HostOptions & PlayOptions;

/** Keeps what the command would print, both in words and as JSON. */
function transcript() {
  const printed = { stdout: '', stderr: '', json: [] };
  const terminal = {
    language: 'en',
    columns: 200,
    colours: picocolors.createColors(false),
    say: (text: string) => {
      printed.stdout += `${text}\n`;
    },
    warn: (text: string) => {
      printed.stderr += `${text}\n`;
    },
    emit: (event: object) => printed.json.push(event),
  };
  return { printed, terminal };
}

/** A small phone and one user's computer on a virtual clock: the whole bot, down to its adb commands. Reading is slow, so it is off unless asked for. */
export function virtual(
  options: PhoneOptions = {},
  { configDir = scratchFolder(), clock = new VirtualClock() } = {},
) {
  const phone = smallPhone({ costs: 'usb', ...options, clock });
  const host = (more: Options = {}) =>
    new Host({ capture: 'raw', read: false, reader, configDir, clock, ...more }, new DirectServer([phone]));
  const connect = (more?: Options) => Bot.connect(host(more));

  async function play(more: Options = {}, connected?: Bot) {
    const bot = connected ?? (await connect(more));
    const { printed, terminal } = transcript();
    for await (const event of bot.play(more)) {
      // Every event of every run is held to its public shape.
      assert.deepEqual(...[botEventSchema.parse(event), event].map((one) => JSON.parse(JSON.stringify(one))));
      printEvent(terminal, bot, event, more);
    }
    const events = (name?: string) => printed.json.filter(({ event }) => !name || event === name);
    const [summary] = events('summary');
    return { ...printed, events, summary, code: summary.exitCode };
  }

  async function diagnose(more: Options = {}) {
    const checks = [];
    for await (const found of (await connect(more)).diagnose(more)) checks.push(findingAsJson(found));
    return checks;
  }

  const calibrate = async (more: Options = {}) => (await connect(more)).calibrate(more);
  return { phone, clock, configDir, host, connect, play, diagnose, calibrate };
}
