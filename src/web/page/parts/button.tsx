import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useWork } from '../hooks.js';
import { Icon, type IconName } from './icon.js';

interface Props {
  readonly children?: ComponentChildren;
  readonly kind?: 'main' | 'plain' | 'quiet' | 'danger';
  readonly icon?: IconName;
  /** For a button whose own words do not say enough. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  /** Each click of a quick series counts. */
  readonly repeats?: boolean;
  /** Left out, the button submits its form. While a promise that it returns is open, the button is disabled. */
  onPress?(): unknown;
}

/** A double-click presses once, even if another button has taken its place. A disabled one keeps the focus. */
export function Button(props: Props): JSX.Element {
  const { children, kind = 'plain', icon, label, pressed, repeats, onPress } = props;
  const [busy, run] = useWork();
  const disabled = props.disabled || busy;
  const press = (event: MouseEvent): void => {
    if (disabled || (event.detail > 1 && !repeats)) event.preventDefault();
    else if (onPress) run(onPress);
  };
  return (
    <button
      type={onPress ? 'button' : 'submit'}
      class={`button ${kind}`}
      aria-label={label}
      aria-disabled={disabled || undefined}
      aria-pressed={pressed}
      onClick={press}
    >
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

interface FileProps extends Omit<Props, 'onPress'> {
  readonly accept?: string;
  onFile(file: File): unknown;
}

const PICTURES = 'image/png,image/jpeg,image/webp';

export function FileButton({ accept = PICTURES, onFile, disabled, ...rest }: FileProps): JSX.Element {
  const [busy, run] = useWork();
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const file = currentTarget.files?.[0];
    // Or the same file could not be chosen twice.
    currentTarget.value = '';
    if (file) run(() => onFile(file));
  };
  return (
    <>
      <Button {...rest} disabled={disabled || busy} onPress={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
