import { fileProblem, PackError, type Problem } from "../errors.ts";
import { MAX_MAP_SIDE } from "../limits.ts";
import { readText } from "../source/text.ts";

export interface GridMap {
  readonly width: number;
  readonly height: number;
  /** Row by row. Zero is blocked, one is plain ground, and more is that many times slower. */
  readonly costs: Uint8Array;
  /** The characters that the map uses, in order of appearance. */
  readonly symbols: readonly string[];
  /** Row by row, an index into `symbols`. */
  readonly cells: Uint8Array;
  /** The line of the file that holds the first row. */
  readonly firstLine: number;
}

/** The cost of each character that needs no legend. */
export const STANDARD_COSTS: ReadonlyMap<string, number> = new Map([
  ...Array.from(".,:GS", (symbol) => [symbol, 1] as const),
  ...Array.from("#@OTW~", (symbol) => [symbol, 0] as const),
  ...Array.from("123456789", (symbol) => [symbol, Number(symbol)] as const),
]);

const MAX_SYMBOLS = 256;
const MAX_PROBLEMS = 20;
const HEADER_LINE = /^(type|height|width)[\s:=]+(\S.*)$/i;

interface Body {
  readonly rows: readonly string[];
  readonly firstLine: number;
  readonly width: number;
}

/** Reads a plain text map or a Moving AI map. Throws a `PackError`. */
export function parseMap(file: string, content: string | Uint8Array, symbolCosts = STANDARD_COSTS): GridMap {
  const lines = readText(file, content)
    .split("\n")
    .map((line) => line.trimEnd());
  const first = lines.findIndex((line) => line !== "");
  if (first < 0) throw new PackError([fileProblem(file, "the map is empty")]);
  lines.length = lines.findLastIndex((line) => line !== "") + 1;
  if (/^\s*(<\?xml|<map|\{\s*("|$))/.test(lines[first])) {
    fail(file, first + 1, "this is XML or JSON; the name of a Tiled map must end in .tmx, .tmj or .json");
  }
  const body = HEADER_LINE.test(lines[first].trim()) ? movingAiBody(file, lines) : plainBody(lines, first);
  if (body.width > MAX_MAP_SIDE || body.rows.length > MAX_MAP_SIDE) {
    fail(file, body.firstLine, `the map is ${body.width} by ${body.rows.length}; the limit is ${MAX_MAP_SIDE} a side`);
  }
  return readCells(file, body, symbolCosts);
}

function fail(file: string, line: number, message: string): never {
  throw new PackError([{ file, line, column: 1, message }]);
}

function plainBody(lines: readonly string[], first: number): Body {
  return { rows: lines.slice(first), firstLine: first + 1, width: Array.from(lines[first]).length };
}

function movingAiBody(file: string, lines: readonly string[]): Body {
  const sizes = new Map<string, number>();
  let at = 0;
  for (; lines[at]?.trim().toLowerCase() !== "map"; at++) {
    if (lines[at] === "") continue;
    const [, key, value] = HEADER_LINE.exec(lines[at]?.trim() ?? "") ?? [];
    if (!key) fail(file, Math.min(at + 1, lines.length), 'the header needs "height", "width" and then the line "map"');
    if (key.toLowerCase() !== "type") sizes.set(key.toLowerCase(), readSide(file, at + 1, key, value));
  }
  const [width, height] = ["width", "height"].map(
    (key) => sizes.get(key) ?? fail(file, at + 1, `the header gives no ${key}`),
  );
  while (lines[at + 1] === "") at++;
  const rows = lines.slice(at + 1);
  if (rows.length !== height) {
    fail(
      file,
      Math.min(at + 2 + height, lines.length),
      `the header gives ${height} rows, and there are ${rows.length}`,
    );
  }
  return { rows, firstLine: at + 2, width };
}

function readSide(file: string, line: number, key: string, value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= MAX_MAP_SIDE) return Number(value);
  return fail(file, line, `the ${key} is "${value}"; it must be a whole number from 1 to the limit of ${MAX_MAP_SIDE}`);
}

function readCells(file: string, { rows, firstLine, width }: Body, symbolCosts: ReadonlyMap<string, number>): GridMap {
  const indexes = new Map<string, number>();
  const cells = new Uint8Array(width * rows.length);
  const problems: Problem[] = [];
  const report = (x: number, y: number, message: string): void => {
    problems.push({ file, line: firstLine + y, column: x + 1, message });
    if (problems.length === MAX_PROBLEMS) throw new PackError(problems);
  };
  rows.forEach((row, y) => {
    let x = 0;
    for (const symbol of row) {
      if (!indexes.has(symbol)) {
        if (!symbolCosts.has(symbol)) report(x, y, unknownSymbol(symbol, symbolCosts));
        if (indexes.size === MAX_SYMBOLS) report(x, y, `the limit is ${MAX_SYMBOLS} different characters in a map`);
        indexes.set(symbol, indexes.size);
      }
      cells[y * width + x++] = indexes.get(symbol) ?? 0;
    }
    if (x !== width) report(Math.min(x, width), y, `this row has ${x} cells, and the map is ${width} wide`);
  });
  if (problems.length > 0) throw new PackError(problems);
  const symbols = [...indexes.keys()];
  const costs = symbols.map((symbol) => symbolCosts.get(symbol) ?? 0);
  return { width, height: rows.length, costs: cells.map((index) => costs[index]), symbols, cells, firstLine };
}

function unknownSymbol(symbol: string, symbolCosts: ReadonlyMap<string, number>): string {
  const known = [...symbolCosts.keys()].join(" ");
  return `${JSON.stringify(symbol)} is not a map character; use one of ${known} or add it to the location's legend`;
}
