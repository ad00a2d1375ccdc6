import type { ComponentChildren, JSX } from "preact";
import { exported } from "../app/exported.ts";

/** The backdrop of every screen but the game's. */
export function Title({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="title">
      <h1 dir="auto">{exported?.title ?? "Lockstride"}</h1>
      {children}
    </main>
  );
}
