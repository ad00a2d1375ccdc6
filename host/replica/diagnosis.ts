import { asPlainText, type DesyncReport } from "../net/desync.ts";
import { unpackState, type PackedState } from "../net/state.ts";
import { firstDifference } from "../room/sync-test.ts";
import type { Simulation } from "../simulation/simulation.ts";
import type { Desync } from "./replica.ts";

const MAX_OPEN_CASES = 4;
const MAX_DESYNC_REPORTS = 16;

/** Keeps a replica's bad states until the true ones of the same ticks come, and then says where they differ. */
export class Diagnosis {
  /** Oldest first. */
  reports: readonly DesyncReport[] = [];
  private readonly cases: Desync[] = [];

  constructor(private readonly reported: (report: DesyncReport) => void) {}

  open(desync: Desync): void {
    if (this.cases.push(desync) > MAX_OPEN_CASES) this.close(this.cases[0]);
  }

  /** Takes the true state after a tick, which is empty if there is none to be had. `reader` knows its layout. */
  compare(tick: number, truth: PackedState, reader: Simulation): void {
    const desync = this.cases.find((one) => one.tick === tick);
    if (!desync) return;
    if (!desync.checkpoint || truth.checkpointBytes === 0) return this.close(desync);
    const expected = reader.view(unpackState(truth, reader.maxCheckpointBytes));
    const actual = reader.view(desync.checkpoint);
    const found = firstDifference(expected, actual);
    if (!found) return this.close(desync);
    const idIn = (view: typeof actual): number => view.column(found.table, "id")[found.row] ?? 0;
    this.close(desync, { ...found, entity: Math.max(idIn(expected) || idIn(actual), 0) });
  }

  /** For when no true state will come. */
  abandon(): void {
    for (const desync of [...this.cases]) this.close(desync);
  }

  private close(desync: Desync, difference?: DesyncReport["difference"]): void {
    const report = asPlainText({ tick: desync.tick, difference, fault: desync.fault });
    this.cases.splice(this.cases.indexOf(desync), 1);
    this.reports = [...this.reports, report].slice(-MAX_DESYNC_REPORTS);
    this.reported(report);
  }
}
