import type { Size } from '../../device/frame.js';
import type { PlayEvent } from '../../play/events.js';
import type { RunResult } from '../../play/run.js';
import type { PlayConfig } from '../../play/state.js';
import type { Game } from '../../profiles/game.js';
import { boardFromRows } from '../../puzzle/board.js';
import { ExitCode } from '../../text/exit-code.js';
import { holdText } from '../../text/hold.js';
import { playText, seconds } from '../../text/play.js';
import { exitCodeOf, stopMessage } from '../../text/stop.js';
import { drawBoard } from '../board-view.js';
import type { Phone } from '../phone/connect.js';
import type { Terminal } from '../terminal.js';

/** Times to a tenth of a millisecond, which is all that they are good for. */
function rounded<T extends object>(figures: T): T {
  const round = ([key, value]: [string, unknown]): [string, unknown] => [
    key,
    typeof value === 'number' ? Math.round(value * 10) / 10 : value,
  ];
  return Object.fromEntries(Object.entries(figures).map(round)) as T;
}

/** Tells of one phone's run, in words or as JSON. */
export class PlayPrinter {
  readonly #terminal: Terminal;
  readonly #text: (typeof playText)['en'];
  readonly #phone: Phone;
  readonly #games: readonly Game[];
  readonly #config: PlayConfig;
  readonly #showBoards: boolean;
  #sizeChecked = false;

  constructor(
    terminal: Terminal,
    phone: Phone,
    games: readonly Game[],
    config: PlayConfig,
    showBoards: boolean,
  ) {
    this.#terminal = terminal;
    this.#text = playText[terminal.language];
    this.#phone = phone;
    this.#games = games;
    this.#config = config;
    this.#showBoards = showBoards;
  }

  start(): void {
    const { maker, model, release, sdk } = this.#phone.facts;
    const [touch] = this.#config.touchMethods;
    this.#terminal.emit({ event: 'start', maker, model, android: release, sdk, touch });
    this.#terminal.say(this.#text.phone(`${maker} ${model}`.trim(), release));
    if (touch === 'tap') this.#terminal.warn(this.#text.tapping);
  }

  /** A phone that was calibrated at another resolution has changed since. */
  frameSize({ width, height }: Size): void {
    const calibrated = this.#phone.speed?.frame;
    if (this.#sizeChecked || !calibrated || Object.keys(this.#config.provenPaces).length === 0) return;
    this.#sizeChecked = true;
    if (calibrated.width !== width || calibrated.height !== height)
      this.event({ event: 'warning', about: 'calibration' });
  }

  event(event: PlayEvent): void {
    const terminal = this.#terminal;
    const text = this.#text;
    terminal.emit(rounded(event));
    switch (event.event) {
      case 'game': {
        const title = this.#games.find(({ profile }) => profile.name === event.game)?.profile.title;
        terminal.say(text.game(title ?? event.game));
        const proven = this.#config.provenPaces[event.game];
        if (proven?.touch === this.#config.touchMethods[0])
          terminal.say(text.calibrated(proven.touch, proven.paceMs));
        break;
      }
      case 'board':
        // A log gets one line a level; a person watching gets the picture too.
        if (this.#showBoards && (terminal.live || this.#config.dryRun)) {
          terminal.say(`\n${drawBoard(boardFromRows(event.board), event.path, terminal)}`);
        }
        break;
      case 'level': {
        const { level, board, path, solveMs, strokeMs, totalMs } = event;
        const times = { solveMs: solveMs.toFixed(1), stroke: seconds(strokeMs), total: seconds(totalMs) };
        terminal.say(
          terminal.colours.green(
            text.level({ level, size: `${board[0].length}×${board.length}`, tiles: path.length, ...times }),
          ),
        );
        break;
      }
      case 'paused':
        terminal.warn(text.paused + holdText[terminal.language](event.hold));
        break;
      case 'resumed':
      case 'disconnected':
      case 'reconnected':
        terminal.warn(text[event.event]);
        break;
      case 'missed':
        terminal.warn(text.missed(event.drawn, event.tiles, event.paceMs));
        break;
      case 'touch-method':
        terminal.warn(text.touchMethod(event.method, event.failure?.detail ?? ''));
        if (event.method === 'tap') terminal.warn(text.tapping);
        break;
      case 'warning':
        terminal.warn(text.warning[event.about]);
        break;
    }
  }

  end({ stop, wins, totalMs, spent }: RunResult, screenshot?: string, journalFailure?: Error): ExitCode {
    const terminal = this.#terminal;
    const text = this.#text;
    const { maker } = this.#phone.facts;
    const exitCode = exitCodeOf(stop);
    const message = stopMessage(stop, maker, 'en');
    terminal.emit(
      rounded({
        event: 'summary',
        levels: wins,
        totalMs,
        spent: rounded(spent),
        ...stop,
        message,
        screenshot,
        exitCode,
      }),
    );
    const said = stopMessage(stop, maker, terminal.language);
    if (exitCode !== ExitCode.done) terminal.warn(said);
    else if (stop.reason !== 'levels') terminal.say(said);
    if (screenshot) terminal.warn(text.screenshot(screenshot));
    if (journalFailure) terminal.warn(text.noJournal(journalFailure.message));
    if (!this.#config.dryRun)
      terminal.say(text.summary(wins, seconds(totalMs), wins > 0 ? seconds(totalMs / wins) : undefined));
    return exitCode;
  }
}
