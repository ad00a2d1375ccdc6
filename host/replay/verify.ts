// Plays a replay from its start, and judges whether its outcome could have been forged.
import type { Kernel } from "../kernel/kernel.ts";
import { unpackState } from "../net/state.ts";
import { idsOf, type CompiledPack } from "../pack/compiled.ts";
import { newGame } from "../save/save.ts";
import { COMMAND_KINDS, intentFault, type PackedCommand } from "../simulation/commands.ts";
import { formatHash, type Simulation } from "../simulation/simulation.ts";
import { ReplayError } from "./format.ts";
import { ReplayPlayer } from "./player.ts";
import type { Keyframe, Replay } from "./replay.ts";

/** How a game stands. */
export interface Outcome {
  readonly game: string;
  readonly tick: number;
  readonly hash: string;
  readonly seed: number;
  readonly variables: Readonly<Record<string, number>>;
  readonly players: readonly {
    readonly id: number;
    readonly name: string;
    readonly variables: Readonly<Record<string, number>>;
  }[];
}

export interface Verdict extends Outcome {
  /**
   * Whether players' intents alone led to this outcome, on the trusted kernel and pack, from the start that the seed
   * gives.
   */
  readonly proven: boolean;
  /** Why it is not. */
  readonly doubts: readonly string[];
}

export interface Trusted {
  readonly kernelFingerprint: string;
  readonly packFingerprints: readonly string[];
}

export function outcomeOf({ simulation, pack }: { simulation: Simulation; pack: CompiledPack }): Outcome {
  const snapshot = simulation.snapshot();
  const variables = idsOf(pack, "roomVariables").map((name) => [name, snapshot.variable(name) ?? 0] as const);
  return {
    game: pack.id,
    tick: simulation.tick,
    hash: formatHash(simulation.hash()),
    seed: snapshot.seed,
    variables: Object.fromEntries(variables),
    players: snapshot.players().map(({ id, name, variables }) => ({ id, name, variables })),
  };
}

/** Throws a `ReplayError` at the first hash or checkpoint that differs. `progress` hears of each position. */
export function verifyReplay(
  replay: Replay,
  kernel: Kernel,
  trusted: Trusted,
  progress?: (position: number) => void,
): Verdict {
  const player = new ReplayPlayer(replay, kernel);
  const doubts = new Set(doubtsOfStart(player, kernel, trusted));
  let next = 0;
  for (;;) {
    for (; replay.keyframes.at(next)?.position === player.position; next++) compare(player, replay.keyframes[next]);
    if (player.ended) break;
    for (const command of player.step().filter(isPrivileged)) {
      doubts.add(`it has the privileged command "${COMMAND_KINDS[command.kind] ?? "unknown"}"`);
    }
    progress?.(player.position);
  }
  return { ...outcomeOf(player), proven: doubts.size === 0, doubts: [...doubts] };
}

function doubtsOfStart({ replay, pack, simulation }: ReplayPlayer, kernel: Kernel, trusted: Trusted): string[] {
  const doubts = [];
  if (kernel.fingerprint !== trusted.kernelFingerprint) doubts.push("its kernel is not the installed one");
  if (!trusted.packFingerprints.includes(pack.fingerprint)) doubts.push("its pack is not an installed one");
  // Another kernel may not be able to start this pack from a save, and the replay is unproven already.
  if (
    doubts.length === 0 &&
    !isSame(newGame(kernel, pack, simulation.snapshot().seed).checkpoint(), simulation.checkpoint())
  ) {
    doubts.push("it does not start from the state that its seed gives");
  }
  if (replay.epochs.length > 1) doubts.push("a save or another pack was loaded during it");
  return doubts;
}

/** Joining and leaving are the room's to write, and are part of any match. An intent in the authority's name is not. */
function isPrivileged(command: PackedCommand): boolean {
  const kind = COMMAND_KINDS[command.kind];
  return command.player === 0 || (kind !== "join" && kind !== "leave" && intentFault(command) !== undefined);
}

/** Byte for byte, since a forger could match the fast hash and show a viewer who seeks another game. */
function compare({ replay, simulation, position }: ReplayPlayer, { epoch, state }: Keyframe): void {
  // The state that a load replaced is gone, and nothing plays from it.
  if (epoch !== replay.keyframeFor(position).epoch) return;
  const differs = new ReplayError(`its checkpoint at tick ${simulation.tick} is not the state that its commands give`);
  try {
    if (
      state.hash === simulation.hash() &&
      isSame(unpackState(state, simulation.maxCheckpointBytes), simulation.checkpoint())
    )
      return;
  } catch {
    // One that cannot be decompressed differs too.
  }
  throw differs;
}

function isSame(one: Uint8Array, other: Uint8Array): boolean {
  return one.length === other.length && one.every((byte, at) => byte === other[at]);
}
