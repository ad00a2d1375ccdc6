import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  readonly title: string;
  readonly children: ComponentChildren;
  readonly onCancel?: () => void;
}

/** It is open for as long as it is rendered. */
export function Dialog({ title, children, onCancel }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal();
  });
  const cancel = (event: Event): void => {
    event.preventDefault();
    onCancel?.();
  };
  return (
    <dialog ref={dialog} class="card" aria-label={title} onCancel={cancel}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** Reasons arrive as clauses, such as "the room is full". */
export function Reason({ reason }: { reason: string }): JSX.Element {
  return (
    <p class="reason" role="alert">
      {reason.replace(/\.?$/, ".")}
    </p>
  );
}
