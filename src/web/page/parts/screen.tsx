import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenPoint } from '../../../device/frame.js';
import { lessonText } from '../../../text/window-views.js';
import type { Picture } from '../../views.js';
import { translated } from '../language.js';
import { afterArrow, inside, placeAt, pointList, underPointer } from './pointing.js';

interface Props {
  readonly picture: Picture;
  readonly label: string;
  /** SVG, in the picture's coordinates. */
  readonly children?: ComponentChildren;
  /** Buttons, under the marks. */
  readonly controls?: ComponentChildren;
  /** Given this, a point can be chosen by mouse or keyboard. */
  onPick?(point: ScreenPoint): void;
}

/** A key moves the pointer by this share of the width: less than any button. */
const KEY_STEP = { usual: 1 / 40, shifted: 1 / 8 };

/** A picture with marks drawn over it. */
export function Screen({ picture, label, children, controls, onPick }: Props): JSX.Element {
  const { width, height, src } = picture;
  const { byKeys } = translated(lessonText);
  const [moved, setPointer] = useState<ScreenPoint>();
  const pointer = inside(moved ?? { x: width / 2, y: height / 2 }, picture);

  const click = (event: MouseEvent): void => {
    // Enter and Space count no clicks.
    const point = event.detail === 0 ? pointer : underPointer(event, picture);
    setPointer(point);
    if (event.detail <= 1) onPick?.(point);
  };
  const move = (event: KeyboardEvent): void => {
    const to = afterArrow(event, pointer, width * KEY_STEP[event.shiftKey ? 'shifted' : 'usual']);
    if (to) setPointer(to);
  };

  return (
    <div class="screen" style={{ '--ratio': `${width / height}` }}>
      {src && <img src={src} alt={label} draggable={false} />}
      {controls}
      <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        {children}
      </svg>
      {onPick && (
        <button
          type="button"
          class="picker"
          aria-label={`${label}. ${byKeys}`}
          onClick={click}
          onKeyDown={move}
        >
          <span class="pointer" style={placeAt(pointer, picture)} />
          <span class="keys">{byKeys}</span>
        </button>
      )}
    </div>
  );
}

interface RouteProps {
  /** The whole path, of which the first `shown` are drawn. */
  readonly points: readonly ScreenPoint[];
  readonly shown?: number;
  readonly tileSize: number;
  /** Frame each tile that was read. */
  readonly framed?: boolean;
}

export function Route({ points, shown = points.length, tileSize, framed }: RouteProps): JSX.Element {
  const drawn = points.slice(0, shown);
  const line = pointList(drawn);
  const [head, before] = [drawn[drawn.length - 1], drawn[drawn.length - 2]];
  const turn = before && (Math.atan2(head.y - before.y, head.x - before.x) * 180) / Math.PI;
  const half = tileSize / 2;
  return (
    <g class="route">
      {framed && (
        <path
          class="tiles"
          d={points
            .map(({ x, y }) => `M${x - half} ${y - half}h${tileSize}v${tileSize}h${-tileSize}z`)
            .join('')}
        />
      )}
      <polyline class="halo" points={line} stroke-width={tileSize * 0.24} />
      <polyline class="line" points={line} stroke-width={tileSize * 0.14} />
      <circle cx={points[0].x} cy={points[0].y} r={tileSize * 0.2} stroke-width={tileSize * 0.05} />
      {before && (
        <path
          class="head"
          d="M.3 0l-.46 .26v-.52z"
          stroke-width={0.05}
          transform={`translate(${head.x} ${head.y}) rotate(${turn}) scale(${tileSize})`}
        />
      )}
    </g>
  );
}

/** Rings a point, whatever the colours under it. */
export function Ring({ at, radius }: { readonly at: ScreenPoint; readonly radius: number }): JSX.Element {
  return (
    <g class="ring">
      <circle class="halo" cx={at.x} cy={at.y} r={radius} />
      <circle cx={at.x} cy={at.y} r={radius} />
    </g>
  );
}
