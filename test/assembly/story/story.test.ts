import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Match } from "../../../host/room/match.ts";
import { SyncTest } from "../../../host/room/sync-test.ts";
import { decodeSave } from "../../../host/save/save-file.ts";
import { COMMAND_KINDS, intentFault, SHAPES, type Intent } from "../../../host/simulation/commands.ts";
import {
  canRetry,
  chatsOf,
  conversationOf,
  cutsceneOf,
  hintsOf,
  journalOf,
  taxiOf,
} from "../../../host/story/views.ts";
import { examplesOf } from "../../support/examples.ts";
import { checkedKernel } from "../../support/kernel.ts";
import { compiled, Playthrough } from "../../support/yaml-pack.ts";

const files = examplesOf("story");
const MORE = `
actions:
  dawn: { do: { mode: day, everywhere: true } }
  fall: { do: [{ checkpoint: quay }, { damage: 99 }] }
  hurt: { do: { player: each, damage: 1 } }
  count: { do: { set: location.visits += 1 } }
  flood: { do: { block: pool } }
zones: { pool: { location: street, area: [[8, 0, 2, 1], [9, 1, 1, 1]] } }
placements: { purse: { type: purse, location: street, at: [1.5, 3.5] } }
types: { purse: { on: { used: [{ give: loaf }, remove] } } }
`;
const pack = compiled(new Map([...files, ["more.yaml", MORE]]));

class Party {
  private constructor(readonly game: Playthrough) {}

  static async of(players: number) {
    const game = await Playthrough.start(pack);
    for (let player = 1; player <= players; player++) game.join(player);
    return new Party(game.run());
  }

  reader(player = 1) {
    return { pack, snapshot: this.game.state, player };
  }

  items(player = 1) {
    return this.game.state.player(player)?.items;
  }

  /** Gives the reason if it is refused. */
  send(intent: Intent, player = 1) {
    const before = this.game.events("refused").length;
    return this.game.send(intent, player).run().events("refused")[before]?.name;
  }

  use(id: string, player = 1) {
    const used = this.game.events("used").length;
    this.send({ kind: "use", target: this.game.entity(id).id }, player);
    this.game.runUntil(() => this.game.events("used").length > used, 100);
  }

  choose(choice?: number, player = 1) {
    return this.send(
      { kind: "choose", line: conversationOf(this.reader(player))?.line ?? "baker.ask", choice },
      player,
    );
  }

  takeJob(player = 1) {
    this.use("baker", player);
    for (const choice of [undefined, 1, undefined]) this.choose(choice, player);
  }

  rideTo(stop: string, player = 1) {
    this.send({ kind: "callTaxi" }, player);
    this.game.runUntil(() => taxiOf(this.reader(player))?.car?.phase === "waiting", 50);
    this.send({ kind: "use", target: taxiOf(this.reader(player))?.car?.entity ?? 0 }, player);
    this.game.runUntil(() => taxiOf(this.reader(player))?.boardable === true, 50);
    return this.send({ kind: "ride", stop }, player);
  }

  progress() {
    return journalOf(this.reader()).flatMap((quest) =>
      [quest, ...quest.objectives].map(({ id, progress }) => `${id} ${progress}`),
    );
  }
}

it("plays the manual's game to its end", async () => {
  const party = await Party.of(1);
  const { game } = party;
  party.takeJob();
  expect([party.progress(), party.items()]).toEqual([["bread active", "bread.ride active"], { key: 1, loaf: 1 }]);
  expect(party.rideTo("harbour")).toBeUndefined();
  expect(party.progress()).toEqual(["bread active", "bread.ride done", "bread.deliver active"]);
  expect(game.simulation.queries.path([4, 2], [9, 2], { location: "harbour" })).toBeUndefined();
  party.use("gate");
  expect([game.entity("gate").pose, game.entity("keeper").location]).toEqual(["open", "(absent)"]);
  game.runUntil(() => !cutsceneOf(party.reader()), 45);
  party.use("keeper");
  expect([party.progress()[0], game.state.player(1)?.variables.cash]).toEqual(["bread done", 12]);
  const visits = game.log.filter(({ kind }) => ["firstVisit", "visited", "departed"].includes(kind));
  expect(visits.map(({ kind, location }) => `${kind} ${location}`)).toEqual([
    "firstVisit street",
    "visited street",
    "departed street",
    "firstVisit harbour",
    "visited harbour",
  ]);
});

