// `npm run drills`: the drills at their full size, with the default lease and a database that syncs.
import { Argument, Command } from "commander";
import { UserError } from "../../server/cli/errors.ts";
import { wholeNumber } from "../../server/cli/options.ts";
import { run } from "../../server/cli/run.ts";
import { startPostgres, type Postgres } from "../support/postgres.ts";
import { crashes, type CrashFigures } from "./crashes.ts";
import { outage } from "./outage.ts";
import { Site } from "./site.ts";
import { freeze, takeover } from "./takeovers.ts";

const MOST_LOST_MS = 2000;
const MOST_TAKEOVER_MS = 15_000;
const [traders, playMs] = [8, 3000];

const DRILLS: Readonly<Record<string, (site: Site, rounds?: number) => Promise<unknown>>> = {
  "crash-sqlite": async (site, rounds = 50) => checkLoss(await crashes(site, { rounds, traders, playMs })),
  "crash-postgres": async (site, rounds = 10) =>
    checkLoss(await crashes(site, { rounds, traders, playMs, database: await newDatabase(site) })),
  kill: async (site) => checkTakeover(await takeover(site, { traders, database: await newDatabase(site) }, "SIGKILL")),
  shutdown: async (site) =>
    checkTakeover(await takeover(site, { traders, database: await newDatabase(site) }, "SIGTERM")),
  freeze: async (site) => freeze(site, { traders, database: await newDatabase(site) }),
  outage: async (site) => outage(site, { traders, downMs: 30_000, postgres: await newPostgres(site) }),
};

async function newPostgres(site: Site): Promise<Postgres> {
  const postgres = await startPostgres({ synced: true });
  site.atEnd(() => postgres.remove());
  return postgres;
}

async function newDatabase(site: Site): Promise<string> {
  return (await newPostgres(site)).createDatabase();
}

function checkLoss(figures: CrashFigures): CrashFigures {
  if (figures.worstLostMs <= MOST_LOST_MS) return figures;
  throw new UserError(`a crash lost ${figures.worstLostMs} ms of play`);
}

function checkTakeover(backMs: number): { backMs: number } {
  if (backMs <= MOST_TAKEOVER_MS) return { backMs };
  throw new UserError(`the players were back only after ${backMs} ms`);
}

await run(
  new Command("drills")
    .description("kill, freeze and cut off real servers while bots trade, and check what was stored")
    .addArgument(new Argument("[DRILL...]", "by default, all").choices(Object.keys(DRILLS)))
    .option("--rounds <N>", "how many crashes", wholeNumber(1, 10_000))
    .action(async (names: string[], { rounds }: { rounds?: number }) => {
      for (const name of names.length > 0 ? names : Object.keys(DRILLS)) {
        const figures = await Site.use((site) => DRILLS[name](site, rounds));
        console.log(`${name} passed ${JSON.stringify(figures) ?? ""}`);
      }
    }),
);
