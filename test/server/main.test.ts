import { expect, test } from "vitest";
import { lockstride } from "../support/command.ts";

test.each(["serve", "check", "sim", "path", "crowd", "bots", "bench"])("%s has --help", async (command) => {
  const { status, stdout } = await lockstride(command, "--help");
  expect([status, stdout.split(" ", 3)]).toEqual([0, ["Usage:", "lockstride", command]]);
});

test.each([
  [2, "", "Usage: lockstride"],
  [2, "dance", "unknown command 'dance'"],
  [2, "sim horde", "--ticks"],
  [2, "sim horde --ticks 1e3", "whole number"],
  [2, "path a.map", "--scen"],
  [2, "crowd a.map --scen a.scen", "--ticks"],
  [1, "path absent.map --scen absent.scen", "absent.map"],
  [2, "serve --port 65536", "from 0 to 65535"],
  [2, "serve --mode chaos", "Allowed choices are lockstep"],
  [2, "bots http://127.0.0.1/ --seconds 1", "--count"],
  [2, "bots http://127.0.0.1/ --count 1 --seconds 0", "a number of seconds"],
  [1, "bots nowhere --count 1 --seconds 1", "is not a server's URL"],
  [1, "sim chess --ticks 1", "the bundled games are: horde"],
  [1, "sim \u001b[2J --ticks 1", "\\x1b[2J"],
  [1, "sim horde --ticks 1 --bots 513", "513 bots do not fit in 512 free seats"],
  [1, "serve --port 0 --location attic", 'there is no location "attic"'],
  [1, "serve --port 0 horde horde", 'two packs have the name "horde"'],
])("status %i, the cause and no stack trace for %j", async (expected, words, cause) => {
  const { status, stdout, stderr } = await lockstride(...words.split(" ").filter(Boolean));
  expect({ status, stdout }).toEqual({ status: expected, stdout: "" });
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at .*:\d+/m);
});

test("with --json, a failure is one JSON object too", async () => {
  const { status, stdout } = await lockstride("sim", "chess", "--ticks", "1", "--json");
  expect([status, Object.keys(JSON.parse(stdout) as object)]).toEqual([1, ["error"]]);
});