describe("a conversation", () => {
  it("refuses what it does not offer", async () => {
    const party = await Party.of(1);
    expect(party.send({ kind: "choose", line: "baker.ask.2", choice: 1 })).toBe("that line is not being said");
    party.use("baker");
    expect(party.choose(1)).toBe("that is not one of the choices");
    party.choose();
    expect([party.choose(), party.choose(4), party.choose(33)]).toEqual(
      Array(3).fill("that is not one of the choices"),
    );
    party.game.send({ kind: "setPlayerVariable", variable: "cash", player: 1, value: 1 }).run();
    expect(conversationOf(party.reader())?.choices.map(({ affordable }) => affordable)).toEqual([true, false, true]);
    expect([party.choose(2), party.items()]).toEqual(["the player cannot afford it", { key: 0, loaf: 0 }]);
  });

  it("gives a choice that is taken once to one of two who take it together", async () => {
    const party = await Party.of(2);
    for (const player of [1, 2]) party.use("baker", player);
    for (const player of [1, 2]) party.choose(undefined, player);
    party.game.send({ kind: "choose", line: "baker.ask.2", choice: 1 }, 2);
    expect(party.choose(1)).toBe("that is not one of the choices");
    expect([party.items(1)?.key, party.items(2)?.key]).toEqual([0, 1]);
    expect(conversationOf(party.reader(1))?.choices.map(({ number }) => number)).toEqual([2, 3]);
  });

  it("stops nobody else, outlasts an order that was on its way, and ends when its player walks off", async () => {
    const party = await Party.of(2);
    party.use("baker");
    for (const player of [1, 2]) party.send({ kind: "move", x: 5.5, y: 3.5 }, player);
    expect(party.game.run(20).body(2).x).toBeCloseTo(5.5, 1);
    expect([conversationOf(party.reader(1))?.speaker, conversationOf(party.reader(2))]).toEqual([
      "narrator",
      undefined,
    ]);
    party.send({ kind: "move", x: 1, y: 1 });
    expect(conversationOf(party.reader(1))).toBeUndefined();
  });
});

it("gives one item to two who grab it at once", async () => {
  const party = await Party.of(2);
  const { game } = party;
  for (const player of [1, 2]) {
    game.send({ kind: "teleport", target: game.body(player).id, location: "street", x: player, y: 3.5 });
    game.send({ kind: "use", target: game.entity("purse").id }, player);
  }
  game.run(5);
  expect([game.events("used").length, party.items(1)?.loaf, party.items(2)?.loaf]).toEqual([1, 1, 0]);
});

describe("a cutscene", () => {
  async function atTheGate() {
    const party = await Party.of(3);
    party.takeJob();
    for (const player of [2, 1]) party.rideTo("harbour", player);
    party.use("gate");
    return party;
  }

  it("holds and shields those who are there, and nobody else", async () => {
    const party = await atTheGate();
    const move = { kind: "move", x: 1, y: 1 } as const;
    expect([1, 2, 3].map((player) => party.send(move, player))).toEqual([
      ...Array(2).fill("the player is watching a cutscene"),
      undefined,
    ]);
    party.send({ kind: "act", action: "hurt" }, 3);
    expect([1, 2, 3].map((player) => party.game.body(player).health)).toEqual([10, 10, 9]);
  });

  it("runs every effect once when the last watcher skips or leaves", async () => {
    const party = await atTheGate();
    party.send({ kind: "skip" }, 1);
    expect([cutsceneOf(party.reader(1)), cutsceneOf(party.reader(2))?.shotId]).toEqual([undefined, "dusk.1"]);
    const game = party.game.send({ kind: "leave" }, 2).run();
    expect([game.entity("keeper").location, game.entity("baker").location]).toEqual(["harbour", "(absent)"]);
    expect([game.run(50).events("cutsceneEnded").length, game.events("modeChanged", "night").length]).toEqual([1, 2]);
    const { id } = game.entity("baker");
    party.send({ kind: "act", action: "dawn" });
    expect(game.entity("baker")).toMatchObject({ id, location: "street", x: 4.5, y: 1.5 });
  });
});

