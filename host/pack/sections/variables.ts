// The first values of variables, and who may see them.
import { VISIBILITIES, type CompiledPack, type PackTable, type VariableTable, type Visibility } from "../compiled.ts";
import { ANY, type Quantities } from "../expressions/quantities.ts";
import type { Reference } from "../look/values.ts";
import type { Site } from "../source/site.ts";
import type { Compilation } from "./compilation.ts";
import { tableOf } from "./rows.ts";

type Section = Exclude<VariableTable, "entityVariables">;

export function initialOf(quantities: Quantities, variable: Site): number {
  return quantities.fixed(variable.isMapping ? variable.at("initial") : variable, "number", ANY);
}

export function compileVariables({ root, names, quantities }: Compilation, section: Section): PackTable {
  const { ids } = names[section];
  const rows = ids.map((id) => ({ initial: initialOf(quantities, root.at(section, id)) }));
  return tableOf(rows, ids);
}

/** Runs after the rules, which can add a room variable. */
export function compileVisibility(compilation: Compilation): CompiledPack["visibility"] {
  const tables: Record<VariableTable, Visibility[]> = {
    roomVariables: inSection(compilation, "roomVariables"),
    locationVariables: inSection(compilation, "locationVariables"),
    playerVariables: inSection(compilation, "playerVariables"),
    entityVariables: inTypes(compilation),
  };
  const hiding = Object.entries(tables).filter(([, rows]) => rows.some((visibility) => visibility !== "all"));
  return hiding.length > 0 ? Object.fromEntries(hiding) : undefined;
}

/** Why the HUD cannot show the variable that it refers to, if it cannot. */
export function faultOfShowing({ root }: Compilation, [kind, id = ""]: Reference): string | undefined {
  const isHidden = (variable: Site): boolean => variable.at("visible").text === "server";
  const [holder, name = ""] = id.split(".");
  const hidden =
    kind === "variable"
      ? isHidden(root.at(`${holder}Variables`, name))
      : kind === "entity variable" &&
        root
          .at("types")
          .entries()
          .some((type) => isHidden(type.at("variables", id)));
  if (hidden) return `players are never sent "${id}", which has "visible: server"`;
  const visibility = kind === "player variable" ? stated(root.at("playerVariables", id, "visible")) : undefined;
  return visibility && visibility !== "all" ? `the scoreboard shows "${id}" to all, so it cannot be hidden` : undefined;
}

function stated(visible: Site): Visibility | undefined {
  return VISIBILITIES.find((visibility) => visibility === visible.text);
}

function inSection({ root, names }: Compilation, section: Section): Visibility[] {
  return names[section].ids.map((id) => {
    const visible = root.at(section, id, "visible");
    if (visible.text === "owner" && section !== "playerVariables") {
      visible.report('only players and entities have an owner; write "all" or "server"');
    }
    return stated(visible) ?? "all";
  });
}

/** Types that share a variable's name share its column, so what one says holds for all. */
function inTypes({ root, names }: Compilation): Visibility[] {
  const firsts = new Map<string, { visibility: Visibility; type: string }>();
  for (const type of root.at("types").entries()) {
    for (const variable of type.at("variables").entries()) {
      const visibility = stated(variable.at("visible"));
      const first = firsts.get(variable.key);
      if (visibility && !first) firsts.set(variable.key, { visibility, type: type.key });
      if (visibility && first && first.visibility !== visibility) {
        variable.at("visible").report(`the type "${first.type}" says "${first.visibility}", and all types must agree`);
      }
    }
  }
  return names.entityVariables.ids.map((id) => firsts.get(id)?.visibility ?? "all");
}
