import type { JSX } from "preact";
import type { TaxiView } from "../../host/story/views.ts";
import { Option } from "./dialogue.tsx";
import { roveByArrows } from "./focus.ts";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

const PHASES = { coming: "On its way", waiting: "Waiting for you" };

/** Where the taxi that the player stands by will go. */
export function Fares({ story, taxi }: Props & { taxi: TaxiView }): JSX.Element {
  return (
    <div class="row">
      <section class="fares sheet" aria-label="Taxi" onKeyDown={roveByArrows}>
        <h3>
          <Icon name="taxi" /> {taxi.destinations.length > 0 ? "Where to?" : "There is nowhere to go yet"}
        </h3>
        <div class="options">
          {taxi.destinations.map(({ id, name, ...price }, index) => (
            <Option
              key={id}
              session={story.session}
              index={index}
              text={name}
              {...price}
              onChoose={() => story.requests.send({ kind: "ride", stop: id })}
            />
          ))}
        </div>
      </section>
    </div>
  );
}

export function CallTaxi({ story, taxi: { served, car } }: Props & { taxi: TaxiView }): JSX.Element {
  const busy = car && car.phase !== "leaving" ? PHASES[car.phase] : undefined;
  const call = (): void => {
    story.requests.send({ kind: "callTaxi" });
    story.close();
  };
  return (
    <button class="contact cab" disabled={!served || !!busy || story.session.game.spectator} onClick={call}>
      <span class="face">
        <Icon name="taxi" />
      </span>
      <span>
        <b>Call a taxi</b>
        <small>{busy ?? (served ? "To the nearest stand" : "None will come just now")}</small>
      </span>
    </button>
  );
}
