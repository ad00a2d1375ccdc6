import { randomBytes, randomInt } from "node:crypto";
import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Plugin } from "../../host/library/plugin.ts";
import type { Clock } from "../../host/net/clock.ts";
import { locationIds, type CompiledPack } from "../../host/pack/compiled.ts";
import { RoomError } from "../../host/room/errors.ts";
import { Room, type RoomOptions, type RoomReport } from "../../host/room/room.ts";
import type { Adoptions } from "../../host/save/carry.ts";
import { UserError } from "../cli/errors.ts";
import { addPlugins, checkPluginsFit } from "../plugins/rooms.ts";
import { startWithScripts } from "../scripts/rooms.ts";
import { recordRoom } from "./recordings.ts";
import { logReport } from "./reports.ts";

/** By id, in the order that they were opened. */
export type Rooms = ReadonlyMap<string, Room>;

export interface RoomsOptions extends Pick<RoomOptions, "mode" | "graceMs" | "seats"> {
  readonly kernel: Kernel;
  readonly packs: readonly CompiledPack[];
  readonly log: Logger;
  /** For each room. */
  readonly bots?: number;
  /** Runs with no players, in each room whose pack has it. */
  readonly location?: string;
  /** The folder that gets a replay of each room. */
  readonly recordings?: string;
  /** For each room. */
  readonly plugins?: readonly Plugin[];
  /** Hears of each room just before its first tick. A function that it returns is called when the room has closed. */
  readonly opened?: (room: Room, id: string) => (() => void) | void;
}

export function newToken(): string {
  return randomBytes(16).toString("base64url");
}

/** A server's rooms. Each game has a standing room with the game's id, whose pack is the game's present one. */
export class Lobby {
  readonly rooms = new Map<string, Room>();
  /** The standing rooms. */
  readonly games = new Map<string, Room>();
  private readonly endings = new Map<string, (() => void)[]>();

  /** Makes the standing rooms, which wait for `start`. Throws a `UserError`. */
  constructor(
    private readonly options: RoomsOptions,
    private readonly clock: Clock,
  ) {
    checkOptions(options);
    for (const pack of options.packs) {
      if (this.rooms.has(pack.id)) {
        throw new UserError(`two packs have the name "${pack.id}", and a room's id must be unique`);
      }
      this.games.set(pack.id, this.make(pack.id, pack));
    }
  }

  start(): void {
    for (const [id, room] of this.games) this.begin(id, room);
  }

  /** Opens and starts one more room. */
  open(id: string, pack: CompiledPack): Room {
    const room = this.make(id, pack);
    try {
      this.begin(id, room);
    } catch (error) {
      this.close(id, "the room could not be opened");
      throw error;
    }
    return room;
  }

  /** No id means the first room. Throws a `RoomError`. */
  find(id: string): Room {
    const room = id === "" ? [...this.games.values()].at(0) : this.rooms.get(id);
    if (!room) throw new RoomError(`there is no room "${id.slice(0, 64)}"`);
    return room;
  }

  close(id: string, reason: string): void {
    this.end(id, reason);
    this.rooms.delete(id);
  }

  stop(reason: string): void {
    for (const id of this.rooms.keys()) this.end(id, reason);
  }

  /** `adoptions` are for the standing room. */
  replacePack(pack: CompiledPack, adoptions?: Adoptions): { lost: string[] } {
    const standing = this.games.get(pack.id);
    if (!standing) throw new UserError(`the game's id is now "${pack.id}", and a new id needs the server restarted`);
    const lost = new Set(standing.reload(pack, adoptions).lost);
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

  private make(id: string, pack: CompiledPack): Room {
    const { kernel, log, mode, graceMs, seats, bots = 0, location } = this.options;
    const roomLog = log.child({ room: id });
    const report = (report: RoomReport): void => logReport(roomLog, report);
    const seed = randomInt(2 ** 32);
    const room = new Room({ kernel, pack, clock: this.clock, mode, graceMs, seats, newToken, seed, report });
    if (bots > 0) room.match.addBots(bots);
    if (location !== undefined && locationIds(pack).includes(location)) {
      room.match.command({ kind: "keepRunning", location, running: true });
    }
    this.rooms.set(id, room);
    return room;
  }

  private begin(id: string, room: Room): void {
    const { recordings, log, plugins, opened } = this.options;
    const endings: (() => void)[] = [];
    this.endings.set(id, endings);
    if (recordings !== undefined) endings.push(recordRoom(room, id, recordings, log));
    endings.push(addPlugins(room, plugins, log.child({ room: id })));
    const ending = opened?.(room, id);
    if (typeof ending === "function") endings.push(ending);
    startWithScripts(room, log.child({ room: id }));
  }

  private end(id: string, reason: string): void {
    this.rooms.get(id)?.close(reason);
    for (const ending of this.endings.get(id) ?? []) ending();
    this.endings.delete(id);
  }
}

function checkOptions({ packs, mode, bots = 0, location, recordings, plugins }: RoomsOptions): void {
  checkPluginsFit(mode, plugins);
  if (mode === "relay" && (bots > 0 || location !== undefined)) {
    throw new UserError(`${bots > 0 ? "--bots" : "--location"} needs a server that simulates; use --mode lockstep`);
  }
  if (mode === "relay" && recordings !== undefined) {
    throw new UserError("--record needs a server that simulates, to write checkpoints; use --mode lockstep");
  }
  const locations = packs.flatMap((pack) => locationIds(pack));
  if (location !== undefined && !locations.includes(location)) {
    throw new UserError(`there is no location "${location}"; the locations are: ${locations.join(", ")}`);
  }
}
