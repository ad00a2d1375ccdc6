import type { ComponentChildren, JSX } from "preact";

/** The backdrop of every screen but the game's. */
export function Title({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <main class="title">
      <h1>Lockstride</h1>
      {children}
    </main>
  );
}
