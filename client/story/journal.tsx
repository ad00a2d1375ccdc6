import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { trackedOf } from "./goals.ts";
import { Icon } from "./icons.tsx";
import type { Props } from "./screens.tsx";
import { Objectives } from "./tracker.tsx";

const SHELVES = { active: "Under way", done: "Completed", failed: "Failed" };

export function Journal({ story, now: { quests } }: Props): JSX.Element {
  const [chosen, choose] = useState<string>();
  const tracked = trackedOf(quests, story.tracked);
  const quest = quests.find(({ id }) => id === chosen) ?? tracked ?? quests.at(0);
  if (!quest) return <p class="nothing">Nothing is written here yet.</p>;
  const track = (): void => {
    choose(quest.id);
    story.tracked = quest === tracked ? "" : quest.id;
  };
  return (
    <>
      <div class="index">
        {Object.entries(SHELVES).map(([shelf, heading]) => {
          const shelved = quests.filter(({ progress }) => progress === shelf);
          return (
            shelved.length > 0 && (
              <section key={shelf} class={`quests ${shelf}`} aria-label={heading}>
                <h3>{heading}</h3>
                {shelved.map(({ id, text, progress }) => (
                  <button
                    key={id}
                    class={id === tracked?.id ? "tracked" : undefined}
                    aria-current={id === quest.id}
                    onFocus={() => choose(id)}
                    onClick={({ detail }) =>
                      detail === 0 && id === quest.id && progress === "active" ? track() : choose(id)
                    }
                  >
                    <Icon name={progress === "done" || progress === "failed" ? progress : "objective"} />
                    <bdi>{text}</bdi>
                  </button>
                ))}
              </section>
            )
          );
        })}
      </div>
      <article class="leaf">
        <h2 dir="auto">{quest.text}</h2>
        {quest.description && <p dir="auto">{quest.description}</p>}
        <Objectives objectives={quest.objectives} />
        {quest.progress === "active" && (
          <button class={quest === tracked ? undefined : "primary"} onClick={track}>
            {quest === tracked ? "Stop tracking" : "Track"}
          </button>
        )}
      </article>
    </>
  );
}
