import type { Bot } from '../../bot/bot.js';
import type { RunStanding } from '../../bot/window/run-standing.js';
import { playText } from '../../text/play.js';
import type { PhoneTerminal } from './phone-terminals.js';

const BAR_COLUMNS = 20;

/** Keeps a bar under the phone's lines, moved on at each level. */
export function showProgress(bot: Bot, run: RunStanding, terminal: PhoneTerminal): void {
  bot.on('event', (event) => {
    run.note(event);
    if (event.event === 'summary') terminal.status('');
    const progress = event.event === 'level' && run.progress;
    if (!progress) return;
    const bar = '█'.repeat(Math.round(progress.share * BAR_COLUMNS)).padEnd(BAR_COLUMNS, '░');
    const left = playText[terminal.language].timeLeft(Math.ceil((progress.leftMs ?? 0) / 1000));
    terminal.status(`${bar} ${Math.round(progress.share * 100)}%  ${left}`);
  });
}
