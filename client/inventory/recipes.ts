import type { RecipeView } from "../../host/inventory/views.ts";

/** How many could be ordered just now. */
export function batchesOf({ craftable, most }: RecipeView): number {
  return craftable ? most : 0;
}

/** In the pack's order, so that nothing moves under the pointer, but with the workstation that is `open` first. */
export function byStation<Recipe extends Pick<RecipeView, "workstation">>(
  recipes: readonly Recipe[],
  open: string | undefined,
): Recipe[][] {
  const kinds = new Set([open, undefined, ...recipes.map(({ workstation }) => workstation)]);
  return [...kinds]
    .map((kind) => recipes.filter(({ workstation }) => workstation === kind))
    .filter((group) => group.length > 0);
}
