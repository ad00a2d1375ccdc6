import { MathUtils } from "three";
import { ticksPerSecond, type CompiledPack, type Decor as Placement } from "../../host/pack/compiled.ts";
import type { Model } from "../../host/pack/look/look.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { scatter } from "../scene/scatter.ts";
import { modelOf } from "./cast.ts";

/** Of those that rules spawn. The oldest give way. */
export const MAX_SPAWNED_DECOR = 2048;
const SINK_SECONDS = 0.5;

export interface Ornament extends Omit<Placement, "type" | "facing"> {
  readonly model: Model;
  /** Radians. */
  readonly facing: number;
  readonly quirk: number;
  /** For one that a rule spawned: its first tick and the tick at which it goes, and the clock as it appeared. */
  readonly life?: { readonly from: number; readonly until: number; readonly bornAt: number };
}

/** The things of local types. No state holds them: they come from the pack and from events. */
export class Decor {
  private readonly placed: readonly Ornament[];
  private spawned: Ornament[] = [];

  constructor(private readonly pack: CompiledPack) {
    this.placed = (pack.decor ?? []).flatMap(({ type, ...place }, index) => {
      const model = modelOf(pack, type);
      return model ? { ...place, model, facing: MathUtils.degToRad(place.facing), quirk: scatter(index, 0, 7) } : [];
    });
  }

  /** Takes a `decorated` event. A model with variety is turned any way, and others face the bottom of the map. */
  spawn({ name, location, x, y, tick, value }: GameEvent, bornAt: number): void {
    const model = modelOf(this.pack, name);
    if (!model) return;
    const quirk = scatter(x * 256, y * 256, tick);
    const facing = model.variety > 0 ? quirk * 100 : Math.PI / 2;
    const life = { from: tick, until: value > 0 ? tick + value : Infinity, bornAt };
    if (this.spawned.push({ model, location, x, y, z: 0, facing, quirk, life }) > MAX_SPAWNED_DECOR)
      this.spawned.shift();
  }

  /** Visits those of a location at a tick, each with the share of it that has sunk as its life ends. */
  each(location: string, tick: number, visit: (ornament: Ornament, sunk: number) => void): void {
    const rate = ticksPerSecond(this.pack);
    // A replay can go back to before one was spawned. A rollback goes back too, but less than a second.
    this.spawned = this.spawned.filter(({ life }) => tick < life!.until && tick > life!.from - rate);
    for (const list of [this.placed, this.spawned]) {
      for (const ornament of list) {
        if (ornament.location !== location) continue;
        const { from = 0, until = Infinity } = ornament.life ?? {};
        visit(ornament, Math.max(0, 1 - (until - tick) / Math.min(SINK_SECONDS * rate, (until - from) / 4)));
      }
    }
  }
}