it("shares the phone's messages, counts the unread for each, and takes one reply", async () => {
  const party = await Party.of(1);
  expect(party.send({ kind: "reply", message: "thanks.promise" })).toBe("that is not one of the choices");
  party.takeJob();
  party.send({ kind: "readChat", speaker: "baker" });
  party.game.join(2).run();
  expect([1, 2].map((player) => chatsOf(party.reader(player))[0].unread)).toEqual([0, 1]);
  expect([2, 1].map((player) => party.send({ kind: "reply", message: "thanks.promise" }, player))).toEqual([
    undefined,
    "that is not one of the choices",
  ]);
  expect(chatsOf(party.reader())).toMatchObject([
    { messages: [{ ours: false }, { ours: true }], replies: [], unread: 0 },
  ]);
  expect(party.game.state.players().map(({ variables }) => variables.cash)).toEqual([5, 6]);
});

it("takes only a passenger who is near, may go there and can pay, and then leaves", async () => {
  const party = await Party.of(1);
  expect(party.send({ kind: "ride", stop: "harbour" })).toBe("no taxi is waiting near the player");
  expect([party.rideTo("harbour"), taxiOf(party.reader())?.destinations]).toEqual([
    "that is not one of the choices",
    [],
  ]);
  party.takeJob();
  party.game.send({ kind: "setPlayerVariable", variable: "cash", player: 1, value: 2 });
  expect(party.rideTo("harbour")).toBe("the player cannot afford it");
  expect(party.game.run(620).state.entities("cab")).toEqual([]);
});

it("shows each hint once, in turn", async () => {
  const party = await Party.of(1);
  const showing = () => hintsOf(party.reader()).map(({ id }) => id);
  const seen = ["talk", "walk", "talk"].map((hint) => party.send({ kind: "dismissHint", hint }) ?? showing());
  party.game.send({ kind: "showHint", hint: "walk", player: 1 }).run();
  expect([...seen, showing()]).toEqual([["walk"], ["talk"], [], []]);
});

it("uses an item only while its condition holds", async () => {
  const party = await Party.of(1);
  const eat = () => party.send({ kind: "useItem", item: "loaf" });
  expect(eat()).toBe("the player has none");
  party.takeJob();
  expect([eat(), party.send({ kind: "useItem", item: "key" })]).toEqual([
    "the action is not allowed now",
    "the target has no use",
  ]);
  party.send({ kind: "act", action: "hurt" });
  expect([eat(), party.game.body().health, party.items()?.loaf]).toEqual([undefined, 10, 0]);
});

it("leaves the dead lying until they retry, at their checkpoint", async () => {
  const party = await Party.of(1);
  expect(party.send({ kind: "retry" })).toBe("the action is not allowed now");
  for (const action of ["count", "fall"]) party.send({ kind: "act", action });
  expect([party.game.run(100).body().alive, canRetry(party.reader())]).toEqual([false, true]);
  party.send({ kind: "retry" });
  expect(party.game.body()).toMatchObject({ alive: true, location: "harbour" });
  expect(["street", "harbour"].map((id) => party.game.state.location(id)?.variables.visits)).toEqual([1, 0]);
});

it("blocks an area in every world mode", async () => {
  const party = await Party.of(1);
  party.send({ kind: "act", action: "flood" });
  const { state } = party.game.send({ kind: "setMode", location: "street", mode: 1 }).run();
  expect(Array.from(state.ground("street")).flatMap((cost, cell) => (cost ? [] : [cell]))).toEqual([
    7, 8, 9, 18, 20, 40,
  ]);
});

