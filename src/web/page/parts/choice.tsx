import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value extends string> {
  readonly legend: string;
  /** The legend is for screen readers alone. */
  readonly bare?: boolean;
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value | undefined;
  onChoose(value: NoInfer<Value>): void;
}

/** Radio buttons that look like chips. */
export function Choice<Value extends string>({
  legend,
  bare,
  options,
  value,
  onChoose,
}: Props<Value>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? 'unseen' : undefined}>{legend}</legend>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChoose(option)} />
          <span>{options[option]}</span>
        </label>
      ))}
    </fieldset>
  );
}
