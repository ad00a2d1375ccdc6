import type { ComponentChildren } from "preact";
import { Belt } from "../inventory/belt.tsx";
import { Work } from "../inventory/queue.tsx";
import { JobTracker } from "../progress/job.tsx";
import { Dialogue } from "./dialogue.tsx";
import { Arrival, Fallen, Film } from "./interludes.tsx";
import { Hints, News } from "./news.tsx";
import { Panels, Pockets } from "./panels.tsx";
import type { Situation } from "./situation.ts";
import type { Storyteller } from "./storyteller.ts";
import { Fares } from "./taxi.tsx";
import { Signposts, Tracker } from "./tracker.tsx";

/** What the story puts in each part of the HUD. */
export interface Screens {
  /** The styles hide the parts of the HUD that a mood has no use for. */
  readonly mood: "playing" | "talking" | "filming" | "fallen";
  readonly under: ComponentChildren;
  readonly left: ComponentChildren;
  readonly right: ComponentChildren;
  readonly dock: ComponentChildren;
  readonly over: ComponentChildren;
}

export interface Props {
  readonly story: Storyteller;
  readonly now: Situation;
}

export function screensOf(story: Storyteller): Screens {
  const { session } = story;
  // A component with state is redrawn only if its props change, and the storyteller changes in place.
  const now = { ...story.now };
  const props = { story, now };
  const { conversation, fallen, taxi } = now;
  const cutscene = session.lookout?.spot ? undefined : now.cutscene;
  const mood = cutscene ? "filming" : conversation ? "talking" : fallen ? "fallen" : "playing";
  const hinting = mood === "playing" && !session.game.spectator && !taxi?.boardable;
  const page = story.tabs.find(({ id }) => id === story.panel);
  return {
    mood,
    under: (
      <>
        <Signposts story={story} />
        <Arrival key={now.location} {...props} />
        {cutscene && <Film {...props} cutscene={cutscene} />}
      </>
    ),
    left: (
      <>
        {hinting && session.eyeLevel && <Hints {...props} />}
        <Tracker {...props} />
        <JobTracker {...props} />
        <Work {...props} />
      </>
    ),
    right: (
      <>
        <Pockets {...props} />
        {!cutscene && <News {...props} />}
      </>
    ),
    dock: (
      <>
        {hinting && !session.eyeLevel && <Hints {...props} />}
        {mood === "playing" && taxi?.boardable && <Fares {...props} taxi={taxi} />}
        {conversation && <Dialogue {...props} conversation={conversation} />}
      </>
    ),
    over: (
      <>
        <Belt {...props} />
        {mood === "fallen" && !session.game.spectator && <Fallen {...props} />}
        {page && <Panels {...props} page={page} />}
      </>
    ),
  };
}
