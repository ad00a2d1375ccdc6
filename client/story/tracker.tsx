import type { JSX } from "preact";
import type { ObjectiveView } from "../../host/story/views.ts";
import { placeName } from "../hud/places.ts";
import { trackedOf } from "./goals.ts";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";

const STANDINGS: Readonly<Record<string, string>> = { done: "Done", failed: "Failed" };

/** What is left to do in the tracked quest. */
export function Tracker({ story, now }: Props): JSX.Element | null {
  const quest = trackedOf(now.quests, story.tracked);
  if (!quest) return null;
  const { location = now.location } = story.spotOf(quest) ?? {};
  return (
    <section class="tracker" aria-label="Tracked quest">
      <h3 dir="auto">{quest.text}</h3>
      <Objectives objectives={quest.objectives.filter(({ progress }) => !STANDINGS[progress])} />
      {location !== now.location && (
        <p class="elsewhere">
          Go to: <bdi>{placeName(now.pack, location)}</bdi>
        </p>
      )}
    </section>
  );
}

export function Objectives({ objectives }: { objectives: readonly ObjectiveView[] }): JSX.Element {
  return (
    <ul class="tasks">
      {objectives.map(({ id, text, progress, optional }) => (
        <li key={id} class={progress}>
          <Icon name={progress === "done" || progress === "failed" ? progress : "objective"} />
          <span dir="auto">
            {STANDINGS[progress] && <span class="spoken">{STANDINGS[progress]}: </span>}
            {text}
            {optional && <small> (optional)</small>}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Signposts({ story }: Pick<Props, "story">): JSX.Element {
  return (
    <div class="signposts" aria-hidden="true">
      {story.signposts.value.map(({ kind, x, y, color, away }) => (
        <div
          key={kind}
          class={`signpost ${kind} ${away ? "away" : "here"}`}
          style={{ translate: `${x}px ${y}px`, color }}
        >
          {away && <i style={{ rotate: `${away.degrees}deg` }} />}
          <Icon name={kind} />
        </div>
      ))}
    </div>
  );
}
