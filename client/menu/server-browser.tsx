import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { GameListing, RoomListing } from "../../host/net/listings.ts";
import { roomLink, type RoomVisit } from "../app/route.ts";
import { fetchServer } from "../app/server.ts";
import { survey, type Survey } from "../app/survey.ts";
import { CreateRoom } from "./create-room.tsx";
import { InvitationLink } from "./invitation.tsx";
import { Mods } from "./mods.tsx";
import { usePolled } from "./polling.ts";
import { NameField } from "./settings-form.tsx";

const PINGS_KEPT = 3;
const GOOD_PING_MS = 80;
const FAIR_PING_MS = 200;

type Join = (visit: RoomVisit) => void;

export function ServerBrowser({ games, onJoin }: { games: readonly GameListing[]; onJoin: Join }): JSX.Element {
  const own = usePolled(() => fetchServer().catch(() => undefined));
  const [creating, setCreating] = useState(false);
  return (
    <section class="card browser" aria-label="Rooms">
      <header>
        <h2>Play together</h2>
        {own?.canCreateRooms && games.length > 0 && <button onClick={() => setCreating(true)}>Create a room</button>}
      </header>
      <NameField />
      <Server revision={creating} onJoin={onJoin} />
      {own?.servers.map((server) => (
        <Server key={server} server={server} onJoin={(visit) => location.assign(roomLink(server, visit))} />
      ))}
      {creating && <CreateRoom games={games} onJoin={(room) => onJoin({ room })} onClose={() => setCreating(false)} />}
    </section>
  );
}

interface ServerProps {
  /** Without a URL, it is the server that this page came from. */
  readonly server?: string;
  /** It is asked again whenever this changes. */
  readonly revision?: unknown;
  readonly onJoin: Join;
}

/** A busy page or a new connection inflates one round trip, so the ping is the best of the last few. */
function useSurvey(server: string, revision: unknown): Survey | undefined {
  const pings = useRef<number[]>([]);
  return usePolled(async () => {
    const found = await survey(server);
    if ("fault" in found) return found;
    pings.current = [...pings.current, found.pingMs].slice(-PINGS_KEPT);
    return { ...found, pingMs: Math.min(...pings.current) };
  }, revision);
}

function Server({ server, revision, onJoin }: ServerProps): JSX.Element {
  const found = useSurvey(server ?? "", revision);
  const name = server?.replace(/^https?:\/\/|\/$/g, "") ?? "This server";
  return (
    <section class="server" aria-label={name}>
      <h3>{server ? <a href={server}>{name}</a> : name}</h3>
      {found && "rooms" in found && found.rooms.length > 0 ? (
        found.rooms.map((room) => (
          <RoomRow key={room.id} room={room} pingMs={found.pingMs} server={server} onJoin={onJoin} />
        ))
      ) : (
        <p class={found && "fault" in found ? "down" : "note"}>{describe(found, server)}</p>
      )}
    </section>
  );
}

function describe(found: Survey | undefined, server = ""): string {
  if (!found) return "Asking…";
  if ("rooms" in found) return "No rooms are open.";
  const isMixed = location.protocol === "https:" && server.startsWith("http:");
  return `Unavailable: ${isMixed ? "a secure page cannot ask it, but its link may work" : found.fault}.`;
}

function RoomRow(props: { room: RoomListing; pingMs: number; server?: string; onJoin: Join }): JSX.Element {
  const { room, pingMs, server, onJoin } = props;
  const { id, name, title, players, maxPlayers } = room;
  const [inviting, setInviting] = useState(false);
  const quality = pingMs <= GOOD_PING_MS ? "good" : pingMs <= FAIR_PING_MS ? "fair" : "poor";
  return (
    <div class="room" role="group" aria-label={`Room ${name || title}`}>
      <div class="about">
        <b dir="auto">{name || title}</b>
        <p>
          {name && <bdi>{title}</bdi>}
          <span>{maxPlayers > 0 ? `${players} of ${maxPlayers}` : players} playing</span>
          <span>{room.mode}</span>
          <span class={`ping ${quality}`} title="Ping">
            {pingMs} ms
          </span>
        </p>
        <Mods mods={room.mods} />
      </div>
      <div class="choice">
        <button class="join" onClick={() => onJoin({ room: id })}>
          Join room
        </button>
        <button onClick={() => onJoin({ room: id, spectate: true })}>Watch</button>
        <button aria-expanded={inviting} onClick={() => setInviting(!inviting)}>
          Invite
        </button>
      </div>
      {inviting && <InvitationLink room={id} server={server} copyAtOnce />}
    </div>
  );
}
