import { InvalidArgumentError, type Command } from "commander";
import { CAPABILITIES, type Capability } from "../../host/scripts/capabilities.ts";

export type Grants = ReadonlyMap<string, readonly Capability[]>;

export interface ModFlags {
  readonly packs: readonly string[];
  readonly mod?: readonly string[];
  readonly grant?: Grants;
  readonly forgetMod?: readonly string[];
}

export function withModFlags(command: Command): Command {
  return command
    .option("--grant <MOD=NAMES>", `let a mod's scripts use some of ${CAPABILITIES.join(", ")}; repeatable`, parseGrant)
    .option(
      "--forget-mod <MOD>",
      "take a mod out of the stored registry; repeatable",
      (id: string, earlier: string[] = []) => [...earlier, id],
    );
}

function parseGrant(text: string, earlier: Grants = new Map()): Grants {
  const [, mod, names = ""] = /^([^=]+)=(.*)$/.exec(text) ?? [];
  const capabilities = names.split(",").map((name) => CAPABILITIES.find((known) => known === name.trim()));
  if (!mod || !capabilities.every((capability) => capability !== undefined)) {
    throw new InvalidArgumentError(`It must be MOD=NAMES, with commas between some of ${CAPABILITIES.join(", ")}.`);
  }
  return new Map([...earlier, [mod, [...(earlier.get(mod) ?? []), ...capabilities]]]);
}
