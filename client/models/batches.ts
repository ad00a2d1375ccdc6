import { Group } from "three";
import type { Look, Model } from "../../host/pack/look/look.ts";
import type { Uniforms } from "../scene/patch.ts";
import { TOWERING_CELLS } from "../scene/see-through.ts";
import { ModelBatch } from "./batch.ts";
import { modelMaterials, type Finish } from "./materials.ts";
import { shapeOfGltf, shapeOfParts, type Shape } from "./shape.ts";

/** A batch for each model that has been asked for. One from a glTF file draws nothing until the file is read. */
export class Batches {
  readonly group = new Group();
  /** How many files are still being read. */
  loading = 0;
  private readonly batches = new Map<Model, ModelBatch>();

  constructor(
    private readonly look: Look,
    private readonly uniforms: Uniforms,
    private readonly kind: Finish,
  ) {}

  /** Whether a model `tumbles` is settled when it is first asked for. */
  of(model: Model, tumbles = false): ModelBatch {
    return this.batches.get(model) ?? this.create(model, tumbles);
  }

  commit(): void {
    for (const batch of this.batches.values()) batch.commit();
  }

  private create(model: Model, tumbles: boolean): ModelBatch {
    const batch = new ModelBatch(model, tumbles);
    const show = (shape: Shape): void => {
      const stature = { value: shape.height * model.scale };
      const kind = this.kind === "characters" && stature.value >= TOWERING_CELLS ? "giants" : this.kind;
      this.group.add(batch.take(shape, modelMaterials({ ...this.uniforms, stature }, kind, shape, tumbles)));
    };
    const imported = model.gltf ? shapeOfGltf(model, this.look) : undefined;
    if (imported instanceof Promise) {
      this.loading++;
      void imported.then(show).finally(() => this.loading--);
    } else if (imported) show(imported);
    else if (model.parts.length > 0) show(shapeOfParts(model, this.look.textures));
    this.batches.set(model, batch);
    return batch;
  }
}
