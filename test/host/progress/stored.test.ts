import { expect, test } from "vitest";
import { boardOf, jobOf, marketOf, reputationsOf, skillsOf, statsOf, unlocksOf } from "../../../host/progress/views.ts";
import { fairPack } from "../../assembly/progress/fair.ts";
import { Stored } from "../persistence/stored.ts";

const VETERAN = {
  "start: home }": `start: home, on: { create: [{ xp: mining, amount: 25 },
    { tally: vigour, amount: 4 }, { learn: secret },
    { give: ore, count: 5 }] } }`,
  "    kill: { rat: 2 }\n": "",
  "restock: 1s": "restock: 5s",
};
const pack = fairPack(VETERAN);

const readerOf = (room: Stored) => ({
  pack: room.match.pack,
  snapshot: room.state,
  player: room.seats.get("ann").player,
});
const restOf = (room: Stored): number => boardOf(readerOf(open(room, "post"))).jobs[0].restTicks;

function open(room: Stored, placement: string): Stored {
  return room.send("ann", { kind: "use", target: room.state.entity(placement).id }).run();
}

/** A room in which Ann has just finished one job, and is part of the way through another. */
function played(): Stored {
  const room = open(new Stored(pack).join("ann").run(300), "post");
  room.send("ann", { kind: "takeJob", job: "pests" }).send("ann", { kind: "finishJob" });
  return room.send("ann", { kind: "takeJob", job: "carve" }).send("ann", { kind: "craft", recipe: "peg" }).run(3);
}

function visiting(from: Stored, room: Stored): Stored {
  from.leave("ann").run().flush();
  room.characters.set("ann", { ...from.characters.get("ann"), local: room.characters.get("ann")?.local });
  return room.join("ann").run();
}

function sheetOf(room: Stored) {
  const reader = readerOf(room);
  return {
    xp: skillsOf(reader).find(({ id }) => id === "mining").xp,
    vigour: statsOf(reader).find(({ id }) => id === "vigour").value,
    unlocked: unlocksOf(reader).flatMap(({ id, unlocked }) => (unlocked ? id : [])),
    rank: reputationsOf(reader)[0].rank.name,
    job: jobOf(reader)?.goals.map(({ id, done }) => `${id} ${done}`),
  };
}
const SHEET = { xp: 25, vigour: 12, unlocked: ["secret"], rank: "Face", job: ["peg 2"] };

test("progress, a cooldown and a market's stock are as they were after a restart", () => {
  const room = open(played(), "stall").send("ann", { kind: "buy", item: "ore", count: 5 }).run(20);
  const rest = restOf(room);
  expect(sheetOf(room.restart().join("ann").run())).toEqual(SHEET);
  expect(restOf(room)).toBe(rest - 2);
  const stock = (): number => marketOf(readerOf(open(room, "stall"))).goods.find(({ item }) => item === "ore").stock;
  expect([stock(), (room.run(30), stock())]).toEqual([15, 17]);
});

test.each([0, 1000])("in a room at tick %i the character is the same, and a cooldown starts again", (tick) => {
  const [home, away] = [played(), new Stored(pack).run(tick)];
  expect([sheetOf(visiting(home, away)), restOf(away)]).toEqual([SHEET, 99]);
  // It runs out there, and so is over here, where no time has passed.
  expect(restOf(visiting(away.run(99), home))).toBe(0);
});

test("a changed pack keeps progress by id, gives what the levels now earn, and ends a job that is gone", () => {
  const changed = fairPack({
    ...VETERAN,
    "skills:\n": "skills:\n  art: { levels: [5] }\n",
    "jobs:\n": "jobs:\n  alms: { title: Alms, deliver: { salt: 1 } }\n",
    "when: { mining: 2 }": "when: { mining: 1 }",
    "cooldown: 10s": "cooldown: 2s",
  });
  const room = played().restart(changed).join("ann").run();
  expect([sheetOf(room), restOf(room)]).toEqual([{ ...SHEET, unlocked: ["secret", "shafts"] }, 19]);
  room.restart(fairPack({ ...VETERAN, "carve, audience": "whittle", "carve: { title": "whittle: { title" }));
  expect(sheetOf(room.join("ann").run()).job).toBeUndefined();
});

test("a player who rests from a job, beside a settled market, writes nothing", () => {
  const room = played().run(5);
  room.flush();
  const { put, characters } = room.run(40).flush();
  expect([characters, put.filter(({ fields }) => "surplus" in fields)]).toEqual([[], []]);
});
