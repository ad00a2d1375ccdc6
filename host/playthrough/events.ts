import { idsOf } from "../pack/compiled.ts";
import { ANY, AMOUNT } from "../pack/expressions/quantities.ts";
import { Names } from "../pack/names.ts";
import type { Site } from "../pack/source/site.ts";
import type { EventKind } from "../simulation/events.ts";
import { StepFailure, ticksAt, type Action, type Context } from "./context.ts";
import type { LoggedEvent } from "./event-log.ts";

const MOST_SHOWN = 3;

/** A step that expects events, and may wait for them. */
export function compileEvent(context: Context, step: Site): Action {
  const wanted = wantedBy(context, step);
  const count = context.quantities.fixed(step.at("count"), "number", AMOUNT, "1");
  const ticks = ticksAt(context, step.at("within"), "0s");
  context.watched.add(wanted.kind);
  return (play) => {
    const name = step.at("player").text;
    const alias = play.named.get(wanted.authoredId ?? "");
    const subject = alias === undefined ? {} : { authoredId: undefined, entity: alias };
    const given = Object.entries({ ...wanted, ...subject, player: name === undefined ? undefined : play.player(name) });
    const fits = (event: LoggedEvent): boolean =>
      given.every(([key, value]) => value === undefined || event[key as keyof LoggedEvent] === value);
    const found = play.log.events.filter(fits);
    for (let waited = 0; waited < ticks && found.length < Math.max(count, 1); waited++) {
      const seen = play.log.events.length;
      play.tick();
      for (const event of play.log.events.slice(seen)) if (fits(event)) found.push(event);
    }
    if (count === 0 ? found.length === 0 : found.length >= count) return play.log.claim(found.slice(0, count));
    const others = count === 0 ? found : play.log.events.filter(({ kind }) => kind === wanted.kind);
    const amount = ["no", "the"].at(count) ?? `${count} of the`;
    const latest = others.length > 0 ? `; the latest: ${others.slice(-MOST_SHOWN).map(describe).join(", ")}` : "";
    throw new StepFailure(`expected ${amount} event ${describe(wanted)}, and found ${found.length}${latest}`);
  };
}

function wantedBy(
  { pack, schema, names, quantities }: Context,
  step: Site,
): Partial<LoggedEvent> & { kind: EventKind } {
  const known = (choices: Names, site: Site): string | undefined => (choices.optional(site) ? site.text : undefined);
  const kinds = schema.events.map(({ name }) => name);
  const written = known(new Names("event", [...kinds, ...idsOf(pack, "signals")]), step.at("event")) ?? "signal";
  const kind = (kinds.includes(written) ? written : "signal") as EventKind;
  const table = schema.events[kinds.indexOf(kind)].names;
  const name = known(
    new Names(`name of a ${kind} event`, table === "reasons" ? schema.reasons : idsOf(pack, table)),
    step.at("name"),
  );
  return {
    kind,
    name: kind === written ? name : written,
    value: step.at("value").given ? quantities.fixed(step.at("value"), "number", ANY) : undefined,
    type: known(names.types, step.at("type")),
    authoredId: known(names.placements, step.at("entity")),
  };
}

function describe({ kind, name, value, type, authoredId, tick }: Partial<LoggedEvent>): string {
  const details = Object.entries({ name, value, type, entity: authoredId, tick }).filter(
    ([, part]) => (part ?? "") !== "",
  );
  return `${kind}${details.length > 0 ? ` (${details.map((detail) => detail.join(" ")).join(", ")})` : ""}`;
}
