// What other parts of the compiler need to know of items before they are compiled.
import type { Site } from "../pack/source/site.ts";

const OPENING_KEYS = ["container", "workstation", "market", "board"];

/** The pose that a resource takes while it is spent. */
export function spentPoseOf(type: Site): string | undefined {
  return type.at("spent").text ?? (type.at("resource").given ? "spent" : undefined);
}

/** The item's `model`, or else that of the type that it is dropped or placed as. */
export function itemModelOf(root: Site, item: Site): Site {
  const modelOf = (key: string): Site => root.at("types", item.at(key).text ?? "", "model");
  return item.at("model").or(modelOf("prop")).or(modelOf("place"));
}

export function hasToolAttack(root: Site): boolean {
  return itemsOf(root).some((item) => item.at("tool", "attack").given);
}

export function opens(type: Site): boolean {
  return OPENING_KEYS.some((key) => type.at(key).given);
}

export function itemsOf(root: Site): Site[] {
  return root.at("items").entries();
}
