import type { JSX, TargetedPointerEvent } from 'preact';
import { useRef } from 'preact/hooks';
import type { ScreenPoint, Size } from '../../../device/frame.js';
import { afterArrow, inside, placeAt, underPointer } from '../parts/pointing.js';

interface Props {
  readonly at: ScreenPoint;
  readonly picture: Size;
  readonly label: string;
  /** `goesOn` is set for all but the first step of a drag. */
  onMove(to: ScreenPoint, goesOn: boolean): void;
}

/** A key moves it by this share of the width. */
const KEY_STEP = { usual: 1 / 200, shifted: 1 / 20 };

/** A handle on a picture, for mouse, finger or keyboard. */
export function Corner({ at, picture, label, onMove }: Props): JSX.Element {
  const hasMoved = useRef(false);
  const grab = ({ currentTarget, pointerId }: TargetedPointerEvent<HTMLElement>): void => {
    currentTarget.setPointerCapture(pointerId);
    hasMoved.current = false;
  };
  const drag = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    onMove(underPointer(event, picture), hasMoved.current);
    hasMoved.current = true;
  };
  const nudge = (event: KeyboardEvent): void => {
    const step = Math.max(1, picture.width * KEY_STEP[event.shiftKey ? 'shifted' : 'usual']);
    const to = afterArrow(event, at, step);
    if (to) onMove(inside(to, picture), event.repeat);
  };
  return (
    <button
      type="button"
      class="corner"
      aria-label={label}
      style={placeAt(inside(at, picture), picture)}
      onPointerDown={grab}
      onPointerMove={drag}
      onKeyDown={nudge}
    />
  );
}
