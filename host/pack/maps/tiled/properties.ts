import { Element } from "./element.ts";

export interface Property {
  readonly text: string;
  readonly element: Element;
}

/** The custom properties that mean something here. Maps carry many others. */
const NAMES = [
  ...(["blocked", "walkable", "collides", "collision", "solid", "cost", "tile", "ignore"] as const),
  ...(["facing", "z", "radius", "for", "enabled", "enter", "exit"] as const),
];

export type Properties = { readonly [Name in (typeof NAMES)[number]]?: Property };

export function propertiesOf(holder: Element): Properties {
  const written = holder.fields.get("properties");
  if (written instanceof Element) return propertiesIn(written);
  return known(holder.list("properties").map((item) => [item.text("name"), item.fields.get("value"), item]));
}

/** Before version 1.2, JSON had them as one object. */
export function propertiesIn(object: Element): Properties {
  return known([...object.fields].map(([name, value]) => [name, value, object]));
}

/** Nothing if the text is neither. */
export function flagOf(property: Property | undefined): boolean | undefined {
  const text = property?.text.toLowerCase() ?? "";
  return ["true", "1", "yes"].includes(text) ? true : ["false", "0", "no"].includes(text) ? false : undefined;
}

function known(written: readonly (readonly [name: string, value: unknown, element: Element])[]): Properties {
  const entries = written.flatMap(([writtenName, value, element]) => {
    const name = NAMES.find((candidate) => candidate === writtenName.trim().toLowerCase());
    const isPlain = typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    return name && isPlain && String(value).trim() ? [[name, { text: String(value).trim(), element }] as const] : [];
  });
  return Object.fromEntries(entries);
}
