import { boxCentre, boxContains, type ScreenBox, type ScreenPoint } from '../../device/frame.js';
import type { Canvas } from '../paint/canvas.js';
import type { Stage } from '../paint/stage.js';

export interface TouchEvent {
  readonly action: 'down' | 'move' | 'up' | 'cancel';
  readonly point: ScreenPoint;
  readonly timeMs: number;
}

/** What a finger-down landed on. */
export interface Landing {
  readonly screen: string;
  readonly target: string;
  readonly wrong: boolean;
}

export interface Target {
  readonly name: string;
  readonly box: ScreenBox;
  readonly round?: boolean;
}

/** Anything that can fill the screen and receive a gesture. Its points are in stage units. */
export interface Surface {
  readonly targets: readonly Target[];
  paint(canvas: Canvas): void;
  down(event: TouchEvent): Landing;
  /** The rest of a gesture whose finger-down came here. */
  follow?(event: TouchEvent): void;
}

export function targetAt<Kind extends Target>(
  targets: readonly Kind[],
  point: ScreenPoint,
): Kind | undefined {
  return targets.find(({ box, round }) => {
    const { x, y } = boxCentre(box);
    return round ? Math.hypot(point.x - x, point.y - y) <= box.width / 2 : boxContains(box, point);
  });
}

/** Moves the targets of a 1080×1920 layout to the middle of the stage, as `Canvas.centred` paints them. */
export function lowered<Kind extends Target>({ drop }: Stage, targets: readonly Kind[]): Kind[] {
  return targets.map((target) => ({ ...target, box: { ...target.box, top: target.box.top + drop } }));
}
