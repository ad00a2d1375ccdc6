import type { EntityId, PlayerId } from "../simulation/commands.ts";
import { AttachmentFeed, type Attachments } from "./feeds/attachments.ts";
import { EntityFeed } from "./feeds/entities.ts";
import { EventFeed } from "./feeds/events.ts";
import type { Feed, Turn } from "./feeds/feed.ts";
import { GroundFeed } from "./feeds/ground.ts";
import type { Traffic } from "./feeds/positions.ts";
import { RecordFeed } from "./feeds/records.ts";
import { IntList } from "./int-list.ts";
import { fold } from "./wire/bits.ts";
import { driftBetween, EYE_WORDS, LOST } from "./world/sight.ts";
import type { Shared, World } from "./world/world.ts";

/** What the viewers of one room have in common. */
export interface Stage {
  readonly world: World;
  readonly traffic: Traffic;
  readonly pools: readonly Attachments[];
  readonly viewers: Set<Viewer>;
  /** The tick of the latest round. It throws if the game has moved on since. */
  preparedTick(): number;
}

/** One client's stream of updates. Each must reach its `Mirror`, and in order. */
export class Viewer {
  private readonly turn: Turn;
  private readonly entities: EntityFeed;
  private readonly feeds: readonly Feed[];
  private readonly events: EventFeed;
  private readonly eyes = new IntList();
  private readonly formerEyes = new IntList();
  private readonly landmarks = new IntList();
  private lastTick = 0;

  constructor(
    private readonly stage: Stage,
    player: PlayerId,
  ) {
    const { world, traffic } = stage;
    const [entities, ...others] = world.tables;
    this.turn = { player, since: 0, drift: 0, castChanged: false, enteredAt: new Int32Array(0) };
    this.entities = new EntityFeed(world, entities, this.turn, traffic);
    this.feeds = [this.entities, ...others.map((shared) => this.feedOf(shared))];
    this.events = new EventFeed(world, this.turn, this.entities);
    stage.viewers.add(this);
  }

  /** The serial of the first event that it still needs. */
  get nextEvent(): number {
    return this.events.next;
  }

  /** All that has changed for this player since the last call, however long ago. The first is the baseline. */
  update(): Uint8Array {
    const { world } = this.stage;
    const tick = this.stage.preparedTick();
    world.writer.flag(this.turn.since === 0);
    world.writer.number(fold(tick - this.lastTick));
    this.look();
    for (const feed of this.feeds) feed.write();
    if (tick - this.lastTick <= world.view.every) this.lookBack();
    this.events.write(tick);
    this.entities.endTurn();
    this.turn.since = world.round;
    this.lastTick = tick;
    return world.writer.finish();
  }

  /** Whether an entity was in view at the last update. */
  sees(entity: EntityId): boolean {
    return this.entities.rowsById.has(entity);
  }

  /** Lets the room forget the events that were kept for it. */
  close(): void {
    this.stage.viewers.delete(this);
  }

  private look(): void {
    const { viewpoints, sight } = this.stage.world;
    viewpoints.turnTo(this.turn.player);
    sight.lookFrom(viewpoints.eyes);
    this.formerEyes.follow(this.eyes);
    this.eyes.follow(viewpoints.eyes);
    this.turn.drift = this.landmarks.follow(viewpoints.landmarks) ? LOST : driftBetween(this.formerEyes, this.eyes);
  }

  /** One who has just gone through a door still hears it shut: the events go by the eyes that were lost, too. */
  private lookBack(): void {
    const { viewpoints, sight } = this.stage.world;
    const { items, length } = this.formerEyes;
    for (let eye = 0; this.turn.drift > 0 && eye < length; eye += EYE_WORDS) {
      if (sight.reaches(items[eye], items[eye + 1], items[eye + 2], sight.near)) continue;
      for (let word = 0; word < EYE_WORDS; word++) viewpoints.eyes.push(items[eye + word]);
    }
    if (viewpoints.eyes.length > this.eyes.length) sight.lookFrom(viewpoints.eyes);
  }

  private feedOf(shared: Shared): Feed {
    const { world, pools } = this.stage;
    const pool = pools.find((known) => known.shared === shared);
    if (pool) return new AttachmentFeed(world, pool, this.turn, this.entities.rows);
    if (shared.sheet.table.name === "edits") return new GroundFeed(world, shared, this.turn);
    return new RecordFeed(world, shared, this.turn);
  }
}
