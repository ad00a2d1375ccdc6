import { idsOf, locationIds, packValue } from "../../../host/pack/compiled.ts";
import { tileKind } from "../../../host/pack/sections/locations.ts";
import { namedFile } from "../../../host/pack/source/named-file.ts";
import type { Site } from "../../../host/pack/source/site.ts";
import type { Cell } from "../../../host/simulation/queries.ts";
import { UserError } from "../../cli/errors.ts";
import type { SoundRevision, SourceFile } from "../revision.ts";
import { changeTo, type FileChange } from "./step.ts";
import { decodeExactly, linesOf } from "./text.ts";

const TILED = /\.(tmx|tmj|json)$/i;

/** A location's map in one world mode, as the files have it. */
export class Ground {
  readonly site: Site;
  readonly file: SourceFile;
  readonly width: number;
  readonly height: number;
  private readonly firstCell: number;
  private rows?: string[][];

  constructor(
    private readonly revision: SoundRevision,
    location: string,
    mode: number,
  ) {
    const { pack, source, files } = revision;
    const row = locationIds(pack).indexOf(location);
    if (row < 0) throw new UserError(`there is no location "${location}"`);
    const ground = packValue(pack, "locations", "firstGround", row) + mode;
    this.site = source.at("locations", location);
    const named = this.site.at("modes", idsOf(pack, "grounds")[ground]).or(this.site.at("map"));
    const name = namedFile(named, new Map(files.map(({ name, bytes }) => [name, bytes])))?.name;
    // A mod's file takes the place of an earlier one with the same path.
    this.file = files.findLast((file) => file.name === name)!;
    [this.width, this.height] = ["width", "height"].map((side) => packValue(pack, "locations", side, row));
    this.firstCell = packValue(pack, "grounds", "firstCell", ground);
  }

  /** Whether the map has one character to a cell. */
  get isText(): boolean {
    return !TILED.test(this.file.name);
  }

  cost([x, y]: Cell): number {
    return this.revision.pack.tables.terrain.columns.cost[this.firstCell + y * this.width + x];
  }

  /** The legend's entry for the character in a cell. */
  legendAt([x, y]: Cell): Site {
    return this.site.at("legend", this.symbols()[y][x]);
  }

  /** Whether the character in a cell stands for a marker or an entity, which painting over it would lose. */
  holdsSomething(cell: Cell): boolean {
    return this.isText && ["marker", "entity"].some((key) => this.legendAt(cell).at(key).given);
  }

  /** The map's own character for a wall or for plain ground: one of the wanted tile, or else the commonest. */
  symbolFor(blocked: boolean, tile?: string): string {
    const seen = new Map<string, { cell: Cell; count: number }>();
    this.symbols().forEach((row, y) =>
      row.forEach((symbol, x) => {
        if (!seen.has(symbol)) seen.set(symbol, { cell: [x, y], count: 0 });
        seen.get(symbol)!.count++;
      }),
    );
    const fitting = [...seen]
      .filter(([, { cell }]) => this.cost(cell) === (blocked ? 0 : 1) && !this.holdsSomething(cell))
      .sort(([, a], [, b]) => b.count - a.count)
      .map(([symbol]) => symbol);
    const usual = blocked ? "#" : ".";
    const ofTile = fitting.find((symbol) => tile !== undefined && tileKind(this.site.at("legend", symbol)) === tile);
    return ofTile ?? (fitting.includes(usual) ? usual : (fitting.at(0) ?? usual));
  }

  drawn(cells: readonly Cell[], symbol: string): FileChange {
    const rows = new Map(cells.map(([, y]) => [y, [...this.symbols()[y]]]));
    for (const [x, y] of cells) rows.get(y)![x] = symbol;
    return changeTo(this.file, (text) => {
      const lines = linesOf(text);
      const first = this.firstRow(lines);
      for (const [y, row] of rows) {
        lines[first + y] = lines[first + y].replace(bodyOf(lines[first + y]), () => row.join(""));
      }
      return lines.join("");
    });
  }

  private symbols(): string[][] {
    if (this.rows) return this.rows;
    const lines = linesOf(decodeExactly(this.file.bytes));
    const first = this.firstRow(lines);
    return (this.rows = lines.slice(first, first + this.height).map((line) => Array.from(bodyOf(line).normalize())));
  }

  /** With a Moving AI header or without, the rows are the last lines that have anything on them. */
  private firstRow(lines: readonly string[]): number {
    return lines.findLastIndex((line) => bodyOf(line) !== "") + 1 - this.height;
  }
}

function bodyOf(line: string): string {
  return line.replace(/^\uFEFF+/, "").trimEnd();
}
