// Who plays on after a load: the players that a save had, and those who were about to come or go.
import { idsOf } from "../pack/compiled.ts";
import { SaveError, type PendingCommand, type Save } from "../save/save-file.ts";
import { COMMAND_KINDS, type PlayerId } from "../simulation/commands.ts";
import type { Simulation } from "../simulation/simulation.ts";
import { commandWords, MAX_WAITING_WORDS, type Seat, type Seats } from "./seats.ts";

/** A seat can be past its limit by the one command that took it there. */
const MAX_PENDING_WORDS = 2 * MAX_WAITING_WORDS;

/** Throws a `SaveError` for commands that no room could have had waiting. */
export function checkPending({ pending }: Save, playerCapacity: number): void {
  const waitingWords = new Map<PlayerId, number>();
  for (const command of pending) {
    const words = (waitingWords.get(command.player) ?? 0) + commandWords(command);
    waitingWords.set(command.player, words);
    const isSound = command.kind < COMMAND_KINDS.length && command.words.every((word) => word === word >>> 0);
    if (!isSound || command.player > playerCapacity || words > MAX_PENDING_WORDS) {
      throw new SaveError("it is damaged: its list of commands is malformed");
    }
  }
}

/** Seats a loaded game's players, with their commands. A seat that is open already is left to the caller. */
export function seatSavedPlayers(seats: Seats, simulation: Simulation, pending: readonly PendingCommand[]): Seat[] {
  const seated = new Map<PlayerId, Seat>();
  const open = (player: PlayerId, who: Pick<Seat, "name" | "bot">): void => {
    if (player === seats.authority.player || seats.has(player)) return;
    seated.set(player, Object.assign(seats.open(who, player), { entered: true }));
  };
  for (const player of simulation.snapshot().players()) if (player.present) open(player.id, player);
  for (const command of pending) {
    const kind = COMMAND_KINDS[command.kind];
    if (kind === "join") open(command.player, joiner(simulation, command));
    const seat = command.player === seats.authority.player ? seats.authority : seated.get(command.player);
    seat?.queue(command, command.tick);
    if (seat && (kind === "join" || kind === "leave")) seat.leaving = kind === "leave";
  }
  return [...seated.values()];
}

function joiner({ pack }: Simulation, { words: [bot, , ...name] }: PendingCommand): Pick<Seat, "name" | "bot"> {
  return { name: new TextDecoder().decode(Uint8Array.from(name)), bot: idsOf(pack, "bots")[bot - 1] };
}

/** Has the state say who plays each seat now. Leaving and joining again would cost the players their bodies. */
export function recast(simulation: Simulation, seats: readonly Seat[]): void {
  const checkpoint = simulation.checkpoint();
  const bots = simulation.view(checkpoint).column("players", "bot");
  for (const { player, bot } of seats) {
    if (player <= bots.length) bots[player - 1] = bot ? idsOf(simulation.pack, "bots").indexOf(bot) + 1 : 0;
  }
  simulation.restore(checkpoint);
}
