// A stock Firefox, which Playwright cannot drive. It opens a page on loopback, and the page posts its result back.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { Program } from "./programs.ts";

export const FIREFOX: Program = {
  setting: "LOCKSTRIDE_FIREFOX",
  names: ["firefox-esr", "firefox", "firefox.exe"],
  usualPlaces: ["/Applications/Firefox.app/Contents/MacOS/firefox", "C:\\Program Files\\Mozilla Firefox\\firefox.exe"],
};

const TURNED_OFF = [
  "app.normandy.enabled",
  "app.update.auto",
  "browser.newtabpage.enabled",
  "browser.region.update.enabled",
  "browser.safebrowsing.downloads.enabled",
  "browser.safebrowsing.malware.enabled",
  "browser.safebrowsing.phishing.enabled",
  "browser.search.update",
  "browser.shell.checkDefaultBrowser",
  "datareporting.healthreport.uploadEnabled",
  "datareporting.policy.dataSubmissionEnabled",
  "datareporting.usage.uploadEnabled",
  "dom.push.connection.enabled",
  "extensions.getAddons.cache.enabled",
  "extensions.update.enabled",
  "media.gmp-manager.updateEnabled",
  "network.captive-portal-service.enabled",
  "network.connectivity-service.enabled",
  "network.proxy.allow_bypass",
  "network.proxy.failover_direct",
  "toolkit.telemetry.enabled",
  "toolkit.telemetry.unified",
];

interface Outcome {
  readonly value?: unknown;
  readonly error?: string;
}

/** Runs a script in a page, and gives what an expression then resolves to, by way of JSON. */
export async function evaluateInFirefox(path: string, script: string, expression: string): Promise<unknown> {
  const { port, posted } = await servePage(
    `${script};\nPromise.resolve(${expression}).then((value) => post({ value }))`,
  );
  const { value, error } = await Promise.race([posted, runFirefox(path, port)]);
  if (error !== undefined) throw new Error(`in Firefox: ${error}`);
  return value;
}

const PAGE = `<!doctype html><meta charset="utf-8"><script>
  const post = (outcome) => fetch("/outcome", { method: "POST", body: JSON.stringify(outcome) });
  onerror = (message) => post({ error: message });
  onunhandledrejection = ({ reason }) => post({ error: String(reason) });
</script><script src="/script.js"></script>`;

async function servePage(script: string): Promise<{ port: number; posted: Promise<Outcome> }> {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void server.close().closeAllConnections());
  const posted = new Promise<Outcome>((resolve, reject) => {
    server.on("request", (request, response) => {
      if (request.url === "/") response.setHeader("content-type", "text/html").end(PAGE);
      else if (request.url === "/script.js") response.setHeader("content-type", "text/javascript").end(script);
      else if (request.url === "/outcome") (json(request) as Promise<Outcome>).then(resolve, reject);
      else response.writeHead(404).end();
    });
  });
  await once(server, "listening");
  return { port: (server.address() as AddressInfo).port, posted };
}

/** Whatever has no switch goes to the page's own server as a proxy, which forwards nothing. */
function preferences(port: number): string {
  const values = {
    ...Object.fromEntries(TURNED_OFF.map((name) => [name, false])),
    "browser.startup.homepage_override.mstone": "ignore",
    "dom.max_script_run_time": 0,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": port,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": port,
  };
  return Object.entries(values)
    .map(([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`)
    .join("");
}

/** Resolves if Firefox stops, which it does only by failing or when the test is over. */
async function runFirefox(path: string, port: number): Promise<Outcome> {
  const profile = await mkdtemp(join(tmpdir(), "lockstride-firefox-"));
  await writeFile(join(profile, "user.js"), preferences(port));
  const env = { ...process.env, HOME: profile, MOZ_CRASHREPORTER_DISABLE: "1" };
  const words = ["--headless", "--no-remote", "--profile", profile, `http://127.0.0.1:${port}/`];
  const firefox = spawn(path, words, { env, stdio: ["ignore", "ignore", "pipe"] });
  let log = "";
  firefox.stderr.on("data", (chunk) => (log += String(chunk)));
  const exited = once(firefox, "exit");
  onTestFinished(async () => {
    firefox.kill();
    await exited;
    await rm(profile, { recursive: true, maxRetries: 10 });
  });
  await exited;
  return { error: `it stopped before the page answered\n${log}` };
}
