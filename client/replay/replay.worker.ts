// The only place where a replay's kernel is loaded and run. The page ends this worker if it stops answering.
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { encodePack } from "../../host/pack/encoding.ts";
import { carriedKernel } from "../../host/replay/carried-kernel.ts";
import { ReplayPlayer } from "../../host/replay/player.ts";
import { Replay } from "../../host/replay/replay.ts";
import { encodeSave } from "../../host/save/save-file.ts";
import { saveGame } from "../../host/save/save.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { checkDrawable, drawablePack } from "./drawable.ts";
import { plainTables, type Answer, type Call, type Calls } from "./views.ts";

const MAX_EVENTS = 2000;
const SIGN_OF_LIFE_MS = 500;

let player: ReplayPlayer;
let sentPack: CompiledPack | undefined;
let answeredAtMs = 0;
let tickMs = 0;

const calls: Calls = {
  async open(bytes) {
    const replay = new Replay(bytes);
    answer("working");
    player = new ReplayPlayer(replay, await carriedKernel(replay));
    const loads = replay.epochs.slice(1).map(({ position }) => position);
    return { length: replay.length, loads, cutShort: replay.endReason === undefined };
  },

  view(from, to) {
    seek(from);
    let events: GameEvent[] = [];
    while (player.position < to) {
      step();
      events = events.concat(player.simulation.events()).slice(-MAX_EVENTS);
    }
    const { simulation, pack, position } = player;
    const isNew = pack.fingerprint !== sentPack?.fingerprint;
    const setting = isNew ? { pack: drawablePack(pack), tables: plainTables(simulation.tables) } : undefined;
    const [checkpoint, hash] = [simulation.checkpoint(), formatHash(simulation.hash())];
    checkDrawable(simulation.view(checkpoint), pack);
    sentPack = pack;
    return { position, hash, tickMs, checkpoint, events, setting };
  },

  save(position) {
    seek(position);
    return {
      save: encodeSave(saveGame(player.simulation, player.pack, player.authoritysNext)),
      pack: encodePack(drawablePack(player.pack)),
    };
  },
};

/** Tick by tick, so that a long seek is not taken for a kernel that is stuck. */
function seek(position: number): void {
  const keyframe = player.replay.keyframeFor(position).position;
  player.seek(player.position <= position ? Math.max(player.position, keyframe) : keyframe);
  while (player.position < position) step();
}

function step(): void {
  const startedAtMs = performance.now();
  player.step();
  tickMs += (performance.now() - startedAtMs - tickMs) / 8;
  if (performance.now() - answeredAtMs > SIGN_OF_LIFE_MS) answer("working");
}

function answer(value: Answer): void {
  answeredAtMs = performance.now();
  postMessage(value);
}

async function run({ name, given }: Call): Promise<void> {
  try {
    answer({ result: await (calls[name] as (...given: unknown[]) => unknown)(...given) });
  } catch (error) {
    answer({ fault: (error as Error).message });
  }
}

addEventListener("message", ({ data }: MessageEvent<Call>) => void run(data));
