import type { JSX } from "preact";
import { Scoreboard } from "../hud/scoreboard.tsx";
import type { Session } from "../play/session.ts";
import { SaveForm } from "../saves/save-form.tsx";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { Help } from "./help.tsx";
import { Invitation } from "./invitation.tsx";
import { NetworkForm } from "./network-form.tsx";
import { SettingsForm } from "./settings-form.tsx";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const MAX_ROWS = 100;

interface Props {
  readonly session: Session;
  readonly onResume: () => void;
  readonly onLeave: () => void;
}

export function PauseMenu({ session, onResume, onLeave }: Props): JSX.Element {
  const { pace, pack } = session.game;
  const setSpeed = (speed: number): void => {
    pace?.set({ speed });
    session.refreshHud();
  };
  return (
    <Dialog title={pace ? "Paused" : "The game goes on"}>
      <div class="buttons">
        <button class="primary" onClick={onResume}>
          Resume
        </button>
        <button onClick={onLeave}>Leave</button>
      </div>
      <Invitation />
      {session.alone && <SaveForm session={session} />}
      {pace && session.alone && (
        <Choice label="Speed" options={SPEEDS} name={(speed) => `${speed}×`} value={pace.speed} onChoose={setSpeed} />
      )}
      <SettingsForm pack={pack} />
      {session.shared && <NetworkForm />}
      <div class="roster">
        <Scoreboard session={session} rows={MAX_ROWS} editable />
      </div>
      <Help pack={pack} watching={session.game.spectator} padded={session.pad.connected} />
    </Dialog>
  );
}
