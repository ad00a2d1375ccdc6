import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { siteFiles } from "../../../server/export/site.ts";
import { builtClient, filesIn } from "../../../server/hosting/client.ts";
import { builtPath } from "../../../server/installation.ts";
import { serveHttp } from "../../support/http.ts";
import { horde } from "../../support/room.ts";
import { scratchFolder } from "../../support/scratch.ts";

const kernelPath = `assets/${readdirSync(builtPath("dist/client/assets")).find((name) => /^kernel.*wasm$/.test(name))}`;

function serveClient() {
  const { handle } = builtClient();
  return serveHttp((request, response) => handle(request, response, () => response.writeHead(404).end()));
}

test.each([
  ["gzip, deflate, br, zstd", "br"],
  ["gzip, deflate", "gzip"],
  ["identity", null],
])("a browser that offers %s is sent an asset as %s, to keep", async (offer, encoding) => {
  const response = await fetch((await serveClient()) + kernelPath, { headers: { "Accept-Encoding": offer } });
  expect(response.headers.get("Content-Encoding")).toBe(encoding);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/wasm",
    "cache-control": "public, max-age=31536000, immutable",
    vary: "Accept-Encoding",
  });
  expect(readFileSync(builtPath("dist/kernel.wasm")).equals(new Uint8Array(await response.arrayBuffer()))).toBe(true);
});

test("an asset with no compressed copy, as in the package, is gzipped for a browser that offers that", async () => {
  const code = "console.log(1);".repeat(100);
  const files = filesIn(scratchFolder({ "assets/a-1.js": code }));
  const url = await serveHttp((request, response) => files(request, response, () => response.writeHead(404).end()));
  const ask = (name: string, offer: string) => fetch(`${url}assets/${name}`, { headers: { "Accept-Encoding": offer } });
  const [small, plain] = [await ask("a-1.js", "gzip, br"), await ask("a-1.js", "identity")];
  expect(Object.fromEntries(small.headers)).toMatchObject({
    "content-encoding": "gzip",
    "content-type": "text/javascript",
    "cache-control": "public, max-age=31536000, immutable",
  });
  expect([await small.text(), await plain.text(), plain.headers.get("Content-Encoding")]).toEqual([code, code, null]);
  expect((await ask("missing.js", "gzip")).status).toBe(404);
});

test("neither the page nor the absence of an asset is kept", async () => {
  const url = await serveClient();
  expect((await fetch(url)).headers.get("Cache-Control")).toBe("no-store");
  const missing = await fetch(`${url}assets/missing.js`);
  expect([missing.status, missing.headers.get("Cache-Control")]).toEqual([404, null]);
});

test("an export has neither compressed copies nor the benchmark page", async () => {
  const paths = [...(await siteFiles(horde)).keys()];
  expect(paths).toContain(kernelPath);
  expect(paths.filter((path) => /\.(br|gz)$|bench/.test(path))).toEqual([]);
});
