import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MAX_ROOM_NAME_BYTES, type GameListing, type RoomListing } from "../../host/net/listings.ts";
import { createRoom } from "../app/server.ts";
import { settings } from "../settings/settings.ts";
import { capitalised, Choice } from "./choice.tsx";
import { Dialog, Reason } from "./dialog.tsx";
import { InvitationLink } from "./invitation.tsx";

const LISTINGS = ["Anybody", "Link only"];
const MODE_NOTES: Readonly<Record<string, string>> = {
  lockstep: "Everybody runs the whole world, so very little is sent.",
  replicated: "Only the server has the whole world. Each player is sent what is near them.",
};

interface Props {
  readonly games: readonly GameListing[];
  readonly onJoin: (room: string) => void;
  readonly onClose: () => void;
}

export function CreateRoom({ games, onJoin, onClose }: Props): JSX.Element {
  const [room, setRoom] = useState<RoomListing>();
  if (!room) return <RoomForm games={games} onCreated={setRoom} onClose={onClose} />;
  return (
    <Dialog title="Your room is open" onCancel={onClose}>
      <InvitationLink room={room.id} />
      <div class="buttons">
        <button onClick={onClose}>Close</button>
        <button class="primary" onClick={() => onJoin(room.id)}>
          Join now
        </button>
      </div>
    </Dialog>
  );
}

function RoomForm(props: Omit<Props, "onJoin"> & { onCreated: (room: RoomListing) => void }): JSX.Element {
  const { games, onCreated, onClose } = props;
  const [game, setGame] = useState(games[0].id);
  const [typed, setTyped] = useState("");
  const [listing, setListing] = useState(LISTINGS[0]);
  const [outcome, setOutcome] = useState<"waiting" | Error>();
  const [wantedMode, setWantedMode] = useState("");
  const { modes = [] } = games.find(({ id }) => id === game) ?? {};
  const mode = modes.includes(wantedMode) ? wantedMode : modes.at(0);
  const creator = settings.value.name.trim();
  const name = typed.trim() || (creator ? `${creator}’s room` : "New room");
  const create = (): void => {
    if (outcome === "waiting") return;
    setOutcome("waiting");
    createRoom({ game, name, mode, unlisted: listing !== LISTINGS[0] }).then(onCreated, setOutcome);
  };
  return (
    <Dialog title="Create a room" onCancel={onClose}>
      <label class="field">
        <span>Room</span>
        <input
          type="text"
          value={typed}
          placeholder={name}
          maxLength={MAX_ROOM_NAME_BYTES}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          onKeyDown={({ key, isComposing }) => key === "Enter" && !isComposing && create()}
        />
      </label>
      <label class="field">
        <span>Game</span>
        <select value={game} onChange={({ currentTarget }) => setGame(currentTarget.value)}>
          {games.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {mode && modes.length > 1 && (
        <>
          <Choice label="Mode" options={modes} value={mode} name={capitalised} onChoose={setWantedMode} />
          <p class="note">{MODE_NOTES[mode]}</p>
        </>
      )}
      <Choice label="Open to" options={LISTINGS} value={listing} onChoose={setListing} />
      {outcome instanceof Error && <Reason reason={outcome.message} />}
      <div class="buttons">
        <button onClick={onClose}>Cancel</button>
        <button class="primary" disabled={outcome === "waiting"} onClick={create}>
          Create
        </button>
      </div>
    </Dialog>
  );
}
