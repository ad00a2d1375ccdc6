// The cells of a layer or a chunk, in each of Tiled's encodings.
import { fromBase64 } from "../../source/base64.ts";
import { decompress, Overflow } from "./decompress.ts";
import { decimal, quote, type Element } from "./element.ts";

/** The top four bits of a cell say how its tile is flipped. */
export const TILE_MASK = 0x0fffffff;

export interface Format {
  readonly encoding: string;
  readonly compression: string;
}

const COMPRESSIONS = ["zlib", "gzip", "zstd"];

/** The format of the element that holds a layer's data. `plain` names its encoding when it gives none. */
export function formatOf(holder: Element, plain: string): Format {
  const [encoding, compression] = [holder.text("encoding") || plain, holder.text("compression")];
  if (![plain, "csv", "base64"].includes(encoding)) {
    holder.fail(`the encoding is ${quote(encoding)}; it must be csv or base64`);
  }
  if (compression && !COMPRESSIONS.includes(compression)) {
    holder.fail(`the compression is ${quote(compression)}; it must be one of ${COMPRESSIONS.join(", ")}`);
  }
  return { encoding, compression };
}

/** Row by row, with their flip bits. */
export function readCells(holder: Element, format: Format, width: number, height: number): Uint32Array {
  const wrongCount = (found: string | number): never =>
    holder.fail(`this data has ${found} cells, and ${width} by ${height} needs ${width * height}`);
  const [data, count] = [holder.fields.get("data") ?? [], width * height];
  if (typeof data === "string" && format.encoding === "base64") {
    const packed = fromBase64(data, (stray) => holder.fail(`this data is not base64: it has ${quote(stray)} in it`));
    const bytes = unpack(holder, packed, format.compression, 4 * count);
    if (bytes?.length !== 4 * count) return wrongCount(bytes ? bytes.length / 4 : `more than ${count}`);
    const view = new DataView(bytes.buffer, bytes.byteOffset);
    return new Uint32Array(count).map((_, cell) => view.getUint32(4 * cell, true));
  }
  const values = typeof data === "string" ? splitCsv(data, 2 * count + 2) : data;
  if (!Array.isArray(values)) return holder.fail('"data" must be a list of numbers, or text');
  if (values.length !== count) wrongCount(values.length > 2 * count ? `more than ${2 * count}` : values.length);
  const cellAt = (cell: number): string => `the cell (${cell % width}, ${Math.floor(cell / width)})`;
  return new Uint32Array(count).map(
    (_, cell) =>
      gidOf(values[cell]) ?? holder.fail(`${cellAt(cell)} is ${quote(values[cell])}, which is not a tile id`),
  );
}

/** Some exporters write a flipped tile as a negative number. */
export function gidOf(value: unknown): number | undefined {
  const gid = decimal(value);
  return gid !== undefined && Number.isInteger(gid) && gid >= -(2 ** 31) && gid < 2 ** 32 ? gid >>> 0 : undefined;
}

/** A row may end without its comma, and the last may have one. */
function splitCsv(text: string, most: number): string[] {
  const cells = text.trim().replace(/,$/, "");
  return cells === "" ? [] : cells.split(/\s*,\s*|\s+/, most);
}

/** Gives nothing if there are more bytes than `most`. */
function unpack(holder: Element, bytes: Uint8Array, compression: string, most: number): Uint8Array | undefined {
  try {
    return compression ? decompress(compression, bytes, most) : bytes;
  } catch (error) {
    if (error instanceof Overflow) return undefined;
    return holder.fail(`this ${compression} data is damaged: ${(error as Error).message}`);
  }
}
