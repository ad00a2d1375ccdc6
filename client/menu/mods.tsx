import type { JSX } from "preact";

export function Mods({ mods }: { mods: readonly string[] }): JSX.Element | null {
  if (mods.length === 0) return null;
  return (
    <ul class="mods" aria-label="Mods">
      {mods.map((mod, index) => (
        <li key={index} dir="auto">
          {mod}
        </li>
      ))}
    </ul>
  );
}
