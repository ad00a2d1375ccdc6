import { fileProblem, PackError } from "../errors.ts";
import { MAX_MAP_SIDE } from "../limits.ts";
import { readText } from "../source/text.ts";

export interface ScenarioRow {
  readonly start: [x: number, y: number];
  readonly goal: [x: number, y: number];
  /** The optimal length that the file states, in cells. It is `NaN` where the file has no number. */
  readonly length: number;
  /** Where the row is in the file. */
  readonly line: number;
}

const FIELDS = ["bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "length"];

/** Reads a Moving AI scenario. Throws a `PackError`. */
export function parseScenario(content: string | Uint8Array, file = "scenario"): ScenarioRow[] {
  const text = readText(file, content);
  if (text.trim() === "") throw new PackError([fileProblem(file, "the scenario is empty")]);
  return text
    .split("\n")
    .flatMap((row, index) => (/^\s*(version\b|#|$)/i.test(row) ? [] : [readRow(file, index + 1, row)]));
}

function readRow(file: string, line: number, row: string): ScenarioRow {
  const fields = [...row.matchAll(/\S+/g)];
  const fail = (offset: number, message: string): never => {
    throw new PackError([{ file, line, column: offset + 1, message }]);
  };
  // A map's name may hold spaces, so the numbers are counted from the end.
  const numbers = fields.slice(-7);
  if (fields.length < FIELDS.length || (fields.length > FIELDS.length && /^\d+$/.test(fields.at(-8)?.[0] ?? ""))) {
    const expected = `${FIELDS.length} fields split by tabs or spaces (${FIELDS.join(", ")})`;
    fail(0, `a row needs ${expected}, and this one has ${fields.length}`);
  }
  const [, , startX, startY, goalX, goalY] = numbers.slice(0, 6).map((field, index) => {
    const name = FIELDS[index + 2];
    if (!/^\d+(\.0+)?$/.test(field[0])) fail(field.index, `the ${name} is "${field[0]}"; it must be a whole number`);
    if (Number(field[0]) > MAX_MAP_SIDE) fail(field.index, `the ${name} is past the limit of ${MAX_MAP_SIDE} cells`);
    return Number(field[0]);
  });
  return { start: [startX, startY], goal: [goalX, goalY], length: Number(numbers[6][0]), line };
}
