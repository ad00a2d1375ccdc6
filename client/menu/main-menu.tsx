import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Destination } from "../app/route.ts";
import { fetchListings, type GameListing, type Listings, type RoomListing } from "../app/server.ts";
import { Library } from "../saves/library.tsx";
import { Choice } from "./choice.tsx";
import { Reason } from "./dialog.tsx";
import { NetworkForm } from "./network-form.tsx";
import { NameField, SettingsForm } from "./settings-form.tsx";
import { Title } from "./title.tsx";

const REFRESH_MS = 3000;
const ALLIES = [0, 3, 7, 31];

type Play = (destination: Destination) => void;

export function MainMenu({ onPlay }: { onPlay: Play }): JSX.Element {
  const listings = useListings();
  return (
    <Title>
      {listings instanceof Error ? (
        <section class="card">
          <Reason reason={listings.message} />
        </section>
      ) : (
        listings?.games.map((game) => <GameCard key={game.id} game={game} rooms={listings.rooms} onPlay={onPlay} />)
      )}
      <Library />
      <section class="card">
        <NameField />
        <details>
          <summary>Settings</summary>
          <SettingsForm />
        </details>
        <NetworkForm />
      </section>
    </Title>
  );
}

function useListings(): Listings | Error | undefined {
  const [listings, setListings] = useState<Listings | Error>();
  useEffect(() => {
    const refresh = (): void => void fetchListings().then(setListings, setListings);
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);
  return listings;
}

function GameCard(props: { game: GameListing; rooms: readonly RoomListing[]; onPlay: Play }): JSX.Element {
  const { game, onPlay } = props;
  const rooms = props.rooms.filter((room) => room.game === game.id);
  const allies = ALLIES.filter((count) => game.hasBots && count < game.maxPlayers);
  const [bots, setBots] = useState(0);
  return (
    <section class="card" aria-label={game.title}>
      <h2>{game.title}</h2>
      <p class="note">{game.description}</p>
      {allies.length > 1 && <Choice label="Bot allies" options={allies} value={bots} onChoose={setBots} />}
      <div class="buttons">
        <button class="primary" onClick={() => onPlay({ game: game.id, bots })}>
          {bots > 0 ? "Play with bots" : "Play alone"}
        </button>
      </div>
      {rooms.map((room) => (
        <RoomRow key={room.id} room={room} onPlay={onPlay} />
      ))}
    </section>
  );
}

function RoomRow({ room: { id, mode, players }, onPlay }: { room: RoomListing; onPlay: Play }): JSX.Element {
  return (
    <div class="room" role="group" aria-label={`Room ${id}`}>
      <p>
        <b>{id}</b>
        <small>{players} playing</small>
        <small>{mode}</small>
      </p>
      <button onClick={() => onPlay({ room: id })}>Join room</button>
      <button onClick={() => onPlay({ room: id, spectate: true })}>Watch</button>
    </div>
  );
}
