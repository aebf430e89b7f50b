import { Host } from '../../bot/connect/host.js';
import { type LookResult, lookAt } from '../../bot/pictures/look.js';
import { wordsOn } from '../../bot/reading.js';
import type { Frame } from '../../device/frame.js';
import { decodePicture } from '../../image/decode.js';
import { encodePicture } from '../../image/encode.js';
import { markPicture } from '../../image/overlay.js';
import { writeAtomically } from '../../store/files.js';
import { type ExitCode, worstExitCode } from '../../text/exit-code.js';
import { explain } from '../../text/explain.js';
import { lookText } from '../../text/look.js';
import { warningText } from '../../text/play.js';
import { readingText } from '../../text/reading.js';
import { badInput } from '../../text/worded-error.js';
import type { Flags } from '../arguments/flags.js';
import type { Terminal } from '../printing/terminal.js';
import { expandWildcards, readInput } from '../solve/inputs.js';
import { type OutFile, planOutFiles } from '../solve/out-files.js';

const PRESS_COLOUR = [0, 170, 60] as const;

async function saveMarked(frame: Frame, { press, box }: LookResult, out: OutFile): Promise<void> {
  const side = frame.width / 60;
  const dot = press && { left: press.x - side / 2, top: press.y - side / 2, width: side, height: side };
  const boxes = (press ? [box, dot] : []).flatMap((area) =>
    area ? { box: area, colour: PRESS_COLOUR } : [],
  );
  writeAtomically(out.path, await encodePicture(await markPicture(frame, { boxes }), out.format));
}

function print(terminal: Terminal, source: string, found: LookResult, out?: string): void {
  const { screen, gameLevel, press, rule, doubt, advert, words } = found;
  const text = lookText[terminal.language];
  terminal.emit({ source, screen, gameLevel, press, rule, doubt, advert, words, out });
  terminal.say(
    `${terminal.colours.bold(source)}: ${text.screens[screen]}${gameLevel ? text.number(gameLevel) : ''}`,
  );
  if (press)
    terminal.say(
      `  ${text.press(press.action, press.x, press.y)} ${rule ? text.byRule(rule) : text.byReading(press.why)}`,
    );
  else if (words && screen !== 'finished' && screen !== 'level')
    terminal.say(`  ${readingText[terminal.language]({ words, doubt })}`);
  if (out) terminal.say(`  ${text.saved(out)}`);
}

export async function look(
  flags: Flags & { profiles: boolean; out?: string },
  terminal: Terminal,
  files: readonly string[],
): Promise<ExitCode> {
  const host = new Host(flags);
  host.games();
  const words = flags.read === false ? undefined : wordsOn(host);
  const sources = files.flatMap((file) => expandWildcards(file));
  const outFiles = flags.out === undefined ? [] : planOutFiles(flags.out, sources);
  const codes: ExitCode[] = [];
  for (const [index, source] of sources.entries()) {
    try {
      const bytes = await readInput(source);
      if (!(bytes instanceof Uint8Array)) throw badInput(bytes.code, bytes.inLanguage);
      const frame = await decodePicture(bytes);
      const found = await lookAt(host, frame, words, flags.profiles);
      if (outFiles[index]) await saveMarked(frame, found, outFiles[index]);
      print(terminal, source, found, outFiles[index]?.path);
    } catch (error) {
      const { code, message, exitCode, inLanguage } = explain(error);
      terminal.emit({ source, screen: 'unknown', reason: message, reasonCode: code });
      terminal.warn(`${source}: ${inLanguage(terminal.language)}`);
      codes.push(exitCode);
    }
  }
  if (words?.failed) terminal.warn(warningText[terminal.language].reader);
  return worstExitCode(codes);
}
