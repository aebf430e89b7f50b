import type { Bot } from '../../bot/bot.js';
import type { BotEvent } from '../../bot/events.js';
import { boardFromData } from '../../puzzle/board.js';
import { ExitCode } from '../../text/exit-code.js';
import { eventAsJson } from '../../text/json.js';
import { eventMessage, playText, seconds } from '../../text/play.js';
import { exitCodeOf, stopMessage } from '../../text/stop.js';
import { drawBoard } from './board-view.js';
import type { Terminal } from './terminal.js';

interface View {
  readonly showBoards?: boolean;
  readonly dryRun?: boolean;
}

/** These go to standard output. Any other that has words is a warning. */
const NEWS: readonly BotEvent['event'][] = ['start', 'game', 'level', 'calibrating', 'trial'];

/** Tells what a phone is doing, in words or as JSON. */
export function printEvent(terminal: Terminal, { facts }: Bot, event: BotEvent, view: View = {}): void {
  const { language, colours, say, warn } = terminal;
  const text = playText[language];
  terminal.emit(eventAsJson(event, facts.maker));
  const words = eventMessage(event, language);
  if (words)
    (NEWS.includes(event.event) ? say : warn)(event.event === 'level' ? colours.green(words) : words);
  if (event.event === 'start' && event.touch === 'tap') warn(text.tapping);
  if (event.event === 'touch-method' && event.method === 'tap') warn(text.tapping);
  if (event.event === 'board' && view.showBoards)
    say(`\n${drawBoard(boardFromData(event), event.path, terminal)}`);
  if (event.event !== 'summary') return;

  const { reason, levels, totalMs, pausedMs, screenshot, unrecorded } = event;
  if (reason !== 'levels')
    (exitCodeOf(event) === ExitCode.done ? say : warn)(stopMessage(event, facts.maker, language));
  if (screenshot) warn(text.screenshot(screenshot));
  if (unrecorded) warn(text.noJournal(unrecorded));
  const each = levels > 0 ? seconds((totalMs - pausedMs) / levels) : undefined;
  if (!view.dryRun) say(text.summary(levels, seconds(totalMs), each));
}
