import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameListing } from "../../host/net/listings.ts";
import { exported } from "../app/exported.ts";
import type { Destination } from "../app/route.ts";
import { fetchGames } from "../app/server.ts";
import { AccountPanel } from "../identity/panel.tsx";
import { Library } from "../saves/library.tsx";
import { Choice } from "./choice.tsx";
import { Reason } from "./dialog.tsx";
import { Mods } from "./mods.tsx";
import { NetworkForm } from "./network-form.tsx";
import { usePolled } from "./polling.ts";
import { ServerBrowser } from "./server-browser.tsx";
import { SettingsForm } from "./settings-form.tsx";
import { Title } from "./title.tsx";

const ALLIES = [0, 3, 7, 31];

type Play = (destination: Destination) => void;

export function MainMenu({ onPlay }: { onPlay: Play }): JSX.Element {
  if (!exported) return <ServerMenu onPlay={onPlay} />;
  return (
    <Title>
      <GameCard game={exported} onPlay={onPlay} />
      <Library />
      <Settings />
    </Title>
  );
}

function ServerMenu({ onPlay }: { onPlay: Play }): JSX.Element {
  const answer = usePolled(() => fetchGames().catch((error: Error) => error));
  const games = Array.isArray(answer) ? answer : [];
  return (
    <Title>
      <div class="lobby">
        <div class="games">
          {answer instanceof Error && (
            <section class="card">
              <Reason reason={answer.message} />
            </section>
          )}
          {games.map((game) => (
            <GameCard key={game.id} game={game} onPlay={onPlay} />
          ))}
        </div>
        <ServerBrowser games={games} onJoin={onPlay} />
        <div class="own">
          <AccountPanel games={games} />
          <Library />
          <Settings />
        </div>
      </div>
    </Title>
  );
}

function Settings(): JSX.Element {
  return (
    <section class="card">
      <details>
        <summary>Settings</summary>
        <SettingsForm />
      </details>
      {!exported && <NetworkForm />}
      {!exported && (
        <a class="aside" href="bench">
          Benchmark this browser
        </a>
      )}
    </section>
  );
}

function GameCard({ game, onPlay }: { game: GameListing; onPlay: Play }): JSX.Element {
  const allies = ALLIES.filter((count) => game.hasBots && count < game.maxPlayers);
  const [bots, setBots] = useState(0);
  const alone = exported ? "Play" : "Play alone";
  return (
    <section class="card" aria-label={game.title}>
      {!exported && <h2 dir="auto">{game.title}</h2>}
      {game.description && (
        <p class="note" dir="auto">
          {game.description}
        </p>
      )}
      <Mods mods={game.mods} />
      {allies.length > 1 && <Choice label="Bot allies" options={allies} value={bots} onChoose={setBots} />}
      <div class="buttons">
        <button class="primary" onClick={() => onPlay({ game: game.id, bots })}>
          {bots > 0 ? "Play with bots" : alone}
        </button>
      </div>
    </section>
  );
}
