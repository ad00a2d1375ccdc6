import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { message, toast, type Message } from "../app/messages.ts";
import { opening } from "../app/opened.ts";
import { Dialog, Reason } from "./dialog.tsx";

const MAX_LISTED = 100;

export function Messages(): JSX.Element {
  const text = opening.value ? "Opening…" : toast.value;
  return (
    <>
      {message.value && <MessageDialog {...message.value} />}
      {text && <Toast key={text} text={text} />}
    </>
  );
}

function MessageDialog({ title, reason, list = [], confirm }: Message): JSX.Element {
  const dismiss = (): void => void (message.value = undefined);
  const agree = (): void => {
    dismiss();
    confirm?.act();
  };
  return (
    <Dialog title={title} onCancel={dismiss}>
      <Reason reason={reason} />
      <ul class="listed">
        {list.slice(0, MAX_LISTED).map((line) => (
          <li key={line}>{line}</li>
        ))}
        {list.length > MAX_LISTED && <li>and {list.length - MAX_LISTED} more</li>}
      </ul>
      <div class="buttons">
        {confirm && <button onClick={dismiss}>Cancel</button>}
        <button class="primary" onClick={agree}>
          {confirm?.label ?? "OK"}
        </button>
      </div>
    </Dialog>
  );
}

/** A popover, so that it shows above an open dialog. */
function Toast({ text }: { text: string }): JSX.Element {
  const element = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => element.current!.showPopover?.(), []);
  return (
    <p ref={element} class="toast" role="status" popover="manual">
      {text}
    </p>
  );
}
