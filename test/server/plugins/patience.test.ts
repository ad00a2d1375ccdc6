import { expect, test, vi } from "vitest";
import { Controls } from "../../../host/library/controls.ts";
import { RunningPlugin } from "../../../host/library/running-plugin.ts";
import { Match } from "../../../host/room/match.ts";
import { waitForPlugins } from "../../../server/plugins/patience.ts";
import { horde, kernel } from "../../support/room.ts";

test("a run with no clock gives up on a promise that never settles", async () => {
  const report = vi.fn();
  const controls = new Controls(new Match({ kernel, pack: horde }));
  const stuck = new RunningPlugin(controls, { name: "stuck", start: () => new Promise(() => {}) }, report);
  await waitForPlugins([stuck], 10);
  expect(report.mock.calls).toMatchObject([[{ plugin: "stuck", message: "its promise had not settled after 0.01 s" }]]);
});
