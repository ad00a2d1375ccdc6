// Compiles the sections of progress into the kernel's tables, and into the words that go with their rows.
import type { PackTable } from "../pack/compiled.ts";
import type { Compilation } from "../pack/sections/compilation.ts";
import { tableOf, type TableRow } from "../pack/sections/rows.ts";
import { compileReputations, compileSkills, compileStats, compileUnlocks } from "./compile-character.ts";
import { compileJobs } from "./compile-jobs.ts";
import { compileMarkets } from "./compile-markets.ts";
import { progressSections } from "./schema.ts";
import type { ProgressWords } from "./words.ts";

export interface Part<Key extends keyof ProgressWords> {
  readonly tables: Readonly<Record<string, PackTable>>;
  readonly words: Pick<ProgressWords, Key>;
}

/** A pack with none of the sections gets no tables. */
export function compileProgress(compilation: Compilation): {
  tables: Record<string, PackTable>;
  progress?: ProgressWords;
} {
  const counters = compileCounters(compilation);
  if (!Object.keys(progressSections).some((name) => compilation.root.at(name).given)) return { tables: {} };
  const parts = [compileSkills, compileUnlocks, compileStats, compileReputations, compileJobs, compileMarkets].map(
    (compile) => compile(compilation),
  );
  return {
    tables: { ...counters, ...Object.fromEntries(parts.flatMap(({ tables }) => Object.entries(tables))) },
    progress: Object.assign({}, ...parts.map(({ words }) => words)) as ProgressWords,
  };
}

function compileCounters({ root, names }: Compilation): Record<string, PackTable> {
  const postings: TableRow[] = [];
  const counters = root
    .at("types")
    .entries()
    .map((type) => {
      const [firstPosting, listed] = [postings.length, type.at("board").items()];
      const jobs = new Set(listed.map((job) => names.jobs.row(job)));
      postings.push(...Array.from(jobs, (job) => ({ job })));
      return { market: names.markets.optional(type.at("market")), firstPosting, postingCount: jobs.size };
    });
  const isUsed = counters.some(({ market, postingCount }) => market + postingCount > 0);
  return isUsed ? { counters: tableOf(counters), postings: tableOf(postings) } : {};
}
