import type { Logger } from "pino";
import type { Room } from "../../host/room/room.ts";
import { RecordingFile } from "../files/recording.ts";

/** Starts a replay of a room. Call what it gives after the room has closed. Throws a `UserError`. */
export function recordRoom({ match }: Room, id: string, folder: string, log: Logger): () => void {
  const startedAt = new Date().toISOString().replace(/[-:]|\.\d+/g, "");
  const file = RecordingFile.inFolder(folder, `${id}-${startedAt}`);
  log.info({ room: id, file: file.path }, "the room is being recorded");
  file.onFault = (reason) => log.error({ room: id, reason }, "the recording has stopped, and the room goes on");
  match.record(file.sink);
  return () => file.close();
}
