import type { Session } from "../play/session.ts";

/** Adds the tools of `lockstride dev` to a game on screen, until its session stops. */
export function mount(session: Session): void {
  const root = document.body.appendChild(document.createElement("aside"));
  root.className = "dev";
  session.stopped.addEventListener("abort", () => root.remove());
}
