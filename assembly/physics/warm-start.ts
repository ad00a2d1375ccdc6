// Contacts between ticks. A tick begins from the pushes with which the last one ended, and so a pile stands still.
import { clamp } from "../maths/fixed";
import { IntMap } from "../memory/int-map";
import { handleOf } from "../state/handles";
import { NONE } from "../state/pool";
import { Contact } from "./contact";
import { Contacts, MAX_IMPULSE } from "./state-tables";
import { rounded } from "./vec";

/** From a pair's key to its row plus one. It is built afresh from the state in each tick. */
const rowsByKey = IntMap.at(memory.data(offsetof<IntMap>(), 4), Contacts.table.capacity);

/** The same whichever is first. Of two pairs with one key, one starts cold. */
function keyOf(first: u32, second: u32, piece: i32): i32 {
  const mixed = (min(first, second) * 0x9e3779b1 + max(first, second)) * 0x85ebca77 + <u32>piece;
  return <i32>((mixed ^ (mixed >> 15)) & 0x3fffffff) + 1;
}

export function indexContacts(): void {
  rowsByKey.reset(Contacts.table.rows);
  for (let row = 0; row < Contacts.table.rows; row++) {
    rowsByKey.set(keyOf(Contacts.first[row], Contacts.second[row], Contacts.piece[row]), row + 1);
  }
}

export function recallContact(contact: Contact): void {
  contact.gripU = contact.gripV = contact.gripTurn = 0;
  const first = handleOf(contact.slot);
  const second = handleOf(contact.other);
  const row = rowsByKey.get(keyOf(first, second, contact.piece)) - 1;
  if (row == NONE || Contacts.piece[row] != contact.piece) return;
  const isSame = Contacts.first[row] == first && Contacts.second[row] == second;
  if (!isSame && (Contacts.first[row] != second || Contacts.second[row] != first)) return;
  recallPushes(contact, row);
  const sign: i64 = isSame ? 1 : -1;
  const x = sign * Contacts.grips[row * 4];
  const y = sign * Contacts.grips[row * 4 + 1];
  const z = sign * Contacts.grips[row * 4 + 2];
  contact.gripU = bounded(rounded(x * contact.uX + y * contact.uY + z * contact.uZ));
  contact.gripV = bounded(rounded(x * contact.vX + y * contact.vY + z * contact.vZ));
  contact.gripTurn = Contacts.grips[row * 4 + 3];
}

/** Points that are new, and touch, divide the load of those that are gone. */
function recallPushes(contact: Contact, row: i32): void {
  let claimed = 0;
  let heirs = 0;
  for (let index = 0; index < contact.count; index++) {
    const point = contact.point(index);
    let old = 0;
    while (old < 4 && (<i32>Contacts.features[row * 4 + old] != point.feature || claimed & (1 << old))) old++;
    if (old < 4) point.push = Contacts.pushes[row * 4 + old];
    else if (point.gap <= 0) heirs |= 1 << index;
    claimed |= 1 << old;
  }
  if (heirs == 0) return;
  let left: i64 = 0;
  for (let old = 0; old < 4; old++) if (!(claimed & (1 << old))) left += Contacts.pushes[row * 4 + old];
  for (let index = 0; index < contact.count; index++) {
    if (heirs & (1 << index)) contact.point(index).push = bounded(left / popcnt(heirs));
  }
}

function bounded(impulse: i64): i32 {
  return <i32>clamp<i64>(impulse, -MAX_IMPULSE, MAX_IMPULSE);
}

/** Writes a contact to a row of the state. Gives false, and writes nothing, if it bears no load. */
export function keepContact(contact: Contact, row: i32): bool {
  let pushes = 0;
  for (let index = 0; index < contact.count; index++) pushes |= contact.point(index).push;
  if (pushes == 0) return false;
  Contacts.first[row] = handleOf(contact.slot);
  Contacts.second[row] = handleOf(contact.other);
  Contacts.piece[row] = contact.piece;
  for (let index = 0; index < 4; index++) {
    Contacts.features[row * 4 + index] = index < contact.count ? <u16>contact.point(index).feature : 0;
    Contacts.pushes[row * 4 + index] = index < contact.count ? contact.point(index).push : 0;
  }
  const u = <i64>contact.gripU;
  const v = <i64>contact.gripV;
  Contacts.grips[row * 4] = bounded(rounded(u * contact.uX + v * contact.vX));
  Contacts.grips[row * 4 + 1] = bounded(rounded(u * contact.uY + v * contact.vY));
  Contacts.grips[row * 4 + 2] = bounded(rounded(u * contact.uZ + v * contact.vZ));
  Contacts.grips[row * 4 + 3] = contact.gripTurn;
  return true;
}

/** Frees every row from one on. */
export function trimContacts(rows: i32): void {
  for (let row = rows; row < Contacts.table.rows; row++) Contacts.table.clearRow(row);
  Contacts.table.rows = rows;
}
