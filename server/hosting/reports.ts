import { mkdtemp, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Logger } from "pino";
import { describeDesync } from "../../host/net/desync.ts";
import type { RoomReport } from "../../host/room/room.ts";

export function logReport(log: Logger, report: RoomReport): void {
  if (report.kind === "departed") return;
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
