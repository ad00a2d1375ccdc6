import type { DevStatus, Edit } from "../../../host/dev/protocol.ts";
import type { Room } from "../../../host/room/room.ts";
import { UserError } from "../../cli/errors.ts";
import type { Workshop } from "../workshop.ts";
import { Effects } from "./effects.ts";
import { painting } from "./painting.ts";
import { placing, removing } from "./placing.ts";
import { inverse, type Step } from "./step.ts";
import { writeChange } from "./writing.ts";

const MOST_STEPS = 200;

/** Makes each edit in the files and in the running game, or in neither. */
export class Editor {
  /** Each holds steps as they were first done, with the next to be undone or redone last. */
  private readonly history = { undo: [] as Step[], redo: [] as Step[] };
  private readonly effects: Effects;

  constructor(
    private readonly workshop: Workshop,
    private readonly room: Room,
  ) {
    this.effects = new Effects(room);
  }

  get next(): Pick<DevStatus, "undo" | "redo"> {
    return { undo: this.history.undo.at(-1)?.name, redo: this.history.redo.at(-1)?.name };
  }

  /** Resolves with what was done, in words. Rejects with a `UserError` that says why nothing was. */
  apply(edit: Edit): Promise<string> {
    return this.workshop.afterRefresh(() => {
      if (this.room.ended !== undefined) throw new UserError(this.room.ended);
      if (this.workshop.problems.length > 0) throw new UserError("mend the problems in the files first");
      return edit.kind === "undo" || edit.kind === "redo" ? this.travel(edit.kind) : this.begin(edit);
    });
  }

  private async begin(edit: Exclude<Edit, { kind: "undo" | "redo" }>): Promise<string> {
    const step = this.plan(edit);
    await this.take(step);
    this.history.undo = [...this.history.undo.slice(1 - MOST_STEPS), step];
    this.history.redo = [];
    return step.change ? `Saved ${step.change.label} after ${step.name}` : `No file changes by ${step.name}`;
  }

  private plan(edit: Exclude<Edit, { kind: "undo" | "redo" }>): Step {
    const [{ running }, snapshot] = [this.workshop, this.room.match.simulation.snapshot()];
    if (edit.kind === "paint") return painting(running, snapshot, edit);
    return edit.kind === "place" ? placing(running, edit) : removing(running, snapshot, edit);
  }

  /** A step that fails is dropped, or it would shut off all those behind it. */
  private async travel(way: "undo" | "redo"): Promise<string> {
    const step = this.history[way].pop();
    if (!step) throw new UserError(`there is nothing to ${way}`);
    try {
      await this.take(way === "undo" ? inverse(step) : step);
    } catch (error) {
      throw error instanceof UserError ? new UserError(`${way} skips ${step.name}, as ${error.message}`) : error;
    }
    this.history[way === "undo" ? "redo" : "undo"].push(step);
    return `${way === "undo" ? "Undid" : "Redid"} ${step.name}`;
  }

  private async take({ change, forward }: Step): Promise<void> {
    const revision = change && writeChange(this.workshop.running, change);
    const adoptions = await this.effects.apply(forward);
    if (revision) this.workshop.run(revision, adoptions);
  }
}
