import { idsOf, ONE, packValue, type KernelPack, type Script } from "../../pack/compiled.ts";
import type { Dice } from "../../bots/dice.ts";
import type { Command, EntityId, PlayerId } from "../../simulation/commands.ts";
import type { Snapshot } from "../../simulation/snapshot.ts";
import { fields, idIn, number, rowIn, ScriptError, whole } from "../arguments.ts";
import { NEEDS, type Refusal } from "../capabilities.ts";
import type { Draft } from "../draft.ts";
import { presentIn, type Listeners } from "../listeners.ts";
import type { Value } from "../values.ts";

/** One of the functions of `game`. It gives its results. */
export type ApiFunction = (scope: Scope, ...given: Value[]) => readonly Value[] | void;

export type Place = { readonly location: string; readonly x: number; readonly y: number };

/** An entity, as scripts see it. */
export type Entity = {
  readonly id: EntityId;
  readonly placement?: string;
  readonly type: string;
  readonly location?: string;
  readonly x: number;
  readonly y: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly alive: boolean;
  readonly faction: string;
  readonly player?: PlayerId;
  readonly pose?: string;
};

/** What a callback's arguments default to. */
export interface Occasion {
  readonly location?: string;
  readonly player?: PlayerId;
  readonly entity?: EntityId;
}

/** One run of a callback: it turns what the script names into what commands name. */
export class Scope {
  readonly pack: KernelPack;
  readonly snapshot: Snapshot;
  /** Those of mods: the one that added the callback, and the one whose code is asking just now. */
  modScripts: readonly Script[] = [];
  refused?: (refusal: Refusal) => void;

  constructor(
    readonly draft: Draft,
    readonly listeners: Listeners,
    /** The path of the script whose callback this is. */
    readonly script: string,
    readonly occasion: Occasion,
    readonly dice: Dice,
  ) {
    this.snapshot = draft.snapshot;
    this.pack = draft.snapshot.pack;
  }

  /** Every mod that is behind the command has to be allowed it. */
  submit(command: Command): void {
    const capability = NEEDS[command.kind];
    for (const { mod = "", path, allowed } of this.modScripts) {
      if (!allowed || capability === "nothing" || (capability && allowed.includes(capability))) continue;
      if (capability) this.refused?.({ mod, script: path, capability });
      throw new ScriptError(`the mod "${mod}" has not been granted "${capability ?? command.kind}"`);
    }
    this.draft.submit(command.kind === "spawn" ? { ...command, mod: this.modScripts.at(0)?.mod } : command);
  }

  location(given: Value = this.occasion.location): string {
    if (given === undefined) throw new ScriptError("this event has no location, so name one");
    return idIn(this.pack, "locations", given);
  }

  player(given: Value = this.occasion.player): PlayerId {
    if (given === undefined) throw new ScriptError("no player is behind this event, so name one");
    const player = whole("player", given, 1);
    if (!this.snapshot.column("players", "presence")[player - 1]) throw new ScriptError(`there is no player ${player}`);
    return player;
  }

  /** Nothing if it is gone. */
  find(given: Value): Entity | undefined {
    const view = this.snapshot.entity(
      typeof given === "string" ? idIn(this.pack, "placements", given) : whole("entity", given, 1),
    );
    if (!view) return undefined;
    const { id, authoredId: placement, type, x, y, health, maxHealth, alive, faction, pose } = view;
    const [location, player] = [presentIn(view.location), view.player || undefined];
    const entity = { id, placement, type, location, x, y, health, maxHealth, alive, faction, player, pose };
    return this.draft.read<Entity | false>(`entity ${id}`, entity) || undefined;
  }

  entity(given: Value): Entity {
    const entity = this.find(given);
    if (!entity) throw new ScriptError(`the entity ${JSON.stringify(given)} is gone`);
    return entity;
  }

  /** Later reads find it so, or gone. */
  change(entity: Entity, changes: Partial<Entity> | false): void {
    this.draft.write(`entity ${entity.id}`, changes && { ...entity, ...changes });
  }

  /** A marker's first spot, or a table. `usual` is for a table that names no location. */
  place(given: Value, usual?: string): Place {
    const { pack } = this;
    if (typeof given !== "string") {
      const { location = usual, x, y } = fields("place", given);
      return { location: this.location(location), x: number("place's x", x), y: number("place's y", y) };
    }
    const spot = packValue(pack, "markers", "firstSpot", rowIn(pack, "markers", given));
    const [location, x, y] = ["location", "x", "y"].map((column) => packValue(pack, "spots", column, spot));
    return { location: idsOf(pack, "locations")[location], x: x / ONE, y: y / ONE };
  }
}
