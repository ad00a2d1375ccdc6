import { AUTHORITY, packCommand, type Command } from "../simulation/commands.ts";
import type { Snapshot } from "../simulation/snapshot.ts";
import { ScriptError } from "./arguments.ts";
import { MAX_TURN_COMMANDS } from "./limits.ts";
import type { Value } from "./values.ts";

/** The commands of one turn, and what they will have changed. Those of the latest callback can still be taken back. */
export class Draft {
  readonly commands: Command[] = [];
  private keptCommands = 0;
  private readonly kept = new Map<string, Value>();
  private readonly fresh = new Map<string, Value>();

  constructor(readonly snapshot: Snapshot) {}

  /** Throws a `CommandError` if it is malformed. */
  submit(command: Command): void {
    if (this.commands.length === MAX_TURN_COMMANDS) {
      throw new ScriptError(`the scripts can give at most ${MAX_TURN_COMMANDS} commands after one tick`);
    }
    packCommand(this.snapshot.pack, AUTHORITY, command);
    this.commands.push(command);
  }

  write(key: string, value: Value): void {
    this.fresh.set(key, value);
  }

  /** What was written under a key in this turn, or else what the snapshot has. */
  read<Kind extends Value>(key: string, inSnapshot: Kind): Kind {
    return (this.fresh.get(key) ?? this.kept.get(key) ?? inSnapshot) as Kind;
  }

  keep(): void {
    for (const [key, value] of this.fresh) this.kept.set(key, value);
    this.fresh.clear();
    this.keptCommands = this.commands.length;
  }

  takeBack(): void {
    this.fresh.clear();
    this.commands.length = this.keptCommands;
  }
}
