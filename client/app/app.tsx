import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Game } from "../../host/game/game.ts";
import { Reason } from "../menu/dialog.tsx";
import { Joining } from "../menu/joining.tsx";
import { MainMenu } from "../menu/main-menu.tsx";
import { Messages } from "../menu/messages.tsx";
import { Title } from "../menu/title.tsx";
import type { Opened } from "../play/opened-game.ts";
import { PlayScreen } from "../play/screen.tsx";
import { connect, playerName } from "./connect.ts";
import type { Progress } from "./download.ts";
import { closeOpened, opened } from "./opened.ts";
import { readRoute, writeRoute, type Destination } from "./route.ts";

const route = signal(readRoute(location.search));
addEventListener("popstate", () => {
  closeOpened();
  route.value = readRoute(location.search);
});
// A reload must not start a new game in the place of a save or a replay.
opened.subscribe((now) => now && route.peek() && navigate());

function goTo(destination?: Destination): void {
  closeOpened();
  navigate(destination);
}

function navigate(destination?: Destination): void {
  const url = new URL(location.href);
  url.search = writeRoute(url.search, destination);
  history.pushState(null, "", url);
  route.value = destination;
}

export function App(): JSX.Element {
  return (
    <>
      <Screen />
      <Messages />
    </>
  );
}

function Screen(): JSX.Element {
  if (opened.value) return <Showing key={opened.value} opened={opened.value} />;
  const destination = route.value;
  return destination ? (
    <Visit key={JSON.stringify(destination)} destination={destination} />
  ) : (
    <MainMenu onPlay={goTo} />
  );
}

function Showing({ opened }: { opened: Opened }): JSX.Element {
  const [error] = useErrorBoundary() as [Error | undefined, unknown];
  if (!error) return <PlayScreen {...opened} onLeave={() => goTo()} />;
  return (
    <Title>
      <section class="card">
        <h2>Could not show the game</h2>
        <Reason reason={error.message} />
        <button onClick={() => goTo()}>Back to the menu</button>
      </section>
    </Title>
  );
}

/** One stay in a game, from connecting to leaving. */
function Visit({ destination }: { destination: Destination }): JSX.Element {
  const [outcome, setOutcome] = useState<Game | Error>();
  const [progress, setProgress] = useState<Progress>();
  useErrorBoundary((error: Error) => setOutcome(error));
  useEffect(() => {
    const visit = new AbortController();
    connect(destination, playerName(), { signal: visit.signal, onProgress: setProgress }).then(setOutcome, setOutcome);
    return () => visit.abort();
  }, []);
  if (outcome && !(outcome instanceof Error)) return <PlayScreen game={outcome} onLeave={() => goTo()} />;
  return (
    <Title>
      <section class="card">
        <h2>{outcome ? "Could not join the game" : "Joining…"}</h2>
        {outcome ? <Reason reason={outcome.message} /> : <Joining progress={progress} />}
        <button onClick={() => goTo()}>Back to the menu</button>
      </section>
    </Title>
  );
}
