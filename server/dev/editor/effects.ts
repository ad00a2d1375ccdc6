import type { Room } from "../../../host/room/room.ts";
import type { Adoptions } from "../../../host/save/carry.ts";
import { stableIds } from "../../../host/save/saved-state.ts";
import type { EntityId } from "../../../host/simulation/commands.ts";
import type { GameEvent } from "../../../host/simulation/events.ts";
import type { Effect, Subject } from "./step.ts";

/** A room that has stopped never ticks again. */
const LONGEST_TICK_MS = 5000;

/** Changes a running game by command, so that every replica and the recording have the change. */
export class Effects {
  private ticked?: (spawns: GameEvent[]) => void;

  constructor(private readonly room: Room) {
    room.match.addSource({ name: "the editor", ticked: (turn) => this.ticked?.(turn.events(["spawned"])) });
  }

  /** Resolves when the commands have run, with the entity that a new placement must take for its own. */
  async apply({ commands = [], appear, vanish }: Effect): Promise<Adoptions> {
    const { match } = this.room;
    const target = vanish ? this.find(vanish) : 0;
    for (const command of commands) match.command(command);
    if (target) match.command({ kind: "remove", target });
    if (appear?.spawn) match.command(appear.spawn);
    const spawns = await this.nextTick();
    if (!appear?.spawn) return new Map();
    const { type, x, y } = appear.spawn;
    const distance = (event: GameEvent): number => Math.hypot(event.x - x, event.y - y);
    const ofType = spawns.filter(({ name }) => name === type);
    appear.id = ofType.sort((a, b) => distance(a) - distance(b)).at(0)?.entity ?? 0;
    return new Map(appear.id && appear.placement ? [[appear.id, appear.placement]] : []);
  }

  /** Zero if it has gone. */
  private find({ id, placement }: Subject): EntityId {
    const snapshot = this.room.match.simulation.snapshot();
    if (placement === undefined) return snapshot.entity(id)?.id ?? 0;
    const value = stableIds(snapshot.pack, "placements").indexOf(placement) + 1;
    const row = value === 0 ? -1 : Array.from(snapshot.column("entities", "placement")).indexOf(value);
    return snapshot.column("entities", "id")[row] ?? 0;
  }

  private nextTick(): Promise<GameEvent[]> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => this.ticked?.([]), LONGEST_TICK_MS).unref();
      this.ticked = (spawns) => {
        clearTimeout(timer);
        this.ticked = undefined;
        resolve(spawns);
      };
    });
  }
}
