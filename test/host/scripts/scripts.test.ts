import { describe, expect, test } from "vitest";
import { compilePack } from "../../../host/pack/compile.ts";
import { ticksPerSecond } from "../../../host/pack/compiled.ts";
import { concatenate, decodePack, encodePack, encodeWithScripts } from "../../../host/pack/encoding.ts";
import { ReplayPlayer } from "../../../host/replay/player.ts";
import { Replay } from "../../../host/replay/replay.ts";
import { decodeSave } from "../../../host/save/save-file.ts";
import { saveGame } from "../../../host/save/save.ts";
import { timerKey } from "../../../host/scripts/listeners.ts";
import { scriptProblems } from "../../../host/scripts/scripts.ts";
import { chatsOf, cutsceneOf, hintsOf } from "../../../host/story/views.ts";
import { examplesOf } from "../../support/examples.ts";
import { kernel } from "../../support/kernel.ts";
import { hamletWith } from "../../support/scripted.ts";
import { entering, Running, runtime, started } from "./running.ts";

describe("callbacks", () => {
  test("init runs once for a location, and enter and exit on every transition", () => {
    const game = started(`for _, kind in ipairs({ "init", "enter", "exit" }) do
      game.callbacks()[kind](function(event) print(kind, event.location, event.player) end)
    end
    game.callbacks("cellar").enter(function() game.teleport(game.player().body, "gate") end)`);
    game.match.command({ kind: "teleport", target: game.state.player(1)!.body, location: "cellar", x: 1, y: 1 });
    game.step(3).join("Bo").step().match.leave(game.match.seats.all()[0]);
    expect(game.step().printed.join()).toBe(
      "init green 1,enter green 1,exit green 1,init cellar 1,enter cellar 1,exit cellar 1,enter green 1,enter green 2,exit green 1",
    );
  });

  test("they hear arrivals, zones, deaths, signals, quests and choices, by id", () => {
    const game = started(`local on = game.callbacks("green")
      on.init(function() game.move("nanny", "well") end)
      on.enterZone("puddle", function(event) print(event.name, event.type) end)
      on.exitZone(function(event) print("out of", event.name) end)
      on.arrive("nanny", function(event) game.call("hurt", { target = event.entity, amount = 3 }) end)
      on.death("walker", error)
      on.death("goat", function(event) print(event.placement, "died at", math.floor(event.x)) game.unlock("chores") end)
      game.callbacks("cellar").unlock("chores", function(event) print(event.location) game.complete("chores.milk") end)
      on.complete("chores.milk", function() game.fail("chores.sweep") end)
      on.fail("chores", function(event) print("failed", event.name) end)
      on.signal("knock", function(event) print(event.value, event.placement) game.talk("bleat", "hatch") end)
      on.choice("bleat.hello.1", function(event) print("chose", event.player) end)`).step(60);
    game.send({ kind: "use", target: game.state.entity("hatch")!.id }).step(30);
    game.send({ kind: "choose", line: "bleat.hello", choice: 1 }).step();
    game.send({ kind: "move", x: 7, y: 1 }).step(40);
    expect([game.faults, game.printed]).toEqual([
      [],
      ["nanny died at 6", "cellar", "failed chores", "7 hatch", "chose 1", "puddle walker", "out of puddle"],
    ]);
  });

  test("two who use one thing at once get one item, though its rule has removed it", () => {
    const game = started(`game.callbacks().use("pippin", function(event)
      print(event.type, game.entity("pippin"), event.other == game.player().body)
      game.give("key")
    end)`);
    const target = game.join("Bo").step().state.entity("pippin")!.id;
    game.send({ kind: "use", target }, 1).send({ kind: "use", target }, 2).step(30);
    expect(
      game.state
        .players()
        .map(({ items }) => items.key)
        .sort(),
    ).toEqual([0, 1]);
    expect(game.printed).toEqual(["apple nil true"]);
  });

  test("a timer fires once, and can be restarted or stopped", () => {
    const game = started(`local on = game.callbacks("green")
      on.init(function() game.startTimer("a", 5) game.startTimer("a", 1) game.startTimer("b", 2) end)
      on.timer("a", function(event) print(event.name, math.floor(game.clock())) game.stopTimer("b") end)
      on.timer("b", error)`).step(200);
    expect([game.faults, game.printed]).toEqual([[], ["a 1"]]);
    // Saves hold this.
    expect(timerKey("a") >>> 0).toBe(0xe40c292c);
  });

  test("one that fails gives no command, and leaves nothing for the next to read", () => {
    const game = started(`local on = game.callbacks()
      on.enter(function() game.set("room.score", 1) end)
      on.enter(function() game.set("room.score", 5) game.give("key") error("oh") end)
      on.enter(function() game.set("room.score", game.get("room.score") + 1) end)`);
    expect([game.faults, game.state.variable("score"), game.state.player(1)!.items.key]).toEqual([
      ["a.lua:3: oh"],
      2,
      0,
    ]);
  });
});

