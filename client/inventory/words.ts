// Items, workstations and waits in a player's words.
import { idIn } from "../../host/inventory/catalogue.ts";
import { itemsOf, type ItemView, type QueueEntry, type Stack } from "../../host/inventory/views.ts";
import { idsOf, type CompiledPack } from "../../host/pack/compiled.ts";

const WORKS: Readonly<Record<string, string>> = {
  physgun: "Moves things",
  weld: "Welds",
  hinge: "Makes hinges",
  rope: "Ties ropes",
};

export function traitsOf({ tool, armour, place, workstation, stack }: ItemView): string[] {
  return [
    tool?.does && WORKS[tool.does],
    tool?.kind && `${titled(tool.kind)} ×${tool.power}`,
    tool?.attacks && "Weapon",
    armour && `${titled(armour.slot)}: ${armour.defence}% less damage`,
    workstation && "Workstation",
    place && "Can be placed",
    stack > 1 && stack < Infinity && `Stacks to ${stack.toLocaleString("en")}`,
  ].filter((trait) => typeof trait === "string");
}

/** A kind of workstation is called after the first item that is one. */
export function stationName(pack: CompiledPack, kind: string): string {
  return itemsOf(pack).find(({ workstation }) => workstation === kind)?.name ?? titled(kind);
}

export function nameOfRecipe(id: string, gives: readonly Stack[]): string {
  return gives.at(0)?.item.name ?? titled(id);
}

export function whyWaiting(pack: CompiledPack, { recipe, waitsFor }: QueueEntry): string | undefined {
  if (waitsFor !== "workstation") return waitsFor && "No room in your pack";
  const kind = idIn(pack, "recipes", "workstation", idsOf(pack, "recipes").indexOf(recipe), "workstations");
  return `Waits for: ${stationName(pack, kind ?? "")}`;
}

export function duration(seconds: number): string {
  const whole = Math.ceil(seconds);
  if (whole >= 60) return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
  return `${seconds < 10 ? Math.round(seconds * 10) / 10 : whole} s`;
}

function titled(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll(/[-_]/g, " ");
}
