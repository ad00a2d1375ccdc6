import { expect, test } from "vitest";
import { compileLook, lookSections, type LookNames } from "../../../../host/pack/look/schema.ts";

const names: LookNames = {
  roomVariables: ["round"],
  playerVariables: ["gold"],
  types: [],
  actions: ["dig"],
  authoredIds: ["well"],
  tileKinds: ["sand"],
  signals: ["dawn"],
};

test("a pack with no look gets a complete one", () => {
  const { look, problems } = compileLook({}, names);
  expect(problems).toEqual([]);
  expect(look.hud).toEqual({
    counters: [],
    bars: [],
    banners: [],
    actions: {},
    scoreboard: [],
    selection: [],
    help: [],
  });
  expect(look.scene.sun).toMatch(/^#[0-9a-f]{6}$/);
});

test("short forms mean the same as long ones", () => {
  const { models, particles } = lookSections;
  expect(models.parse({ a: { parts: [{ size: 2, color: "#FFAA00" }], strikes: "claw" } })).toEqual(
    models.parse({ a: { parts: [{ size: [2, 2, 2], color: "#ffaa00" }], strikes: ["claw"] } }),
  );
  for (const life of ["250ms", "0.25s"]) {
    expect(particles.parse({ a: { life } })).toEqual(particles.parse({ a: [{ life: 0.25 }] }));
  }
});

test.each([
  ["an unknown key", "sounds", { a: { pitch: 3 } }, /pitch/],
  ["a colour that YAML took for a comment", "scene", { sun: null }, /in quotes/],
  ["a colour that is not one", "scene", { fog: "url(x)" }, /in quotes/],
  ["a time without a unit that it knows", "sounds", { a: { release: "2h" } }, /300ms/],
  ["too many parts", "models", { a: { parts: Array(129).fill({ size: 1 }) } }, /128/],
  ["too many particles", "particles", { a: { count: 257 } }, /256/],
  ["a key that cannot be bound", "hud", { actions: { dig: { label: "Dig", key: "escape" } } }, /lower-case letter/],
] as const)("%s is refused with the cause", (_, section, value, cause) => {
  expect(lookSections[section].safeParse(value).error?.issues[0].message).toMatch(cause);
});

test("every reference to nothing is reported at its path", () => {
  const { problems } = compileLook(
    {
      models: lookSections.models.parse({ a: { parts: [{ size: 1 }], trail: "x", on: { killed: { sound: "x" } } } }),
      tiles: lookSections.tiles.parse({ x: { colors: "#000000", props: [{ model: "a" }, { model: "x" }] } }),
      scene: lookSections.scene.parse({ beyond: "sand", weather: "x" }),
      hud: lookSections.hud.parse({
        counters: [{ label: "A", text: "{room.round} {room.gold}", when: { "player.gold": 1, round: 1 } }],
        bars: [{ label: "A", entity: "x" }],
        banners: [{ title: "{x}", signal: "x" }],
        actions: { dig: { label: "A" }, x: { label: "A" } },
        scoreboard: [{ label: "A", variable: "round" }],
      }),
    },
    names,
  );
  expect(problems.map(({ path }) => path.join("/"))).toEqual([
    "models/a/trail",
    "models/a/on/killed/sound",
    "tiles/x",
    "tiles/x/props/1/model",
    "scene/weather",
    "hud/counters/0/when/round",
    "hud/counters/0/text",
    "hud/bars/0/entity",
    "hud/banners/0/signal",
    "hud/banners/0/title",
    "hud/actions/x",
    "hud/scoreboard/0/variable",
  ]);
  expect(problems[6].message).toBe('there is no variable "room.gold"; did you mean "room.round"?');
});

test("a number in quotes is that number, and other text is not", () => {
  const { models, particles, hud } = lookSections;
  expect(models.parse({ a: { scale: "1.5", parts: [{ size: "2", at: ["-1", 0, ".5"] }] } })).toEqual(
    models.parse({ a: { scale: 1.5, parts: [{ size: 2, at: [-1, 0, 0.5] }] } }),
  );
  expect(particles.parse({ a: { count: "3", life: "2" } }).a).toMatchObject([{ count: 3, life: 2 }]);
  const { banners } = hud.parse({ banners: [{ title: "1", when: { "room.round": "2" } }] });
  expect(banners).toMatchObject([{ title: "1", when: { "room.round": [2] } }]);
  for (const count of ["", " ", "0x10", "2.5", "257", "many"]) {
    expect(particles.safeParse({ a: { count } }).success).toBe(false);
  }
});
