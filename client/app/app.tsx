import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Game } from "../../host/game/game.ts";
import { Reason } from "../menu/dialog.tsx";
import { MainMenu } from "../menu/main-menu.tsx";
import { Title } from "../menu/title.tsx";
import { PlayScreen } from "../play/screen.tsx";
import { settings } from "../settings/settings.ts";
import { connect } from "./connect.ts";
import { readRoute, writeRoute, type Destination } from "./route.ts";

const route = signal(readRoute(location.search));
addEventListener("popstate", () => (route.value = readRoute(location.search)));

function goTo(destination?: Destination): void {
  const url = new URL(location.href);
  url.search = writeRoute(url.search, destination);
  history.pushState(null, "", url);
  route.value = destination;
}

export function App(): JSX.Element {
  const destination = route.value;
  return destination ? (
    <Visit key={JSON.stringify(destination)} destination={destination} />
  ) : (
    <MainMenu onPlay={goTo} />
  );
}

/** One stay in a game, from connecting to leaving. */
function Visit({ destination }: { destination: Destination }): JSX.Element {
  const [outcome, setOutcome] = useState<Game | Error>();
  useErrorBoundary((error: Error) => setOutcome(error));
  useEffect(() => {
    const visit = new AbortController();
    const name = settings.peek().name.trim() || `Player ${100 + Math.floor(Math.random() * 900)}`;
    connect(destination, name, visit.signal).then(setOutcome, setOutcome);
    return () => visit.abort();
  }, []);
  if (outcome && !(outcome instanceof Error)) return <PlayScreen game={outcome} onLeave={() => goTo()} />;
  return (
    <Title>
      <section class="card">
        <h2>{outcome ? "Could not join the game" : "Joining…"}</h2>
        {outcome ? <Reason reason={outcome.message} /> : <progress aria-label="Joining" />}
        <button onClick={() => goTo()}>Back to the menu</button>
      </section>
    </Title>
  );
}
