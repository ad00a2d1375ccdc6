// Steps that name an item, where the intents need its slot.
import { carriedOf, ELSEWHERE, itemsOf, openedOf, type SlotView } from "../inventory/views.ts";
import { AMOUNT } from "../pack/expressions/quantities.ts";
import type { Site } from "../pack/source/site.ts";
import type { Intent, PlayerId } from "../simulation/commands.ts";
import { StepFailure, type Action, type Context } from "./context.ts";
import type { Play } from "./play.ts";

type Place = "carried" | "container";

/** The first slot that has the item, or the reason why none does. */
export function slotHolding(play: Play, player: PlayerId, item: string, place: Place): number | string {
  const slots = slotsIn(play, player, place);
  if (!slots) return place === "carried" ? "the pack has no inventory" : "the player has no container open";
  const found = slots.find(({ stack }) => stack?.item.id === item);
  return found?.slot ?? `${place === "carried" ? "the player" : "the container"} has no "${item}"`;
}

/** What has to come before a `select`, and the `select`. An item in the bag goes to a free slot, or else the last. */
export function selecting(play: Play, player: PlayerId, slot: number): Intent[] {
  const hotbar = carriedOf(play.readerOf(player))?.hotbar ?? [];
  const to = (hotbar.find(({ stack }) => !stack) ?? hotbar.at(-1))?.slot;
  if (slot < hotbar.length || to === undefined) return [{ kind: "select", slot }];
  return [
    { kind: "moveStack", from: slot, to },
    { kind: "select", slot: to },
  ];
}

/** `store` and `take` move the first stack of an item, or some of it, into and out of the open container. */
export function compileTransfer({ names, quantities }: Context, step: Site, verb: "store" | "take"): Action {
  const body = step.at(verb);
  const item = names.items.ids[names.items.row(body.isMapping ? body.at("item") : body)];
  const count = body.at("count").given ? quantities.fixed(body.at("count"), "number", AMOUNT) : undefined;
  return (play, name) => {
    const player = play.player(name);
    if (!slotsIn(play, player, "container")) throw new StepFailure(`cannot ${verb}: the player has no container open`);
    const from = slotHolding(play, player, item, verb === "store" ? "carried" : "container");
    if (typeof from === "string") throw new StepFailure(`cannot ${verb}: ${from}`);
    play.send(player, { kind: "moveStack", from, to: ELSEWHERE, count });
    play.tick();
  };
}

export function compileWear({ names, pack }: Context, step: Site): Action {
  const site = step.at("wear");
  const item = itemsOf(pack).find(({ id }) => id === site.text);
  if (names.items.optional(site) && !item?.armour) site.report(`"${site.text}" is not armour`);
  return (play, name) => {
    const player = play.player(name);
    const from = slotHolding(play, player, site.text ?? "", "carried");
    if (typeof from === "string") throw new StepFailure(`cannot wear: ${from}`);
    const to = slotsIn(play, player, "carried")?.find(({ wears }) => wears === item?.armour?.slot)?.slot ?? from;
    if (to !== from) play.send(player, { kind: "moveStack", from, to });
    play.tick();
  };
}

function slotsIn(play: Play, player: PlayerId, place: Place): readonly SlotView[] | undefined {
  if (place === "container") return openedOf(play.readerOf(player))?.slots;
  const carried = carriedOf(play.readerOf(player));
  return carried && [...carried.slots, ...carried.armour];
}