describe("the API", () => {
  test("reads give what the kernel then makes of the turn's commands", () => {
    const game = started(`local on = game.callbacks("green")
      local function show()
        local nanny = game.entity("nanny")
        print(game.get("room.score"), game.get("location.visits"), game.get("location.visits", "cellar"), game.get("player.coins", 1),
          game.get("entity.milk", "nanny"), game.mode(), game.entity("hatch").pose, nanny.x, #game.entities("apple"),
          game.progress("chores"), game.progress("chores.sweep"), game.has("key", 1))
      end
      on.timer("again", show)
      on.enter(function()
        game.set("room.score", -1) game.set("location.visits", 2) game.set("location.visits", 3, "cellar")
        game.set("player.coins", 4) game.set("entity.milk", 5, "nanny") game.setMode("night") game.pose("hatch", "open")
        game.teleport("nanny", { x = 7.5, y = 0.5 }) game.remove("pippin") game.remove("pippin")
        game.complete("chores") game.unlock("chores") game.activate("chores.sweep")
        game.take("key") game.give("key", 3) game.take("key")
        show() game.startTimer("again", 0)
      end)`).step(2);
    expect([game.faults, game.printed]).toEqual([
      [],
      Array(2).fill("-1 2 3 4 5 night open 7.5 0 active active true 2"),
    ]);
  });

  test("the other commands reach the game", () => {
    const game = entering(`game.spawn("goat", "stairs") game.hide("nanny") game.hide("pippin") game.show("pippin")
      game.block("puddle") game.disable("puddle") game.message("news") game.hint("walk") game.cutscene("dusk")
      print(game.players()[1].name, #game.players("cellar"))`);
    const reader = { pack: game.match.pack, snapshot: game.state, player: 1 };
    expect([game.faults, game.printed]).toEqual([[], ["Ann 0"]]);
    expect(game.state.entities("goat").map(({ location }) => location)).toEqual(["(absent)", "cellar"]);
    expect([game.state.entity("pippin")!.location, game.state.ground("green")[4]]).toEqual(["green", 0]);
    expect(game.state.column("room", "zonesOn")[0]).toBe(0);
    expect([chatsOf(reader).length, hintsOf(reader).length, cutsceneOf(reader)?.id]).toEqual([1, 1, "dusk"]);
  });

  test.each([
    ['return game.give("kye")', 'game.give: there is no item "kye"; did you mean "key"?'],
    ['game.get("room.scoer")', 'there is no room variable "scoer"; did you mean "score"?'],
    ['game.get("score")', '"score" must be room.NAME'],
    ['game.set("room.score", 0.5)', "the value must be a whole number from -2147483648 to 2147483647, and it is 0.5"],
    ['game.entity("nany")', 'did you mean "nanny"?'],
    ['game.mode("(absent)")', "there is no location"],
    ["game.player(9)", "there is no player 9"],
    ['game.move("nanny", "stairs")', 'the entity is in "green", and cannot walk to "cellar"'],
    ['game.spawn("goat", { x = 0 / 0, y = 1 })', "the place's x must be a number"],
    ['game.call("hurt", { amuont = 1 })', 'did you mean "amount"?'],
    ['game.startTimer("bell", 1)', 'game.startTimer: no on.timer hears "bell" in "green"'],
    ["game.callbacks().enter(print)", "on.enter: a callback can be added only while the scripts load"],
    ["game.hint(print)", "the hint must be a string, and it is a function"],
  ])("%s is an error at its line", (code, message) => {
    const { faults } = entering(`\n${code}`);
    expect(faults).toEqual([expect.stringContaining(message)]);
    expect(faults[0]).toMatch(/^a.lua:2: /);
  });

  test.each([
    ['game.callbacks("gren")', 'there is no location "gren"; did you mean "green"?'],
    ['game.callbacks().use("goat", print)', 'on.use: "goat" has no "used" rule'],
    ['game.callbacks().timer("costarring", print) game.callbacks().timer("liquid", print)', "would be saved alike"],
    ['require("a")', "in a circle"],
    ['require("b")', 'there is no script "b"'],
    ["math.random()", "there is no game while the scripts load"],
  ])("%s is an error in loading", (code, message) => {
    const [problem, ...others] = scriptProblems(hamletWith({ "a.lua": `\n${code}` }), runtime);
    expect([problem.file, problem.line, problem.message, others]).toEqual([
      "a.lua",
      2,
      expect.stringContaining(message),
      [],
    ]);
  });

  test("the examples in the manual run", () => {
    const { pack, errors } = compilePack(examplesOf("story", "scripts"));
    expect(errors).toEqual([]);
    const game = new Running(pack!).join().step();
    game.match.command({ kind: "teleport", target: game.state.player(1)!.body, location: "harbour", x: 1, y: 1 });
    game.step(7 * ticksPerSecond(pack!));
    expect([game.faults, game.printed]).toEqual([[], ["Ann is the first ashore"]]);
    expect([game.state.variable("bells"), game.state.player(1)!.variables.cash]).toEqual([2, 7]);
  });
});

