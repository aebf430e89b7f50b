import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Host } from '../../bot/connect/host.js';
import { namedGame } from '../../bot/games.js';
import type { TeachAction } from '../../bot/teach/answer.js';
import { bansIn, liftBan } from '../../bot/teach/bans.js';
import { deleteBoard, taughtBoards, teachBoard, teachCells } from '../../bot/teach/boards.js';
import { exportRules, importRules } from '../../bot/teach/exchange.js';
import { Lesson } from '../../bot/teach/lesson.js';
import { openLesson } from '../../bot/teach/open-lesson.js';
import { deleteRule, taughtRules } from '../../bot/teach/rules.js';
import { DeviceError } from '../../device/device-error.js';
import type { ScreenPoint } from '../../device/frame.js';
import { writeAtomically } from '../../store/files.js';
import { plainName } from '../../store/plain-name.js';
import type { Store } from '../../store/store.js';
import { ExitCode } from '../../text/exit-code.js';
import { explain } from '../../text/explain.js';
import { teachText } from '../../text/teach.js';
import { badInput } from '../../text/worded-error.js';
import type { CellPoints } from '../../vision/examples/pointed-board.js';
import type { Corners } from '../../vision/lattice.js';
import type { Flags } from '../arguments/flags.js';
import type { Terminal } from '../printing/terminal.js';
import { tabulate } from '../printing/wrap-text.js';
import { showWindow } from '../ui.js';
import { readUserFile, readUserPicture } from '../user-files.js';

interface TeachFlags extends Flags, Partial<CellPoints> {
  readonly board?: readonly string[];
  readonly corners?: Corners;
  readonly anyStart?: boolean;
  readonly last?: boolean;
  readonly from?: string;
  readonly at?: ScreenPoint;
  readonly action?: TeachAction;
  readonly name?: string;
  readonly force?: boolean;
  readonly list?: boolean;
  readonly delete?: string;
  readonly export?: string;
  readonly import?: string;
  readonly open?: boolean;
}

export async function teach(flags: TeachFlags, terminal: Terminal): Promise<ExitCode> {
  const { at, action, name, force, tile, start, hole, board, corners, anyStart, game } = flags;
  const showsBoard = (board ?? tile) !== undefined;
  // The game of a board may be a new one.
  const host = new Host({ ...flags, game: showsBoard ? undefined : game, demoPopup: !showsBoard });
  if ((flags.export ?? flags.import) !== undefined) return exchangeRules(flags, host.store, terminal);
  if (flags.list || flags.delete !== undefined) return manageRules(flags, host.store, terminal);
  if ((at === undefined) !== (action === undefined))
    throw badInput('usage', (language) => teachText[language].needsBoth);
  if ((tile ?? start ?? hole) && (!tile || !start || at))
    throw badInput('usage', (language) => teachText[language].needsCells);
  if ((board ?? corners ?? anyStart) && (!board || !corners || at || tile))
    throw badInput('usage', (language) => teachText[language].needsBoard);
  host.games();
  const text = teachText[terminal.language];
  const lesson = await firstLesson(host, flags, terminal);
  const change =
    board && corners
      ? await teachBoard(lesson, { board, corners, anyStart, game })
      : tile && start && (await teachCells(lesson, { tile, start, hole }, game));
  if (change) {
    const { saved } = change;
    terminal.emit({ event: 'cells', ...saved });
    terminal.say(saved.board.join('\n'));
    terminal.say(text.cellsSaved(saved.game, saved.file));
    return ExitCode.done;
  }
  if (at && action) {
    const saved = await lesson.save({ ...at, action, name, force });
    terminal.emit({ event: 'taught', ...saved });
    if (saved.renamedFrom) terminal.say(text.renamed(saved.renamedFrom, saved.name));
    terminal.say(text.saved(saved.name, saved.game, saved.file));
    if (saved.replaces) terminal.say(text.replaces(saved.replaces));
    return ExitCode.done;
  }
  return showWindow(host, flags, terminal, { lesson, open: Boolean(flags.open) && terminal.live });
}

function exchangeRules(flags: TeachFlags, store: Store, terminal: Terminal): ExitCode {
  const text = teachText[terminal.language];
  if (flags.import !== undefined) {
    const { added, known } = importRules(store, readUserFile(flags.import));
    terminal.emit({ event: 'imported', added, known });
    terminal.say(text.imported(added, known));
  }
  if (flags.export !== undefined) {
    const file = resolve(flags.export);
    if (existsSync(file)) throw badInput('file-exists', (language) => teachText[language].exists(file));
    const exported = exportRules(store, chosenGame(flags, store));
    writeAtomically(file, exported.text);
    terminal.emit({ event: 'exported', file, rules: exported.count });
    terminal.say(text.exported(exported.count, file));
  }
  return ExitCode.done;
}

function chosenGame({ game }: TeachFlags, store: Store): string | undefined {
  return game === undefined ? undefined : namedGame(store.games(), game).profile.name;
}

function manageRules(flags: TeachFlags, store: Store, terminal: Terminal): ExitCode {
  const { delete: name } = flags;
  const text = teachText[terminal.language];
  const only = chosenGame(flags, store);
  if (name !== undefined) {
    const isRule = taughtRules(store, only).some((rule) => rule.name === name);
    if (!liftBan(store, name, only) && (isRule || !deleteBoard(store, name, only)))
      deleteRule(store, name, only);
    terminal.emit({ event: 'deleted', name });
    terminal.say(text.deleted(name));
    return ExitCode.done;
  }
  const rows: string[][] = [];
  for (const rule of taughtRules(store, only)) {
    const { game, name, action, replacedBy } = rule;
    terminal.emit({ event: 'rule', ...rule });
    rows.push([
      game,
      text.actions[action],
      plainName(replacedBy ? `${name} (${text.replacedBy(replacedBy)})` : name),
    ]);
  }
  for (const { game, name, example } of taughtBoards(store, only)) {
    terminal.emit({ event: 'example', game, name, board: example.board });
    rows.push([game, text.board, plainName(name)]);
  }
  for (const ban of bansIn(store, only)) {
    terminal.emit({ event: 'ban', ...ban });
    rows.push([ban.game, text.banned, ban.name]);
  }
  terminal.say(tabulate(rows, terminal.columns) || text.noRules);
  return ExitCode.done;
}

async function firstLesson(host: Host, flags: TeachFlags, { language, warn }: Terminal): Promise<Lesson> {
  if (flags.from !== undefined) return Lesson.on(host, { frame: await readUserPicture(flags.from) });
  try {
    return await openLesson(host, flags.last ? 'last' : 'phone');
  } catch (error) {
    // Coordinates given by flag are meant for one picture, so only the page falls back on another.
    if (!(error instanceof DeviceError) || flags.at || flags.tile || flags.board) throw error;
    const last = await openLesson(host, 'last').catch(() => Promise.reject(error));
    warn(teachText[language].usingLast(explain(error).inLanguage(language)));
    return last;
  }
}
