// What can befall a person. Each incident ends by itself, and gives its details for the trace.
import { MAX_BACKLOG_TICKS } from "../../host/replica/replica.ts";
import type { Person } from "./person.ts";
import type { World } from "./world.ts";

const TICK_MS = 100;

/** It gives nothing if it cannot happen to this person now. */
type Incident = (person: Person, world: World) => string | undefined;

const stall: Incident = ({ line: { link } }, { dice }) => {
  const [ms, sides] = [dice.pick([300, 800, 2000, 7000]), dice.pick(["client", "room", "client and room"])];
  for (const side of ["client", "room"] as const) if (sides.includes(side)) link?.[side].stall(ms);
  return link && `what ${sides} send is held for ${ms} ms`;
};

const drop: Incident = ({ line: { link } }, { dice }) => {
  const notice = { client: dice.between(0, 300), room: dice.between(0, 2000) };
  link?.cut(notice);
  return link && `noticed after ${JSON.stringify(notice)} ms`;
};

const halfOpen: Incident = ({ line: { link } }, { dice }) => {
  const notice = dice.pick([{ client: 0 }, { client: 0 }, { room: 0 }, {}]);
  link?.cut(notice);
  return link && `noticed by ${Object.keys(notice)[0] ?? "nobody"}`;
};

const outage: Incident = ({ line }, { dice, clock }) => {
  const ms = dice.between(500, 4500);
  line.downUntil = clock.now() + ms;
  line.link?.cut({ client: 0, room: 0 });
  return `for ${ms} ms`;
};

const hiddenTab: Incident = ({ machine }, { dice, clock }) => {
  const ms = dice.chance(0.04) ? MAX_BACKLOG_TICKS * TICK_MS + 2000 : dice.between(300, 4000);
  machine.hiddenUntil = clock.now() + ms;
  return `for ${ms} ms`;
};

const slowClient: Incident = ({ machine }, { dice, clock }) => {
  const [ms, frameMs, workMs] = [dice.between(1000, 4000), dice.pick([50, 250, 900]), dice.pick([1, 10, 60])];
  machine.slowness = { until: clock.now() + ms, frameMs, workMs };
  return `for ${ms} ms, with frames of ${frameMs} ms and steps of ${workMs} ms`;
};

const reload: Incident = (person, { dice }) => {
  if (!person.page) return undefined;
  const silent = dice.chance(0.3);
  if (silent) person.line.link?.cut({});
  person.page.game.session.end("the page was closed");
  person.reopen("reloaded", dice.between(0, 1500));
  return silent ? "and the room is not told" : "and the room is told";
};

const secondTab: Incident = (person) => {
  if (!person.page || person.role.spectate) return undefined;
  person.reopen("replaced", 0);
  return "with the same token";
};

const leave: Incident = (person, { dice, mode, pages }) => {
  // A relay room starts a new game when its last seat is given up, and a run follows one game.
  const anchored = mode !== "relay" || pages.some(({ role }) => role.stays);
  if (!person.page || person.role.stays || !anchored) return undefined;
  const ms = dice.between(1000, 4000);
  person.page.game.leave();
  person.reopen("left", ms);
  return `and is back in ${ms} ms`;
};

const bitFlip: Incident = ({ page, role }, { mode, pages }) => {
  const outvoted = mode === "lockstep" || role.spectate || pages.filter((other) => other.role.steady).length >= 2;
  return role.corruptible && outvoted ? page?.corrupt() : undefined;
};

export const INCIDENTS: Readonly<Record<string, Incident>> = {
  stall,
  drop,
  "half-open socket": halfOpen,
  outage,
  "hidden tab": hiddenTab,
  "slow client": slowClient,
  reload,
  "second tab": secondTab,
  leave,
  "bit flip": bitFlip,
};

/** Sets a person's incidents to happen before a time. */
export function scheduleIncidents(person: Person, world: World, beforeMs: number): void {
  const { dice, clock } = world;
  const names = [...Object.keys(INCIDENTS), "drop", "bit flip", "bit flip"];
  for (let count = person.role.steady ? 0 : dice.between(1, 5); count > 0; count--) {
    const name = dice.pick(names);
    clock.after(dice.between(0, beforeMs), () => {
      const detail = INCIDENTS[name](person, world);
      if (detail !== undefined) world.note(`fault: ${name}`, `${person.name}: ${detail}`);
    });
  }
}
