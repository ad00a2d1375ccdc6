import { expect, it } from "vitest";
import { journalOf } from "../../../host/story/views.ts";
import { mistakes, playField } from "../../support/yaml-pack.ts";

const QUEST = `
quests:
  q:
    title: Q
    objectives:
      - { id: a, text: A, on: { complete: { event: a } } }
      - { id: b, text: B }
      - { id: secret, text: S, hidden: true, optional: true }
      - { id: c, text: C, hidden: true }
    on: { unlock: { event: begun }, complete: { event: won }, fail: { event: lost } }
`;

it.each([
  ["unlock q", "active: a active, b visible", "begun"],
  ["unlock q, unlock q, complete q.a, complete q.a", "active: a done, b active", "begun a"],
  ["unlock q, activate q.b", "active: a visible, b active", "begun"],
  ["unlock q, complete q.b, complete q.a", "active: a done, b done, c active", "begun a"],
  ["complete q.a, complete q.b, complete q.c", "", "a"],
  ["complete q.a, complete q.b, complete q.c, unlock q", "done: a done, b done, c done", "a begun won"],
  ["unlock q, unlock q.secret, fail q.secret", "active: a active, b visible, secret failed", "begun"],
  ["unlock q, fail q.b, complete q.a, complete q", "failed: a active, b failed", "begun lost"],
  ["complete q, fail q", "", ""],
])("%s leaves %j", async (changes, journal, signals) => {
  const game = await playField(QUEST);
  for (const [change, quest] of changes.split(", ").map((words) => words.split(" "))) {
    game.send({ kind: "changeQuest", quest, change: change as never });
  }
  const quests = journalOf({ pack: game.pack, snapshot: game.run().state });
  const steps = quests[0]?.objectives.map(({ id, progress }) => `${id.slice(2)} ${progress}`).join(", ");
  expect(quests.length > 0 ? `${quests[0].progress}: ${steps}` : "").toBe(journal);
  expect(
    game
      .events("signal")
      .map(({ name }) => name)
      .join(" "),
  ).toBe(signals);
});

it("ends a dialogue that starts itself for ever within its tick", async () => {
  const game = await playField("dialogues: { d: { start: n, nodes: { n: { say: Hm., do: { talk: d } } } } }");
  expect(
    game
      .send({ kind: "talk", dialogue: "d", player: 1 })
      .run()
      .events("full")
      .map(({ name }) => name),
  ).toEqual(["rules"]);
});

it.each([
  [`${QUEST}functions: { f: { complete: q.d } }`, 'there is no quest or objective "q.d"; did you mean "q.a"?'],
  [
    "quests: { q: { title: Q, objectives: [{ id: a, text: A }, { id: a, text: B }] } }",
    "another of the objectives has this id",
  ],
  ["dialogues: { d: { start: hallo, nodes: { hello: { say: Hi } } } }", 'has no node "hallo"; did you mean "hello"?'],
  ["dialogues: { d: { start: n, nodes: { n: { say: [Listen: no.] } } } }", "text with a colon in it needs quotes"],
  ["dialogues: { d: { start: [{ goto: n }, { goto: n }], nodes: { n: { say: Hi } } } }", "this is never reached"],
  ["speakers: { you: { name: Me } }", "every pack has this speaker already"],
  ["types: { door: { poses: [shut, open], passable: open } }", 'this needs a "footprint"'],
  ["types: { door: { poses: [shut, open], spent: ajar } }", 'this is not one of its "poses"'],
  ["taxi: { type: stone, stops: {} }", "this type needs a speed"],
  ["functions: { f: { if: entity(gate).alive, do: [] } }", 'there is no placement "gate"'],
])("reports the mistake in %j", (yaml, message) => {
  expect(mistakes(yaml)).toEqual([expect.stringContaining(message)]);
});
