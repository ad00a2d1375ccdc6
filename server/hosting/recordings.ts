import type { Logger } from "pino";
import { RecordingFile } from "../files/recording.ts";
import type { Rooms } from "./rooms.ts";

/** Starts a replay of each room. Call what it gives after the rooms have closed. Throws a `UserError`. */
export function recordRooms(rooms: Rooms, folder: string, log: Logger): () => void {
  const startedAt = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  const files = [...rooms].map(([id, { match }]) => {
    const file = RecordingFile.inFolder(folder, `${id}-${startedAt}`);
    log.info({ room: id, file: file.path }, "the room is being recorded");
    file.onFault = (reason) => log.error({ room: id, reason }, "the recording has stopped, and the room goes on");
    match.record(file.sink);
    return file;
  });
  return () => files.forEach((file) => file.close());
}
