import { idsOf, packValue, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Model, Part, Vector } from "../../host/pack/look/look.ts";
import { itemsOf } from "../../host/inventory/views.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Pose } from "../models/batch.ts";
import type { Batches } from "../models/batches.ts";
import { readAttack, type Role } from "./cast.ts";

/** Anything longer is carried as a miniature. */
const LONGEST_CELLS = 0.7;

/** Draws what players have selected in their right hands. Its parts join the arm's bone, and so move with it. */
export class Wielding {
  private readonly items: readonly (Model | undefined)[];
  /** For each item that attacks, the players' type as it is with that in its hand. */
  private readonly armed: readonly (Role | undefined)[];
  private readonly fitted = new Map<Model, Map<Model, Model>>();

  constructor(
    pack: CompiledPack,
    cast: readonly Role[],
    private readonly batches: Batches,
  ) {
    this.items = itemsOf(pack).map(({ model }) => pack.look.models[model ?? ""]);
    const body = cast[packValue(pack, "settings", "playerType", 0) - 1] as Role | undefined;
    this.armed = itemsOf(pack).map(({ tool }, row) => {
      const value = (column: string): number => packValue(pack, "wares", column, row);
      return body && tool?.attacks ? { ...body, ...readAttack(pack, body, value) } : undefined;
    });
  }

  static isNeededBy(pack: CompiledPack): boolean {
    return idsOf(pack, "wares").length > 0;
  }

  roleOf(snapshot: Snapshot, player: PlayerId): Role | undefined {
    return this.armed[snapshot.column("players", "wielded")[player - 1] - 1];
  }

  /** A model from a file has no such bone, and no parts to move. */
  draw(snapshot: Snapshot, player: PlayerId, body: Model, pose: Pose): void {
    const item = this.items[snapshot.column("players", "wielded")[player - 1] - 1];
    if (!item || item.gltf || body.gltf || pose.fallen > 0) return;
    const fitted = this.fitted.get(body) ?? new Map<Model, Model>();
    if (!fitted.has(item)) this.fitted.set(body, fitted.set(item, inHandOf(body, item)));
    this.batches.of(fitted.get(item)!).add(pose);
  }
}

function inHandOf({ joints, scale, variety, strikes }: Model, item: Model): Model {
  const longest = Math.max(...item.parts.flatMap(({ size }) => size));
  const shrink = Math.min(item.scale, LONGEST_CELLS / longest) / scale;
  const hand = [joints.shoulder[0] + 0.03, joints.hip[1], 0.08];
  const fit = (part: Part, side: number): Part => ({
    ...part,
    size: each(part.size, (length) => length * shrink),
    at: each(part.at, (length, axis) => hand[axis] + length * shrink * (axis === 0 ? side : 1)),
    turn: each(part.turn, (angle, axis) => (axis === 0 ? angle : angle * side)),
    bone: "rightArm",
    mirror: false,
  });
  const parts = item.parts.flatMap((part) => (part.mirror ? [1, -1] : [1]).map((side) => fit(part, side)));
  return { parts, joints, scale, variety, strikes, on: {} };
}

function each([x, y, z]: Vector, change: (part: number, axis: number) => number): Vector {
  return [change(x, 0), change(y, 1), change(z, 2)];
}
