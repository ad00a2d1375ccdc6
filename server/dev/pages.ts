// The sockets at `/dev`. Every page hears how the files are, and one that has the key may edit.
import { timingSafeEqual } from "node:crypto";
import type { IncomingMessage, Server } from "node:http";
import { WebSocketServer, type WebSocket } from "ws";
import { DEV_PATH, editSchema, KEY_PARAMETER } from "../../host/dev/protocol.ts";
import type { DevMessage, DevStatus, Edit, Notice } from "../../host/dev/protocol.ts";
import { originFault } from "../hosting/admission.ts";
import { pathOf } from "../hosting/responses.ts";

const MAX_MESSAGE_BYTES = 1 << 16;
/** A page that has this much unread is cut off. It gets the present status when it connects again. */
const MAX_UNREAD_BYTES = 1 << 22;
const MOST_GUESTS = 256;
const POLICY_VIOLATION = 1008;

export class Pages {
  onEdit?: (edit: Edit) => Promise<Notice>;
  private readonly sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  private readonly developers = new WeakSet<WebSocket>();
  private status: DevStatus = { problems: [], sources: {} };

  /** A friend does not have the key, and nor does another site, even one whose name has been pointed at this server. */
  constructor(private readonly key: string) {}

  attach(http: Server): void {
    http.on("upgrade", (request, socket, head) => {
      if (pathOf(request) === "/ws") return;
      const mayEdit = this.hasKey(request);
      const fits = mayEdit || this.sockets.clients.size < MOST_GUESTS;
      if (pathOf(request) !== DEV_PATH || originFault(request, {}) || !fits) return void socket.destroy();
      this.sockets.handleUpgrade(request, socket, head, (page) => this.admit(page, mayEdit));
    });
  }

  show(status: DevStatus): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    for (const page of this.sockets.clients) this.sendStatus(page);
  }

  tell(notice: Notice): void {
    for (const page of this.sockets.clients) send(page, { type: "notice", ...notice });
  }

  close(): void {
    for (const page of this.sockets.clients) page.terminate();
    this.sockets.close();
  }

  private hasKey({ url = "" }: IncomingMessage): boolean {
    const given = Buffer.from(new URLSearchParams(url.split("?")[1]).get(KEY_PARAMETER) ?? "");
    return given.length === this.key.length && timingSafeEqual(given, Buffer.from(this.key));
  }

  private admit(page: WebSocket, mayEdit: boolean): void {
    if (mayEdit) this.developers.add(page);
    page.on("error", () => page.terminate());
    page.on("message", (data: Buffer) => {
      if (!mayEdit) return page.close(POLICY_VIOLATION, "only the developer may edit");
      const edit = readEdit(data.toString());
      if (!edit) return page.close(POLICY_VIOLATION, "that is not an edit");
      void this.onEdit?.(edit).then((notice) => send(page, { type: "notice", ...notice }));
    });
    this.sendStatus(page);
  }

  private sendStatus(page: WebSocket): void {
    send(page, { type: "status", mayEdit: this.developers.has(page), ...this.status });
  }
}

function send(page: WebSocket, message: DevMessage): void {
  if (page.bufferedAmount > MAX_UNREAD_BYTES) page.terminate();
  else page.send(JSON.stringify(message));
}

function readEdit(text: string): Edit | undefined {
  try {
    return editSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
