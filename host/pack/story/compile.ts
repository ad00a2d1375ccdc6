// Compiles the story's sections into the kernel's tables, and into the words that go with their rows.
import { itemModelOf } from "../../inventory/outline.ts";
import { ONE, type PackTable } from "../compiled.ts";
import type { Bounds } from "../expressions/quantities.ts";
import { entityType } from "../rules/targets.ts";
import type { Compilation } from "../sections/compilation.ts";
import { tableOf } from "../sections/rows.ts";
import type { Site } from "../source/site.ts";
import { compileDialogues } from "./dialogues.ts";
import { withParts } from "./outline.ts";
import { storySections } from "./schema.ts";
import { HINT_ENDINGS, NARRATOR, YOU, type Story } from "./story.ts";
import { focusOf, idIn, lineOf, textOf } from "./words.ts";

interface Part<Key extends keyof Story> {
  readonly tables: Readonly<Record<string, PackTable>>;
  readonly words: Pick<Story, Key>;
}

/** There is a story if the pack has any of its sections. */
export function compileStory(compilation: Compilation): { tables: Record<string, PackTable>; story?: Story } {
  const parts = [
    namePlaces(compilation),
    compileSpeakers(compilation),
    compileItems(compilation),
    compileQuests(compilation),
    compileHints(compilation),
    compileMessages(compilation),
    compileDialogues(compilation),
    compileCutscenes(compilation),
    compileTaxi(compilation),
  ];
  const isTold = Object.keys(storySections).some((name) => compilation.root.at(name).given);
  return {
    tables: Object.fromEntries(parts.flatMap(({ tables }) => Object.entries(tables))),
    story: isTold ? (Object.assign({}, ...parts.map(({ words }) => words)) as Story) : undefined,
  };
}

function namePlaces({ root }: Compilation): Part<"places"> {
  const places = root
    .at("locations")
    .entries()
    .map((site) => textOf(site.at("name")) || site.key);
  return { tables: {}, words: { places } };
}

function compileSpeakers({ root, names }: Compilation): Part<"speakers"> {
  const speakers = root
    .at("speakers")
    .entries()
    .map((site) => {
      if ([YOU, NARRATOR].includes(site.key)) site.reportKey("every pack has this speaker already; choose another id");
      return {
        name: textOf(site.at("name")),
        color: site.at("color").text,
        model: idIn(names.models, site.at("model")),
      };
    });
  return {
    tables: {
      speakers: tableOf(
        speakers.map(() => ({})),
        names.speakers.ids,
      ),
    },
    words: { speakers },
  };
}

function compileItems(compilation: Compilation): Part<"items" | "money"> {
  const { root, names } = compilation;
  const [sites, money] = [root.at("items").entries(), root.at("money")];
  const rows = sites.map((item) => ({
    rule: compilation.rule(item.at("use")),
    allowed: compilation.condition(item.at("if")),
    consumed: Number(item.at("consumed").flag ?? true),
  }));
  const items = sites.map((item) => ({
    name: textOf(item.at("name")),
    description: textOf(item.at("description")),
    model: idIn(names.models, itemModelOf(root, item)),
  }));
  const variable = idIn(names.playerVariables, money.at("variable"));
  return {
    tables: { items: tableOf(rows, names.items.ids) },
    words: { items, money: variable === undefined ? undefined : { variable, name: textOf(money.at("name")) } },
  };
}

function compileQuests(compilation: Compilation): Part<"quests"> {
  const { root, names } = compilation;
  const entries = withParts(root.at("quests"), "objectives");
  const rows = entries.map(({ site, parent }, row) => ({
    quest: parent ?? row,
    hidden: Number(site.at("hidden").flag ?? false),
    extra: Number(site.at("optional").flag ?? false),
    onUnlock: compilation.rule(site.at("on", "unlock")),
    onComplete: compilation.rule(site.at("on", "complete")),
    onFail: compilation.rule(site.at("on", "fail")),
  }));
  const quests = entries.map(({ site }) => ({
    text: textOf(site.at("title").or(site.at("text"))),
    description: textOf(site.at("description")),
    ...focusOf(names, site),
  }));
  return { tables: { quests: tableOf(rows, names.quests.ids) }, words: { quests } };
}

