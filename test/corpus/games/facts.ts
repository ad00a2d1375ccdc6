// How a game stands, by the pack's ids. It is read from the running game when its files are made, and never rewritten.
import { carriedOf } from "../../../host/inventory/views.ts";
import { idsOf, packValue } from "../../../host/pack/compiled.ts";
import type { Match } from "../../../host/room/match.ts";
import type { PlayerId } from "../../../host/simulation/commands.ts";
import { chatsOf, journalOf } from "../../../host/story/views.ts";

/** Without the zeros, so that a later game may drop what nobody had. */
function held(values: Readonly<Record<string, number>>): Record<string, number> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== 0));
}

function byId<View extends { id: number | string }>(views: readonly View[], factsOf: (view: View) => unknown) {
  return Object.fromEntries(views.map((view) => [view.id, factsOf(view)]));
}

/** What is there with nobody in it. Players' bodies and shots in flight are left out. */
export function factsOfWorld({ pack, simulation }: Match) {
  const snapshot = simulation.snapshot();
  const bodies = snapshot.players().map(({ body }) => body);
  const isShot = (type: string) => packValue(pack, "types", "projectile", idsOf(pack, "types").indexOf(type)) !== 0;
  const entities = snapshot.entities().filter(({ id, type }) => !bodies.includes(id) && !isShot(type));
  const quests = journalOf({ pack, snapshot }).flatMap((quest) => [quest, ...quest.objectives]);
  const [firsts, seconds] = ["first", "second"].map((end) => snapshot.column("joints", end));
  return {
    tick: snapshot.tick,
    variables: Object.fromEntries(idsOf(pack, "roomVariables").map((id) => [id, snapshot.variable(id)])),
    locations: byId(
      idsOf(pack, "locations").map((id) => snapshot.location(id)!),
      ({ clock, mode, variables }) => ({ clock, mode: idsOf(pack, "grounds")[mode], variables }),
    ),
    quests: byId(quests, ({ progress }) => progress),
    entities: byId(entities, ({ type, location, x, y, z, health, pose, variables }) => {
      return { type, location, x, y, z, health, pose, variables: held(variables) };
    }),
    joints: Array.from(firsts, (first, row) => [first, seconds[row]].map((end) => snapshot.idOfHandle(end)))
      .filter(([first]) => first !== 0)
      .sort(),
  };
}

export function factsOfPlayer({ pack, simulation }: Match, player: PlayerId) {
  const snapshot = simulation.snapshot();
  const reader = { pack, snapshot, player };
  const { name, location, variables, items, body } = snapshot.player(player)!;
  const { type, x, y, health } = snapshot.entity(body)!;
  const named = (table: string, column: string) =>
    held(Object.fromEntries(idsOf(pack, table).map((id, at) => [id, snapshot.row("players", column, player - 1)[at]])));
  const slots = carriedOf(reader)?.slots ?? [];
  return {
    name,
    location,
    variables,
    body: { type, cell: [Math.floor(x), Math.floor(y)], health },
    items: held(items),
    slots: slots.flatMap(({ stack }, slot) => (stack ? [{ slot, item: stack.item.id, count: stack.count }] : [])),
    xp: named("skills", "xp"),
    unlocks: named("unlocks", "unlocked"),
    stats: named("stats", "tallies"),
    reputation: named("reputations", "reputation"),
    messages: chatsOf(reader).flatMap(({ messages }) => messages.map(({ id }) => id)),
    owns: snapshot.ownedBy(player).filter((id) => id !== body),
  };
}
