// Declaring tables and columns. A column belongs to the table that was declared last.
import { Column, columnAt } from "./column";
import { describe, Kind, Section, What } from "./manifest";
import { Table } from "./table";

let latestCapacity = 0;

function declareTable(name: string, section: Section, follows: string, leastRows: i32, mostRows: i32): Table {
  const entry = describe(What.Table, name, follows);
  entry.kind = section;
  entry.least = leastRows;
  entry.most = mostRows;
  latestCapacity = entry.size;
  return changetype<Table>(entry);
}

export function packTable(name: string, leastRows: i32, mostRows: i32): Table {
  return declareTable(name, Section.Pack, "", leastRows, mostRows);
}

/** State with one row for each row of a pack table. */
export function fixedTable(name: string, follows: string): Table {
  return declareTable(name, Section.Fixed, follows, 0, i32.MAX_VALUE);
}

/** State whose rows come and go, up to a capacity that the pack states. */
export function poolTable(name: string, mostRows: i32, leastRows: i32 = 1): Table {
  return declareTable(name, Section.Pool, "", leastRows, mostRows);
}

export function integer<T>(name: string, least: i64 = i64.MIN_VALUE, most: i64 = i64.MAX_VALUE): Column<T> {
  return declareColumn<T>(name, Kind.Number, "", least, most);
}

/** A row of another table. */
export function reference<T>(name: string, table: string): Column<T> {
  return declareColumn<T>(name, Kind.Reference, table, 0, i64.MAX_VALUE);
}

/** A row of another table plus one, or zero for none. */
export function optional<T>(name: string, table: string): Column<T> {
  return declareColumn<T>(name, Kind.Optional, table, 0, i64.MAX_VALUE);
}

export function entityHandle(name: string): Column<u32> {
  return declareColumn<u32>(name, Kind.Handle, "", 0, i64.MAX_VALUE);
}

export function deadline(name: string): Column<i32> {
  return declareColumn<i32>(name, Kind.Deadline, "", i64.MIN_VALUE, i64.MAX_VALUE);
}

function declareColumn<T>(name: string, kind: Kind, refers: string, least: i64, most: i64): Column<T> {
  const entry = describe(What.Column, name, refers);
  const values = (<i64>1) << (<i64>sizeof<T>() * 8);
  const lowest = isSigned<T>() ? -values / 2 : 0;
  entry.kind = kind;
  entry.bytes = isSigned<T>() ? -(<i32>sizeof<T>()) : <i32>sizeof<T>();
  entry.least = <i32>max(least, lowest);
  entry.most = <i32>min(most, lowest + values - 1);
  entry.times = 1;
  entry.durable = 1;
  return columnAt<T>(entry.address, (latestCapacity * entry.size) / <i32>sizeof<T>());
}