function compileHints(compilation: Compilation): Part<"hints"> {
  const { root, names } = compilation;
  const sites = root.at("hints").entries();
  const hints = sites.map((hint) => ({
    text: textOf(hint.at("text")),
    touchText: hint.at("touchText").text?.trim(),
    padText: hint.at("padText").text?.trim(),
    until: HINT_ENDINGS.find((ending) => ending === hint.at("until").text),
  }));
  const anyEnds = sites.some((hint) => hint.at("when").given);
  const rows = sites.map((hint) => ({
    next: names.hints.optional(hint.at("next")),
    ...(anyEnds && { ends: compilation.condition(hint.at("when")) }),
  }));
  return { tables: { hints: tableOf(rows, names.hints.ids) }, words: { hints } };
}

function compileMessages(compilation: Compilation): Part<"messages"> {
  const { root, names } = compilation;
  const entries = withParts(root.at("messages"), "replies");
  const rows = entries.map(({ site, parent }, row) => ({
    speaker: names.speakers.row(entries[parent ?? row].site.at("from")),
    answers: (parent ?? -1) + 1,
    rule: compilation.rule(site.at("do")),
  }));
  const messages = entries.map(({ site }) => textOf(site.at("text")));
  return { tables: { messages: tableOf(rows, names.messages.ids) }, words: { messages } };
}

function compileCutscenes(compilation: Compilation): Part<"shots"> {
  const { root, names, quantities } = compilation;
  const all: { id: string; site: Site; cutscene: number }[] = [];
  const cutscenes = root
    .at("cutscenes")
    .entries()
    .map((site, cutscene) => {
      const firstShot = all.length;
      all.push(
        ...site
          .at("shots")
          .items()
          .map((shot, index) => ({ id: `${site.key}.${index + 1}`, site: shot, cutscene })),
      );
      return { firstShot, onEnd: compilation.rule(site.at("then")) };
    });
  const rows = all.map(({ site, cutscene }) => ({
    cutscene,
    ticks: quantities.period(site.at("for"), "1s"),
    rule: compilation.rule(site.at("do")),
  }));
  const decimal = (site: Site, bounds: Bounds, usual: string): number =>
    quantities.fixed(site, "length", bounds, usual) / ONE;
  const shots = all.map(({ site }) => ({
    ...focusOf(names, site),
    distance: decimal(site.at("distance"), [2, 60], "12"),
    pitch: decimal(site.at("pitch"), [5, 89], "35"),
    bearing: decimal(site.at("bearing"), [-360, 360], "0"),
    cut: site.at("cut").flag ?? false,
    caption: site.at("say").given ? lineOf(names, site.at("say")) : undefined,
  }));
  const tables = {
    cutscenes: tableOf(cutscenes, names.cutscenes.ids),
    shots: tableOf(
      rows,
      all.map(({ id }) => id),
    ),
  };
  return { tables, words: { shots } };
}

function compileTaxi(compilation: Compilation): Part<"stops"> {
  const { root, names, quantities, prices } = compilation;
  const taxi = root.at("taxi");
  const [type, sites] = [entityType(names, taxi.at("type")) - 1, taxi.at("stops").entries()];
  if (type >= 0 && !root.at("types", names.types.ids[type], "body", "speed").given)
    taxi.at("type").report("this type needs a speed");
  const rows = sites.map((stop) => ({
    stand: names.markers.row(stop.at("stand")),
    road: names.markers.row(stop.at("road")),
    allowed: compilation.condition(stop.at("if")),
    fare: prices.optional(stop.at("fare")),
    onArrive: compilation.rule(stop.at("do")),
  }));
  const car = {
    type,
    allowed: compilation.condition(taxi.at("if")),
    waitTicks: quantities.period(taxi.at("wait"), "60s"),
  };
  return {
    tables: {
      taxi: tableOf(taxi.given ? [car] : []),
      stops: tableOf(
        rows,
        sites.map(({ key }) => key),
      ),
    },
    words: { stops: sites.map((stop) => textOf(stop.at("name"))) },
  };
}
