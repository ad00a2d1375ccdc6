import type { JSX } from "preact";
import { allowsAt, DEEDS } from "../../host/simulation/zones.ts";
import type { Reading } from "./reading.ts";

/** What the zones forbid where the player's body is. */
export function ZoneRules({ reading: { snapshot, body } }: { reading: Reading }): JSX.Element | null {
  const forbidden = body ? DEEDS.filter((deed) => !allowsAt(snapshot, deed, body)) : [];
  if (forbidden.length === 0) return null;
  return (
    <ul class="rules panel" aria-label="Rules here" aria-live="polite">
      {forbidden.map((deed) => (
        <li key={deed}>No {deed}</li>
      ))}
    </ul>
  );
}
