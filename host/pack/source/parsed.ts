// Parsing YAML is most of the time that compiling takes, and a save changes one file of many.
import { MAX_ALIASED_VALUES } from "../limits.ts";
import type { Node } from "./node.ts";
import { readText } from "./text.ts";
import { readYaml, type Reading } from "./yaml.ts";

interface Parsed {
  readonly file: string;
  readonly text: string;
  readonly documents: readonly Node[];
  readonly aliasedValues: number;
}

/** Files with no problems, for as long as somebody holds their bytes. */
const parsed = new WeakMap<Uint8Array, Parsed>();

/** As `readYaml`. It does not parse the same array of bytes twice. */
export function documentsOf(file: string, content: Uint8Array | string, reading: Reading): readonly Node[] {
  const text = readText(file, content);
  if (typeof content === "string") return readYaml(file, text, reading);
  const [known, problems, aliased] = [parsed.get(content), reading.problems.length, reading.aliasedValues];
  if (known?.file === file && known.text === text && aliased + known.aliasedValues <= MAX_ALIASED_VALUES) {
    reading.aliasedValues += known.aliasedValues;
    return known.documents;
  }
  const documents = readYaml(file, text, reading);
  const aliasedValues = reading.aliasedValues - aliased;
  if (reading.problems.length === problems) parsed.set(content, { file, text, documents, aliasedValues });
  return documents;
}
