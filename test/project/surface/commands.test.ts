import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Command, Option } from "commander";
import { expect, test } from "vitest";
import { program } from "../../../server/cli/program.ts";
import { installedPath } from "../../../server/installation.ts";
import { lockstride } from "../../support/command.ts";
import { scratchFolder } from "../../support/scratch.ts";
import { expectPinned, fieldsOf } from "./pin.ts";

function describeOption({ flags, mandatory, defaultValue, argChoices = [], long, description }: Option): string[] {
  const guards = long === "--guard" ? /one of (.*);/.exec(description)![1].split(", ") : [];
  return [
    `${flags}${mandatory ? " required" : ""}`,
    ...(defaultValue === undefined ? [] : [`${long} is ${JSON.stringify(defaultValue)} by default`]),
    ...[...argChoices, ...guards].map((choice) => `${long} takes ${choice}`),
  ];
}

function describeCommand(command: Command): string[] {
  const operands = command.registeredArguments.map(
    (operand) => `${operand.name()}${operand.variadic ? "..." : ""}${operand.required ? " required" : ""}`,
  );
  const own = ["", ...operands, ...command.options.flatMap(describeOption)];
  return [...own.map((line) => `${command.name()} ${line}`.trim()), ...command.commands.flatMap(describeCommand)];
}

test("the commands, their arguments and their flags", async () => {
  await expectPinned("commands", describeCommand(await program()));
});

test("the environment's variables", async () => {
  const folder = installedPath("server");
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".ts"));
  const names = files.flatMap((name) => readFileSync(join(folder, name), "utf8").match(/LOCKSTRIDE_[A-Z_]+/g) ?? []);
  await expectPinned("environment", names);
});

test("the fields that --json prints", async () => {
  const folder = scratchFolder({
    "a.map": "type octile\nheight 2\nwidth 3\nmap\n...\n...\n",
    "a.scen": "version 1\n0 a.map 3 2 0 0 2 1 0\n",
    "broken/game.yaml": "game: 1\n",
  });
  const [map, scenario, broken] = ["a.map", "a.scen", "broken"].map((name) => join(folder, name));
  const pack = installedPath("test/corpus/pack");
  const runs = [
    [0, "check", pack],
    [0, "check", map],
    [1, "check", broken],
    [0, "test", "horde", "--only", "first-wave"],
    [0, "sim", pack, "--ticks", "1"],
    [0, "replay", installedPath("test/corpus/v1.replay")],
    [0, "path", map, "--scen", scenario],
    [0, "crowd", map, "--scen", scenario, "--ticks", "1"],
  ] as const;
  const fields = runs.map(async ([expected, ...words]) => {
    const { status, stdout, stderr } = await lockstride(...words, "--json");
    expect(status, stderr).toBe(expected);
    return fieldsOf(JSON.parse(stdout), ["variables"]).map((field) => `${words[0]} ${field}`);
  });
  await expectPinned("json", (await Promise.all(fields)).flat());
});
