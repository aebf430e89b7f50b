import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useId } from 'preact/hooks';

interface LabelProps {
  readonly name: string;
  readonly grows?: boolean;
  readonly children: ComponentChildren;
}

export function Labelled({ name, grows, children }: LabelProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the child is the control
    <label class={grows ? 'grows' : undefined}>
      <span>{name}</span>
      {children}
    </label>
  );
}

export function Input({
  onType,
  ...rest
}: InputHTMLAttributes & { onType(text: string): void }): JSX.Element {
  return <input {...rest} onInput={({ currentTarget }) => onType(currentTarget.value)} />;
}

interface ChoiceProps<Value extends string> {
  /** The name of each value. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: NoInfer<Value> | undefined;
  readonly disabled?: boolean;
  onChoose(value: NoInfer<Value>): void;
}

export function Select<Value extends string>({
  options,
  onChoose,
  ...rest
}: ChoiceProps<Value>): JSX.Element {
  return (
    <select {...rest} onChange={({ currentTarget }) => onChoose(currentTarget.value as Value)}>
      {(Object.keys(options) as Value[]).map((option) => (
        <option key={option} value={option}>
          {options[option]}
        </option>
      ))}
    </select>
  );
}

/** Radio buttons that look like chips. A bare legend is for screen readers alone. */
export function Choice<Value extends string>(
  props: ChoiceProps<Value> & { readonly legend: string; readonly bare?: boolean },
): JSX.Element {
  const { legend, bare, options, value, onChoose } = props;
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

interface TickProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  onTick(checked: boolean): void;
}

export function Tick({ label, onTick, ...rest }: TickProps): JSX.Element {
  return (
    <label class="tick">
      <input {...rest} type="checkbox" onChange={({ currentTarget }) => onTick(currentTarget.checked)} />
      {label}
    </label>
  );
}
