import { randomBytes, randomInt } from "node:crypto";
import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Kernel } from "../../host/kernel/kernel.ts";
import type { Clock } from "../../host/net/clock.ts";
import { describeDesync } from "../../host/net/desync.ts";
import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import { Room, type RoomOptions, type RoomReport } from "../../host/room/room.ts";
import { UserError } from "../cli/errors.ts";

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
}

export function newToken(): string {
  return randomBytes(16).toString("base64url");
}

/** Makes one room for each pack. None has started. */
export function openRooms(options: RoomsOptions, clock: Clock): Rooms {
  const { kernel, packs, log, mode, graceMs, seats, bots = 0, location } = options;
  if (mode === "relay" && (bots > 0 || location !== undefined)) {
    throw new UserError(`${bots > 0 ? "--bots" : "--location"} needs a server that simulates; use --mode lockstep`);
  }
  if (mode === "relay" && options.recordings !== undefined) {
    throw new UserError("--record needs a server that simulates, to write checkpoints; use --mode lockstep");
  }
  const locations = packs.flatMap((pack) => idsOf(pack, "locations"));
  if (location !== undefined && !locations.includes(location)) {
    throw new UserError(`there is no location "${location}"; the locations are: ${locations.join(", ")}`);
  }
  const rooms = new Map<string, Room>();
  for (const pack of packs) {
    if (rooms.has(pack.id)) throw new UserError(`two packs have the name "${pack.id}", and a room's id must be unique`);
    const roomLog = log.child({ room: pack.id });
    const report = (report: RoomReport): void => logReport(roomLog, report);
    const room = new Room({ kernel, pack, clock, mode, graceMs, seats, newToken, seed: randomInt(2 ** 32), report });
    if (bots > 0) room.match.addBots(bots);
    if (location !== undefined && idsOf(pack, "locations").includes(location)) {
      room.match.command({ kind: "keepRunning", location, running: true });
    }
    rooms.set(pack.id, room);
  }
  return rooms;
}

function logReport(log: Logger, report: RoomReport): void {
  if (report.kind === "joined") return log.info({ player: report.player, playerName: report.name }, "a player joined");
  if (report.kind === "left") return log.info({ player: report.player, reason: report.reason }, "a player left");
  if (report.kind === "dropped") return log.info({ player: report.player, reason: report.reason }, "a player dropped");
  if (report.kind === "returned") return log.info({ player: report.player }, "a player returned");
  if (report.kind === "desync") {
    const { player, report: desync } = report;
    return log.warn({ player, ...desync, summary: describeDesync(desync) }, "a client reports a desync");
  }
  if (report.kind === "fault") return log.warn({ tick: report.tick }, report.message);
  log.error({ err: report.error }, "the room has stopped");
  if (!report.file) return;
  storeFailure(report.file).then(
    (file) => log.error({ file }, "this replay reproduces the failure"),
    (error: unknown) => log.error({ err: error }, "the replay that reproduces the failure could not be written"),
  );
}

async function storeFailure(bytes: Uint8Array): Promise<string> {
  const file = join(await mkdtemp(join(tmpdir(), "lockstride-")), "failure.replay");
  await writeFile(file, bytes);
  return file;
}
