#!/usr/bin/env node
import { program } from "./cli/program.ts";
import { run } from "./cli/run.ts";

await run(await program());
