import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { outcomeOfDatabase } from "./database.ts";
import { FOLDER } from "./outcomes.ts";

const names = new Set(["v1.db", ...readdirSync(FOLDER).filter((name) => name.endsWith(".db"))]);

test.each([...names])("%s opens, with the world and the character that it always had", async (name) => {
  const path = `${FOLDER}/${name}`;
  expect(await outcomeOfDatabase(path, scratchFolder())).toEqual(JSON.parse(readFileSync(`${path}.expected`, "utf8")));
});