describe("a scripted game", () => {
  const pack = hamletWith({
    "a.lua": `local on = game.callbacks("green")
      on.init(function() game.startTimer("beat", 0) end)
      on.timer("beat", function()
        game.set("room.score", game.get("room.score") + math.random(1000))
        game.move("nanny", { x = math.random() * 8, y = 3 })
        game.startTimer("beat", math.random() / 10)
      end)`,
  });
  const TICKS = 15;
  const chunks: Uint8Array[] = [];
  const plain = (): Running => new Running(pack, { record: (bytes) => chunks.push(bytes) }).join().step(TICKS);

  test("is the same for saving and loading at every tick", () => {
    const { simulation } = plain().match;
    let game = new Running(pack).join();
    for (let tick = 0; tick < TICKS; tick++) {
      const save = decodeSave(game.match.save());
      (game = new Running(pack)).match.resume(save);
      game.step();
    }
    expect(game.state.variable("score")).toBeGreaterThan(0);
    expect(game.match.simulation.hash()).toBe(simulation.hash());
  });

  test("has a replay with no scripts in it, which plays, and from which a game goes on", () => {
    chunks.length = 0;
    const hash = plain().match.simulation.hash();
    const player = new ReplayPlayer(new Replay(concatenate(chunks)), kernel);
    player.seek(TICKS);
    expect([player.simulation.hash(), player.pack.scripts]).toEqual([hash, undefined]);
    player.seek(1);
    const game = new Running(pack);
    game.match.resume(saveGame(player.simulation, player.pack, player.authoritysNext));
    expect(game.step(TICKS - 1).match.simulation.hash()).toBe(hash);
  });

  test("has one fingerprint with its scripts or without, whatever its line ends, and another for other scripts", () => {
    const [joiners, own] = [decodePack(encodePack(pack)), decodePack(encodeWithScripts(pack))];
    const { text } = pack.scripts![0];
    const fromWindows = hamletWith({ "a.lua": `\uFEFF${text.replaceAll("\n", "\r\n")}` });
    expect([joiners.scripts, own.scripts]).toEqual([undefined, [{ path: "a.lua", text }]]);
    expect([joiners, own, fromWindows].map(({ fingerprint }) => fingerprint)).toEqual(Array(3).fill(pack.fingerprint));
    expect(scriptProblems(fromWindows, runtime)).toEqual([]);
    expect(hamletWith({ "a.lua": `${text} ` }).fingerprint).not.toBe(pack.fingerprint);
    const swapped = encodeWithScripts({ ...pack, scripts: [{ path: "a.lua", text: "" }] });
    expect(() => decodePack(swapped)).toThrow("its scripts are not its own");
  });

  test("takes scripts from mods, and names them by the mod's folder", () => {
    const says = (words: string): string => `game.callbacks().enter(function() ${words} end)`;
    const long = `${"deep/".repeat(20)}c.lua`;
    const files = {
      "mod.yaml": "mod: { id: extra, game: hamlet }",
      "a.lua": says("print('new')"),
      [long]: says("\nerror('oh')"),
    };
    const modded = (name: string) =>
      hamletWith({ "a.lua": says("print('old')"), "b.lua": says("print('kept')") }, [
        { name, files: new Map(Object.entries(files)) },
      ]);
    const game = new Running(modded("here")).join().step();
    expect([game.printed, game.faults]).toEqual([["new", "kept"], [`here/${long}:2: oh`]]);
    expect(game.match.pack.scripts!.map(({ mod }) => mod)).toEqual(["extra", undefined, "extra"]);
    expect(encodeWithScripts(modded("there"))).toEqual(encodeWithScripts(game.match.pack));
  });
});
