import { expect, test } from "vitest";
import { makeField, Roaming } from "../../host/scenes/field.ts";
import { formatHash } from "../../host/simulation/simulation.ts";
import { kernel } from "../support/kernel.ts";
import { serve, useBrowser } from "./site.ts";

const open = useBrowser();

test("the lobby leads to a benchmark that can be stopped, runs the crowd that Node does, and copies its result", async () => {
  const page = await open({ permissions: ["clipboard-read", "clipboard-write"] });
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.goto((await serve()).url);
  await page.getByRole("link", { name: "Benchmark" }).click();
  const [worker] = await Promise.all([page.waitForEvent("worker"), press("Run")]);
  await Promise.all([worker.waitForEvent("close"), press("Stop")]);
  await page.getByText("Stopped.").waitFor();

  await press("1,000");
  await press("Run again");
  await page.getByText("Done.").waitFor();
  const rows = await page.locator("tbody tr").allInnerTexts();
  const works = ["1,000", "A path", "The hash", "A checkpoint", "Restoring it"];
  expect(rows).toEqual(works.map((work) => expect.stringMatching(`^${work}\t[0.]*[1-9][\\d.,]* [µm]s\t\\d`)));
  expect(await page.locator("svg circle").count()).toBe(1);

  await press("Copy the result");
  await page.getByText("Copied").waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  for (const row of rows) expect(copied).toContain(`| ${row.replaceAll("\t", " | ")} |`);
  const scene = new Roaming(kernel, makeField(1000));
  for (let tick = 0; tick < 1000; tick++) scene.step();
  expect(copied).toContain(`Last hash of 1,000 walkers: ${formatHash(scene.crowd.hash)}`);
});
