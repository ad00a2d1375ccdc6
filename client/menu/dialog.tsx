import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** It is open for as long as it is rendered. */
export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    if (!dialog.current!.open) dialog.current!.showModal();
  });
  return (
    <dialog ref={dialog} class="card" aria-label={title} onCancel={(event) => event.preventDefault()}>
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