describe("a client that sends whatever it likes", () => {
  it("may send no command that changes the story outright", () => {
    const admitted = COMMAND_KINDS.filter(
      (name, kind) => !intentFault({ kind, words: Object.keys(SHAPES[name].fields).map(() => 0) }),
    );
    expect(admitted.join(" ")).toBe(
      "move stop face chase use act attackMove useItem choose endTalk skip dismissHint readChat reply callTaxi ride " +
        "retry input grab release throw freeze unfreeze hold attach detach place packUp befriend " +
        "select moveStack drop craft cancelCraft close buy sell takeJob finishJob dropJob learn",
    );
  });

  it("gains only what the story offers, stays in step, and goes on the same from a save", () => {
    const kinds = COMMAND_KINDS.flatMap((name, kind) => (SHAPES[name].privileged || name === "act" ? [] : [kind]));
    const weighted = [
      ...kinds,
      ...["use", "choose", "choose", "choose"].flatMap((name) => Array(4).fill(COMMAND_KINDS.indexOf(name as never))),
    ];
    const sent = fc.tuple(fc.nat(1), fc.constantFrom(...weighted), fc.array(fc.nat(4), { minLength: 5, maxLength: 5 }));
    let jobs = 0;
    for (const commands of fc.sample(fc.array(sent, { minLength: 1200, maxLength: 1200 }), { seed: 6, numRuns: 6 })) {
      const match = new Match({ kernel: checkedKernel, pack });
      const [twin, seats] = [new SyncTest(match.simulation), [match.join("Ann"), match.join("Bo")]];
      for (const [index, [seat, kind, words]] of commands.entries()) {
        // Chance alone would seldom name the line that is being said.
        const line = match.simulation.snapshot().column("players", "line")[seat];
        if (COMMAND_KINDS[kind] === "choose" && line > 0 && words[4] > 0) words[0] = line - 1;
        seats[seat].queue({ kind, words: words.slice(0, Object.keys(SHAPES[COMMAND_KINDS[kind]].fields).length) });
        if (index % 2 === 0) twin.check(match.step());
      }
      const snapshot = match.simulation.snapshot();
      const total = (read: (player: ReturnType<typeof snapshot.players>[number]) => number) =>
        snapshot.players().reduce((sum, player) => sum + read(player), 0);
      const [quest] = journalOf({ pack, snapshot });
      jobs += quest ? 1 : 0;
      expect(total(({ items }) => items.key)).toBeLessThanOrEqual(quest ? 1 : 0);
      // Each starts with 5, the purse and the job give a loaf each, a loaf costs 2, and the reply gives 1.
      expect(total(({ items, variables }) => variables.cash + 2 * items.loaf)).toBeLessThanOrEqual(
        10 + 2 + (quest ? 3 : 0) + (quest?.progress === "done" ? 20 : 0),
      );
      const loaded = new Match({ kernel: checkedKernel, pack });
      loaded.resume(decodeSave(match.save()));
      for (let tick = 0; tick < 20; tick++) [match, loaded].forEach((one) => one.step());
      expect(loaded.simulation.hash()).toBe(match.simulation.hash());
    }
    expect(jobs).toBeGreaterThan(0);
  });
});

it("keeps a conversation, the quests and the absent when the pack changes, and repeats no effect", async () => {
  const match = new Match({ kernel: checkedKernel, pack });
  match.join("Ann");
  match.step();
  match.command({ kind: "changeQuest", quest: "bread", change: "unlock", player: 1 });
  match.command({ kind: "talk", dialogue: "baker", player: 1 });
  match.step();
  const next = compiled(
    new Map([...files, ["more.yaml", "quests: { apples: { title: Apples } }\nitems: { apple: { name: Apple } }"]]),
  );
  match.reload(next);
  match.step();
  const reader = { pack: next, snapshot: match.simulation.snapshot(), player: 1 };
  expect([conversationOf(reader)?.line, journalOf(reader).map(({ id }) => id)]).toEqual(["baker.again", ["bread"]]);
  expect([reader.snapshot.entity("keeper")?.location, match.simulation.events()]).toEqual(["(absent)", []]);
});
