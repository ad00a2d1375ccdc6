// What `lockstride dev` does while a pack has never yet compiled: there is no game to serve, so it serves the problems.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { setTimeout as delay } from "node:timers/promises";
import { formatProblem, type Problem } from "../../host/pack/errors.ts";
import { escaped } from "../hosting/page.ts";
import { listen } from "../hosting/listen.ts";
import { send } from "../hosting/responses.ts";
import type { DevOptions } from "./dev-server.ts";
import { isSound, readRevision, type Revision, type SoundRevision } from "./revision.ts";
import { describeLinks, printProblems } from "./terminal.ts";

export interface Mended {
  readonly revision: SoundRevision;
  /** The port that the problems were served on, which the open pages expect the game on. */
  readonly port: number;
}

const UNAVAILABLE = 503;
const POLL_MS = 250;
const WAITING = "The game starts when these are mended.";

/** Resolves when the pack compiles, or with nothing when it is stopped first. Either way the port is free again. */
export async function waitForMend(
  broken: Revision,
  options: DevOptions,
  stopped: AbortSignal,
): Promise<Mended | undefined> {
  let revision = broken;
  const http = createServer((_, response) => {
    send(response, UNAVAILABLE, "text/html; charset=utf-8", Buffer.from(page(revision.errors)));
  });
  const url = await listen(http, options);
  const { port } = http.address() as AddressInfo;
  console.log(describeLinks(url, options.key).join("\n"));
  try {
    for (let printed = ""; !isSound(revision); revision = await readRevision(revision.folders, revision)) {
      if (stopped.aborted) return undefined;
      if (printed !== JSON.stringify(revision.errors)) printProblems(revision.errors, WAITING);
      printed = JSON.stringify(revision.errors);
      await delay(POLL_MS);
    }
    return { revision, port };
  } finally {
    const closed = once(http.close(), "close");
    http.closeAllConnections();
    await closed;
  }
}

/** It loads itself again when the server has anything else to say. A request fails while the game takes over the port. */
function page(problems: readonly Problem[]): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Lockstride</title>
<body style="margin: 2em; background: #12142a; color: #f1eee6; font: 15px/1.5 system-ui, sans-serif">
<h1>${WAITING}</h1>
<pre role="alert" style="white-space: pre-wrap; color: #ff9c94">${escaped(problems.map(formatProblem).join("\n"))}</pre>
<script>
  const shown = document.querySelector("pre").textContent;
  const check = (html) =>
    new DOMParser().parseFromString(html, "text/html").querySelector("pre")?.textContent === shown || location.reload();
  setInterval(() => fetch("/").then((response) => response.text()).then(check, () => {}), 400);
</script>
`;
}
