// The first values of variables, and who may see them.
import { VISIBILITIES, type CompiledPack, type PackTable, type VariableTable, type Visibility } from "../compiled.ts";
import { ANY, type Quantities } from "../expressions/quantities.ts";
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
