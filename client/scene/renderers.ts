// A WebGL context and its shader programs take far longer to make than a stage, so one stage hands them to the next.
import type { Material, WebGLRenderer } from "three";
import { createRenderer, type Detail } from "./surface.ts";

export interface Loan {
  readonly renderer: WebGLRenderer;
  /** A program lasts as long as some material uses it, so a stage's materials are freed when the next stage ends. */
  end(materials: readonly Material[]): void;
}

interface Spare {
  readonly renderer: WebGLRenderer;
  readonly detail: Detail;
  readonly materials: readonly Material[];
}

let spare: Spare | undefined;

/** Gives the renderer whose loan has ended in this very task, if it will do, and otherwise a new one. */
export function borrowRenderer(detail: Detail): Loan {
  if (spare?.detail !== detail || spare.renderer.getContext().isContextLost()) discardSpare();
  const { renderer, materials: inherited } = spare ?? { renderer: createRenderer(detail), materials: [] };
  spare = undefined;
  const end = (materials: readonly Material[]): void => {
    for (const material of inherited) material.dispose();
    discardSpare();
    spare = { renderer, detail, materials };
    queueMicrotask(discardSpare);
  };
  return { renderer, end };
}

/** Losing the context frees all that is left on the graphics card. */
function discardSpare(): void {
  if (!spare) return;
  const { renderer } = spare;
  spare = undefined;
  renderer.dispose();
  if (!renderer.getContext().isContextLost()) renderer.forceContextLoss();
}
