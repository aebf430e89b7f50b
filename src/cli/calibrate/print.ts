import type { ScreenBox, Size } from '../../device/frame.js';
import { calibrateText } from '../../text/calibrate.js';
import { activityLabel } from '../../text/hold.js';
import type { Terminal } from '../terminal.js';
import { tabulate } from '../wrap-text.js';
import type { Calibrated } from './on-phone.js';

export interface Saved {
  readonly files: readonly string[];
  readonly picture: string;
}

const sizeOf = ({ width, height }: Size): string => `${width}x${height}`;

export function printCalibration(terminal: Terminal, found: Calibrated, saved: Saved | undefined): void {
  const { game, geometry, timings, pace, newActivity, isNew } = found;
  const { frame, touch, boardArea, restart } = geometry;
  const text = calibrateText[terminal.language];
  terminal.emit({
    event: 'calibrated',
    game: game.profile.name,
    resolution: sizeOf(frame),
    frame,
    touchSize: touch,
    boardArea,
    restart: restart?.box,
    captureMs: timings && Object.fromEntries(timings.map(({ method, ms }) => [method, ms ?? null])),
    touch: pace?.touch,
    paceMs: pace?.paceMs,
    ...saved,
  });
  const box = (area: ScreenBox): string => text.box(sizeOf(area), area.left, area.top);
  const { labels } = text;
  const rows: [string, string | undefined][] = [
    [labels.game, game.profile.title],
    [labels.resolution, sizeOf(frame)],
    [labels.touchSize, touch && sizeOf(touch)],
    [labels.boardArea, box(boardArea)],
    [labels.restart, restart ? box(restart.box) : text.noRestart],
    [labels.capture, timings?.map(({ method, ms }) => text.captureTime(method, ms)).join(', ')],
    [labels.touch, pace && text.pace(pace.touch, pace.paceMs)],
    [labels.saved, saved?.files.join('\n')],
    [labels.picture, saved?.picture],
  ];
  // Unwrapped, so that a path can be copied.
  terminal.say(
    tabulate(
      rows.flatMap(([label, value]) => (value ? [[label, value]] : [])),
      Number.POSITIVE_INFINITY,
    ),
  );
  if (!saved) terminal.say(text.nothingSaved);
  else if (isNew) terminal.say(text.newGame);
  else if (newActivity) terminal.say(text.accepted(activityLabel(newActivity)));
}
