// `npm start`: the server, with the client served from its source by Vite on the same port.
import type { Server } from "node:http";
import { createServer } from "vite";
import { run } from "../cli/run.ts";
import { serveCommand } from "../commands/serve.ts";
import type { ClientFiles } from "../hosting/client.ts";
import { withMeta, type PageMeta } from "../hosting/page.ts";
import { installedPath } from "../installation.ts";

async function viteClient(http: Server, meta: PageMeta): Promise<ClientFiles> {
  const vite = await createServer({
    configFile: installedPath("vite.config.ts"),
    appType: "mpa",
    plugins: [{ name: "meta", transformIndexHtml: (html) => withMeta(html, meta) }],
    logLevel: "warn",
    server: { middlewareMode: true, ws: { server: http } },
  });
  return { handle: vite.middlewares, close: () => vite.close() };
}

await run(serveCommand(viteClient).name("npm start --"));
