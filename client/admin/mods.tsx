import type { JSX } from "preact";
import type { Overview } from "../../host/accounts/admin.ts";
import type { ModListing } from "../../host/accounts/mods.ts";
import { CAPABILITIES } from "../../host/scripts/capabilities.ts";
import { perform, useLive } from "./desk.ts";
import "./mods.css";
import { Section } from "./section.tsx";

export function Mods({ rooms }: Overview): JSX.Element | null {
  const { answer = [] } = useLive<ModListing[]>("mods");
  if (answer.length === 0) return null;
  return (
    <Section title="Mods" count={answer.length}>
      {answer.map((mod) => (
        <Mod key={`${mod.game}/${mod.id}`} mod={mod} rooms={rooms.filter(({ game }) => game === mod.game)} />
      ))}
      <p class="note">A change reopens the rooms that it touches. Their players come back by themselves.</p>
    </Section>
  );
}

function Mod({ mod, rooms }: { mod: ModListing; rooms: Overview["rooms"] }): JSX.Element {
  const { game, id } = mod;
  return (
    <div class="mod">
      <b>
        <bdi>{id}</bdi> <small>for {game}</small>
      </b>
      <fieldset>
        <legend>Runs in</legend>
        {rooms.map(({ id: room, name, title }) => (
          <Switch
            key={room}
            label={name || title}
            on={mod.rooms.some((one) => one.room === room && one.enabled)}
            change={(enabled) =>
              perform("mods/switch", { room, mod: id, enabled }, `${enabled ? "Enabled" : "Disabled"} ${id}.`)
            }
          />
        ))}
      </fieldset>
      <fieldset>
        <legend>Its scripts may use</legend>
        {CAPABILITIES.map((capability) => (
          <Switch
            key={capability}
            label={mod.wants.includes(capability) ? `${capability} (wanted)` : capability}
            on={mod.granted.includes(capability)}
            change={(granted) =>
              perform(
                "mods/grant",
                { game, mod: id, capability, granted },
                `${granted ? "Granted" : "Withdrew"} ${capability}.`,
              )
            }
          />
        ))}
      </fieldset>
    </div>
  );
}

/** It shows what the server has, so a change that is refused leaves it as it was. */
function Switch({ label, on, change }: { label: string; on: boolean; change: (on: boolean) => void }): JSX.Element {
  const click = (event: MouseEvent): void => {
    event.preventDefault();
    change(!on);
  };
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onClick={click} /> <bdi>{label}</bdi>
    </label>
  );
}
