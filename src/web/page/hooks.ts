import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import { failureOf, type Remark, tell } from './remarks.js';

/** Runs one piece of work at a time. A failure goes to `onFailure`, or else into a toast. */
export function useWork(
  onFailure: (failure: Remark) => void = tell,
): [busy: boolean, run: (work: () => unknown) => void] {
  const busy = useSignal(false);
  const run = (work: () => unknown): void => {
    const result = busy.value ? undefined : work();
    if (!(result instanceof Promise)) return;
    busy.value = true;
    void result
      .catch((error: unknown) => onFailure(failureOf(error)))
      .finally(() => {
        busy.value = false;
      });
  };
  return [busy.value, run];
}

/** A choice that outlasts a reload, but not a relaunch. */
export function useSetting<Value extends string>(
  name: string,
  usual: Value,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(() => (localStorage.getItem(name) as Value | null) ?? usual);
  const choose = (next: Value): void => {
    localStorage.setItem(name, next);
    setValue(next);
  };
  return [value, choose];
}
