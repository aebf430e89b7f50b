import type { ComponentChildren, JSX } from 'preact';
import type { Notice } from '../../views.js';

export function Message({
  tone,
  text,
  children,
}: Notice & { readonly children?: ComponentChildren }): JSX.Element {
  return (
    <div class={`message ${tone}`} role={tone === 'bad' ? 'alert' : 'status'}>
      <p>{text}</p>
      {children}
    </div>
  );
}
