import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";
import type { Model, Part, Vector } from "../../host/pack/look/look.ts";
import { itemsOf } from "../../host/inventory/views.ts";
import type { Snapshot } from "../../host/simulation/snapshot.ts";
import type { Pose } from "../models/batch.ts";
import type { Batches } from "../models/batches.ts";

/** Anything longer is carried as a miniature. */
const LONGEST_CELLS = 0.7;

/** Draws what players have selected in their right hands. Its parts join the arm's bone, and so move with it. */
export class Wielding {
  private readonly items: readonly (Model | undefined)[];
  private readonly fitted = new Map<Model, Map<Model, Model>>();

  constructor(
    pack: CompiledPack,
    private readonly batches: Batches,
  ) {
    this.items = itemsOf(pack).map(({ model }) => pack.look.models[model ?? ""]);
  }

  static isNeededBy(pack: CompiledPack): boolean {
    return idsOf(pack, "wares").length > 0;
  }

  /** A model from a file has no such bone, and no parts to move. */
  draw(snapshot: Snapshot, row: number, body: Model, pose: Pose): void {
    const player = snapshot.column("entities", "player")[row] - 1;
    if (snapshot.column("players", "body")[player] !== snapshot.column("entities", "handle")[row]) return;
    const item = this.items[snapshot.row("players", "wielded", player)[0] - 1];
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
