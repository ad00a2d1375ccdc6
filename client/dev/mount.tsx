import { effect } from "@preact/signals";
import { render } from "preact";
import { idsOf } from "../../host/pack/compiled.ts";
import type { Session } from "../play/session.ts";
import { panelOpen, placedType, tool } from "./choices.ts";
import "./dev.css";
import { openLink, sendEdit, status } from "./link.ts";
import { startOverlay } from "./overlay.ts";
import { Panel } from "./panel.tsx";
import { ToolPointer } from "./pointer.ts";
import { Reports } from "./reports.tsx";

/** What lasts for a whole stay in the room, so that a reload loses no key press, stroke or scrolling. */
interface Stay {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly pointer: ToolPointer;
  readonly end: () => void;
}

let stay: Stay | undefined;

/** Adds the tools of `lockstride dev` to a game on screen. Each reload brings another session of the same game. */
export function mount(session: Session): void {
  const surface = document.querySelector<HTMLElement>(".surface");
  // Single player and replays do not run in the server's room, which is what reloads and is edited.
  if (!surface || !session.shared) return;
  if (stay?.pointer.session.game !== session.game) stay?.end();
  const { root, canvas, pointer, end } = (stay ??= beginStay(session, surface));
  const types = idsOf(session.pack, "types");
  if (!types.includes(placedType.value)) placedType.value = types[0];
  pointer.session = session;
  startOverlay(session, canvas, pointer);
  session.stopped.addEventListener(
    "abort",
    effect(() => makeRoom(session)),
  );
  render([<Panel key="panel" session={session} pointer={pointer} />, <Reports key="reports" />], root);
  session.stopped.addEventListener("abort", () => session.game.pack === session.pack && end());
}

/** At eye level, a tool needs the mouse and a view from above. So does the panel, until the game is clicked again. */
function makeRoom({ eyeLevel }: Session): void {
  if (!eyeLevel) return;
  const pointing = panelOpen.value && tool.value !== "play";
  eyeLevel.viewpoint.overhead = pointing;
  if (panelOpen.value) eyeLevel.controls?.mouse.free();
}

function beginStay(session: Session, surface: HTMLElement): Stay {
  const ending = new AbortController();
  const root = Object.assign(document.createElement("aside"), { className: "dev" });
  const canvas = Object.assign(document.createElement("canvas"), { className: "dev-overlay" });
  const end = (): void => {
    ending.abort();
    render(null, root);
    root.remove();
    canvas.remove();
    stay = undefined;
  };
  openLink();
  document.body.append(root);
  surface.after(canvas);
  addEventListener("keydown", shortcut, { signal: ending.signal });
  return { root, canvas, pointer: new ToolPointer(session, surface, ending.signal), end };
}

function shortcut(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const typing = event.target instanceof Element && event.target.matches("input[type=text], textarea");
  const undoing = (event.ctrlKey || event.metaKey) && (key === "z" || key === "y");
  if (key === "f2") panelOpen.value = !panelOpen.value;
  else if (undoing && !typing && panelOpen.value && status.value?.mayEdit) {
    sendEdit({ kind: key === "y" || event.shiftKey ? "redo" : "undo" });
  } else return;
  event.preventDefault();
}
