import { ONE } from "../../pack/compiled.ts";
import { IntList } from "../int-list.ts";
import { KEY_LANES, type Strip } from "../world/strips.ts";
import type { Shared, World } from "../world/world.ts";
import { RowMap, type Feed, type Turn } from "./feed.ts";

interface Remembered {
  readonly row: number;
  /** As the client has them. */
  readonly lanes: Int32Array;
}

const cleared = new IntList();

/**
 * Edits to the ground, cell by cell within the radius. A client keeps what it last saw of cells that are now out of
 * sight, so that it need not rebuild its grids and meshes at every step.
 */
export class GroundFeed implements Feed {
  private readonly rows = new RowMap();
  /** The longest known come first. */
  private readonly known = new Map<Strip, Remembered>();

  constructor(
    private readonly world: World,
    private readonly shared: Shared,
    private readonly turn: Turn,
  ) {}

  write(): void {
    const { strips, writer } = this.world;
    const mayDiffer = this.turn.drift > 0 || strips.changedAt > this.turn.since;
    if (mayDiffer && strips.bySquare.size > 0) this.send(this.findNews());
    this.shared.patch.flush(writer);
  }

  /** The strips that look different now, each as it is to be remembered. */
  private findNews(): Map<Strip, Int32Array> {
    const { strips, sight } = this.world;
    const news = new Map<Strip, Int32Array>();
    for (let index = 0; index < sight.squares.length; index++) {
      for (const strip of strips.bySquare.get(sight.squares.items[index]) ?? []) {
        const before = this.known.get(strip)?.lanes;
        const differing = differingCells(strip.lanes, before);
        const cells =
          differing !== 0 && strips.isInForce(strip) && !news.has(strip) ? this.inSight(strip, differing) : 0;
        if (cells !== 0) news.set(strip, merged(strip.lanes, before, cells));
      }
    }
    return news;
  }

  private inSight({ location, x, y }: Strip, cells: number): number {
    const { sight } = this.world;
    let seen = 0;
    for (let rest = cells; rest !== 0; rest &= rest - 1) {
      const bit = 31 - Math.clz32(rest & -rest);
      if (sight.reaches(location, (x + bit + 0.5) * ONE, (y + 0.5) * ONE, sight.radius)) seen |= 1 << bit;
    }
    return seen;
  }

  private send(news: Map<Strip, Int32Array>): void {
    if (news.size === 0) return;
    cleared.length = 0;
    for (const [strip, lanes] of news) {
      if (differingCells(lanes) !== 0) continue;
      this.forget(strip);
      news.delete(strip);
    }
    this.makeRoom(news);
    cleared.sort();
    for (let index = 0; index < cleared.length; index++) this.shared.patch.clear(cleared.items[index]);
    const changes = [...news].map(([strip, lanes]) => ({
      lanes,
      known: this.known.get(strip) ?? this.remember(strip),
    }));
    for (const { lanes, known } of changes.sort((one, other) => one.known.row - other.known.row)) {
      lanes.forEach((value, lane) => value !== known.lanes[lane] && this.shared.patch.set(lane, known.row, value));
      known.lanes.set(lanes);
    }
  }

  /** Memories can outnumber the pool's rows, though what is in sight cannot. */
  private makeRoom(news: Map<Strip, Int32Array>): void {
    let excess = this.known.size - this.shared.sheet.table.capacity;
    for (const strip of news.keys()) if (!this.known.has(strip)) excess++;
    if (excess <= 0) return;
    for (const [strip, known] of this.known) {
      const cells = differingCells(news.get(strip) ?? known.lanes);
      if (this.world.strips.isInForce(strip) && this.inSight(strip, cells) !== 0) continue;
      this.forget(strip);
      news.delete(strip);
      if (--excess === 0) return;
    }
  }

  private remember(strip: Strip): Remembered {
    const known = { row: this.rows.take(0), lanes: new Int32Array(strip.lanes.length) };
    this.known.set(strip, known);
    return known;
  }

  private forget(strip: Strip): void {
    const known = this.known.get(strip);
    if (!known) return;
    cleared.push(known.row);
    this.rows.release(known.row);
    this.known.delete(strip);
  }
}

/** With no second strip, the cells that have any edit. */
function differingCells(lanes: Int32Array, others?: Int32Array): number {
  let cells = 0;
  for (let lane = KEY_LANES; lane < lanes.length; lane++) cells |= lanes[lane] ^ (others?.[lane] ?? 0);
  return cells;
}

function merged(lanes: Int32Array, before: Int32Array | undefined, cells: number): Int32Array {
  return lanes.map((value, lane) => (lane < KEY_LANES ? value : (value & cells) | ((before?.[lane] ?? 0) & ~cells)));
}
