import { Command } from "commander";
import { benchCommand } from "../commands/bench.ts";
import { botsCommand } from "../commands/bots.ts";
import { checkCommand } from "../commands/check.ts";
import { crowdCommand } from "../commands/crowd.ts";
import { exportCommand } from "../commands/export.ts";
import { devCommand } from "../commands/dev.ts";
import { newCommand } from "../commands/new.ts";
import { pathCommand } from "../commands/path.ts";
import { replayCommand } from "../commands/replay.ts";
import { serveCommand } from "../commands/serve.ts";
import { simCommand } from "../commands/sim.ts";
import { testCommand } from "../commands/test.ts";
import { installedVersion } from "../installation.ts";

export async function program(): Promise<Command> {
  return new Command("lockstride")
    .description("A deterministic multiplayer game engine for the browser")
    .version(await installedVersion())
    .addCommand(newCommand())
    .addCommand(devCommand())
    .addCommand(serveCommand())
    .addCommand(exportCommand())
    .addCommand(checkCommand())
    .addCommand(testCommand())
    .addCommand(simCommand())
    .addCommand(replayCommand())
    .addCommand(pathCommand())
    .addCommand(crowdCommand())
    .addCommand(botsCommand())
    .addCommand(benchCommand());
}
