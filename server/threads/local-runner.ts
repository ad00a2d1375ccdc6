import type { Clock } from "../../host/net/clock.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import type { Room } from "../../host/room/room.ts";
import type { Adoptions } from "../../host/save/carry.ts";
import { LocalRoom, type LocalOptions } from "./local-room.ts";
import type { RoomListener, RoomOrder, Runner } from "./runner.ts";

/** Runs rooms in the main thread, where their owner can reach into them. */
export class LocalRunner implements Runner {
  /** By id, in the order that they were opened. */
  readonly rooms = new Map<string, Room>();

  constructor(
    private readonly options: LocalOptions,
    private readonly clock: Clock,
  ) {}

  open(order: RoomOrder, listener: RoomListener): LocalRoom {
    const local = new LocalRoom(order, this.options, listener, this.clock);
    const close = local.close.bind(local);
    this.rooms.set(order.id, local.room);
    local.close = (reason, retry) => {
      close(reason, retry);
      if (this.rooms.get(order.id) === local.room) this.rooms.delete(order.id);
    };
    return local;
  }

  /**
   * Reloads a game's rooms. If its standing room cannot, this throws and changes nothing. `adoptions` are for that one.
   */
  replacePack(pack: CompiledPack, adoptions?: Adoptions): { lost: string[] } {
    const standing = this.rooms.get(pack.id);
    const lost = new Set(standing?.reload(pack, adoptions).lost);
    for (const [id, room] of this.rooms) {
      if (room === standing || room.pack.id !== pack.id || room.ended !== undefined) continue;
      try {
        for (const loss of room.reload(pack).lost) lost.add(loss);
      } catch (error) {
        lost.add(`the room "${id}" keeps its old pack: ${(error as Error).message}`);
      }
    }
    return { lost: [...lost] };
  }

  close(): void {}
}
