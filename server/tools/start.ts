// `npm start`: the server, with the client served from its source by Vite on the same port.
import type { Server } from "node:http";
import { createServer } from "vite";
import { run } from "../cli/run.ts";
import { serveCommand } from "../commands/serve.ts";
import type { ClientFiles } from "../hosting/client.ts";
import { withMeta, type PageMeta } from "../hosting/page.ts";
import { installedPath } from "../installation.ts";
import { DATABASE_FILE } from "../storage/sqlite/open.ts";

/** Vite serves any file of the project but these. All but the last are its own defaults. */
const HIDDEN = [
  ".env",
  ".env.*",
  "*.{crt,pem,key,p12,pfx,cer,der}",
  ".npmrc",
  ".yarnrc.yml",
  "**/.git/**",
  `${DATABASE_FILE}*`,
];

async function viteClient(http: Server, meta: PageMeta): Promise<ClientFiles> {
  const vite = await createServer({
    configFile: installedPath("vite.config.ts"),
    appType: "mpa",
    plugins: [{ name: "meta", transformIndexHtml: (html) => withMeta(html, meta) }],
    logLevel: "warn",
    server: { middlewareMode: true, ws: { server: http }, fs: { deny: HIDDEN } },
  });
  return { handle: vite.middlewares, close: () => vite.close() };
}

await run(serveCommand(viteClient).name("npm start --"));
