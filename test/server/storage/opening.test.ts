import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "kysely";
import { expect, it, onTestFinished } from "vitest";
import { UserError } from "../../../server/cli/errors.ts";
import { installedPath } from "../../../server/installation.ts";
import { takeLease } from "../../../server/storage/leases.ts";
import { openStorage } from "../../../server/storage/open.ts";
import { readEventKinds, readWebhook, signedHeaders } from "../../../server/storage/webhook.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { open } from "./backings.ts";

it("refuses a second server on a folder, and leaves no lock or lease after a kill", async () => {
  const data = scratchFolder();
  const child = spawn(process.execPath, ["--import", "tsx", installedPath("test/server/storage/squatter.ts"), data]);
  onTestFinished(() => void child.kill("SIGKILL"));
  await once(child.stdout, "data");
  await expect(openStorage({ data })).rejects.toThrow(`another server is using the data folder ${data}`);
  child.kill("SIGKILL");
  await once(child, "close");
  const storage = await open({ data });
  expect(await takeLease(storage, "a", 1000)).toMatchObject({ room: "a" });
  await expect(openStorage({ data })).rejects.toThrow("another server");
  expect((await sql`pragma synchronous`.execute(storage.db)).rows).toEqual([{ synchronous: 2 }]);
});

it("refuses a file that is no database, and leaves it as it is", async () => {
  const text = "Dear diary, ".repeat(100);
  const data = scratchFolder({ "lockstride.db": text });
  await expect(openStorage({ data })).rejects.toThrow(/cannot open .*lockstride.db: file is not a database/);
  await expect(openStorage({ data: join(data, "lockstride.db") })).rejects.toThrow("a file of that name is in the way");
  expect(readFileSync(join(data, "lockstride.db"), "utf8")).toBe(text);
});

it.skipIf(process.getuid?.() === 0 || process.platform === "win32")(
  "refuses a folder that it cannot write",
  async () => {
    const data = scratchFolder();
    chmodSync(data, 0o500);
    await expect(openStorage({ data })).rejects.toThrow("there is no permission");
  },
);

it.each(["", "hunter2", "mysql://ann:hunter2@127.0.0.1/game", "postgres://ann:hunter2/x@127.0.0.1/game"])(
  "refuses the address %j without repeating it",
  async (database) => {
    const error = await openStorage({ database }).catch((error) => error);
    expect(error).toBeInstanceOf(UserError);
    expect(error.message).toMatch(/^--database must be like/);
    expect(error.message).not.toContain("hunter2");
  },
);

it("signs the example of Standard Webhooks as its libraries do", () => {
  const { key } = readWebhook("http://127.0.0.1/", {
    LOCKSTRIDE_WEBHOOK_SECRET: "whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw",
  });
  const headers = signedHeaders(key, "msg_p5jXN8AQM9LWM0D4loKWxJek", 1614265330, '{"test": 2432232314}');
  expect(headers["webhook-signature"]).toBe("v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=");
});

it("refuses a webhook with a bad address, secret or event", () => {
  expect(() => readWebhook("ftp://127.0.0.1/", {})).toThrow("http or https");
  expect(() => readWebhook("http://127.0.0.1/", { LOCKSTRIDE_WEBHOOK_SECRET: "short" })).toThrow("at least 24 bytes");
  expect(() => readEventKinds("joined,won", checkedKernel.schema)).toThrow('there is no event "won"');
  expect(readEventKinds(undefined, checkedKernel.schema)).toContain("joined");
});
