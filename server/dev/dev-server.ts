import type { IncomingMessage, ServerResponse } from "node:http";
import type { Edit, Notice } from "../../host/dev/protocol.ts";
import type { Problem } from "../../host/pack/errors.ts";
import { isUserError } from "../cli/errors.ts";
import { builtClient } from "../hosting/client.ts";
import { pathOf } from "../hosting/responses.ts";
import { startServer, type GameServer, type ServerOptions } from "../hosting/server.ts";
import { equipForScripts } from "../scripts/rooms.ts";
import { Editor } from "./editor/editor.ts";
import { Pages } from "./pages.ts";
import type { SoundRevision } from "./revision.ts";
import { plainLog, printNotice, printProblems } from "./terminal.ts";
import { Workshop } from "./workshop.ts";

export interface DevOptions extends Pick<
  ServerOptions,
  "kernel" | "port" | "host" | "mode" | "bots" | "plugins" | "recordings"
> {
  /** What a page must have to edit. */
  readonly key: string;
}

const FOUND = 302;

/** One game's room, served with hot reload and the editor. */
export class DevServer {
  private readonly workshop: Workshop;
  private readonly editor: Editor;

  private constructor(
    private readonly server: GameServer,
    private readonly pages: Pages,
    first: SoundRevision,
    log: ServerOptions["log"],
  ) {
    const room = server.rooms.get(first.pack.id)!;
    this.workshop = new Workshop(first, (pack, adoptions) => server.replacePack(pack, adoptions), {
      problems: (problems) => this.reportProblems(problems),
      notice: (notice) => this.report(notice),
      prepare: (pack) => equipForScripts(room, pack, log),
    });
    this.editor = new Editor(this.workshop, room);
    pages.onEdit = (edit) => this.edit(edit);
    this.showStatus();
  }

  static async start(first: SoundRevision, options: DevOptions): Promise<DevServer> {
    const pages = new Pages(options.key);
    const log = plainLog((text) => pages.tell({ text, warning: true }));
    const server = await startServer({
      ...options,
      packs: [first.pack],
      maxRooms: 0,
      log,
      meta: { "lockstride-dev": "true" },
      intercept: (request, response) => sendToRoom(request, response, first.pack.id),
      client: (http, meta) => {
        pages.attach(http);
        return builtClient(http, meta);
      },
    });
    return new DevServer(server, pages, first, log);
  }

  get url(): string {
    return this.server.url;
  }

  /** Takes up whatever has changed in the files. */
  refresh(): Promise<void> {
    return this.workshop.afterRefresh(() => this.showStatus()).catch((error) => printNotice(this.failure(error)));
  }

  async close(): Promise<void> {
    this.pages.close();
    await this.server.close();
  }

  private async edit(edit: Edit): Promise<Notice> {
    const notice = await this.editor.apply(edit).then(
      (text): Notice => ({ text }),
      (error) => this.failure(error),
    );
    printNotice(notice);
    this.showStatus();
    return notice;
  }

  /** Even a fault of our own leaves the game running, since its state would be lost with the process. */
  private failure(error: unknown): Notice {
    if (!isUserError(error)) console.error(error);
    return { text: `Not done: ${error instanceof Error ? error.message : String(error)}`, warning: true };
  }

  private showStatus(): void {
    const { problems, sources } = this.workshop;
    this.pages.show({ problems, sources, ...this.editor.next });
  }

  private report(notice: Notice): void {
    printNotice(notice);
    this.pages.tell(notice);
  }

  private reportProblems(problems: readonly Problem[]): void {
    if (problems.length > 0) printProblems(problems, "The last good version is still running.");
    else printNotice({ text: "The problems are mended." });
  }
}

/** The menu and single player would show a game that does not follow the files. */
function sendToRoom(request: IncomingMessage, response: ServerResponse, room: string): boolean {
  const query = new URLSearchParams(request.url?.split("?")[1]);
  if (request.method !== "GET" || pathOf(request) !== "/" || query.has("room")) return false;
  query.delete("game");
  query.set("room", room);
  response.writeHead(FOUND, { Location: `/?${query.toString()}`, "Cache-Control": "no-store" }).end();
  return true;
}
