import type { RecipeView } from "../../host/inventory/views.ts";
import { unlocksOf } from "../../host/progress/views.ts";
import type { Reader } from "../../host/story/views.ts";

/** How many could be ordered just now. */
export function batchesOf({ craftable, most }: RecipeView): number {
  return craftable ? most : 0;
}

/** In a fixed order, so that nothing moves under the pointer, but with the workstation that is `open` first. */
export function byStation<Recipe extends Pick<RecipeView, "workstation">>(
  recipes: readonly Recipe[],
  open: string | undefined,
): Recipe[][] {
  const kinds = new Set([open, undefined, ...recipes.map(({ workstation }) => workstation)]);
  return [...kinds]
    .map((kind) => recipes.filter(({ workstation }) => workstation === kind))
    .filter((group) => group.length > 0);
}

/** The unlocks that a locked recipe lacks, each with the skills that it lacks in turn, or else where it is bought. */
export function locksOn(reader: Reader, { unlocks }: RecipeView): { name: string; how?: string }[] {
  const lacking = unlocksOf(reader).filter(({ id, unlocked }) => !unlocked && unlocks.includes(id));
  if (lacking.length === 0) return [{ name: "Not available yet" }];
  return lacking.map(({ name, needs, price, description }) => {
    const skills = needs.filter(({ met }) => !met).map((need) => `${need.name} ${need.level}`);
    return {
      name,
      how: skills.length > 0 ? `Needs ${skills.join(", ")}` : price ? "Buy it under Character" : description,
    };
  });
}
