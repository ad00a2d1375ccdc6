import { buildingRules } from "../building/views.ts";
import { glance, liveView } from "../room/glance.ts";
import { Match, type MatchOptions } from "../room/match.ts";
import type { Seat } from "../room/seats.ts";
import { RoomError } from "../room/errors.ts";
import {
  COMMAND_KINDS,
  intentFault,
  MAX_ORDERED_ENTITIES,
  type Bundle,
  type EntityId,
  type PlayerId,
} from "../simulation/commands.ts";
import type { EventKind } from "../simulation/events.ts";
import type { StateView } from "../kernel/checkpoint.ts";
import { bodyOf, characterOf, restoringBody, restoringRecord } from "./characters.ts";
import { Friends } from "./friends.ts";
import { openWorld } from "./open.ts";
import type { Capture, Character, CharacterChange, Fields, Identity, Visitor, World } from "./records.ts";

export interface WorldOptions {
  /** Makes the room persistent. */
  readonly world?: World;
  /** The kinds of event that captures carry. */
  readonly outboxEvents?: readonly EventKind[];
}

interface Stay {
  readonly identity: Identity;
  /** As they came. */
  readonly character: Character;
  /** Whether all the commands that bring them in have run. */
  settled: boolean;
  /** While they are leaving: their body as it last stood. */
  body?: Fields | null;
}

/** A match that goes on from a stored world, and whose people come with their characters. */
export class PersistentMatch extends Match {
  /** Called after a tick in which somebody left. */
  onDeparture?: () => void;
  /** Whose each player id is, or last was. The one that has been free for longest comes first. */
  private readonly tenants: Map<PlayerId, Identity>;
  private readonly deeds: Map<EntityId, Identity>;
  private readonly friends: Friends;
  private readonly stays = new Map<Seat, Stay>();
  private readonly outboxEvents: readonly EventKind[];
  private comings: CharacterChange[] = [];
  private events: Capture["events"][number][] = [];

  /** Throws a `SaveError` if the world cannot open. */
  constructor({ world, outboxEvents = [], record, ...options }: MatchOptions & WorldOptions & { world: World }) {
    super(options);
    this.friends = new Friends(world);
    const { tenants, deeds, notes } = openWorld(this.simulation, this.pack, world, this.friends);
    [this.tenants, this.deeds, this.outboxEvents] = [tenants, deeds, outboxEvents];
    for (const note of notes) this.sources.report(note);
    this.journal.restart();
    if (record) this.record(record);
  }

  /** Somebody who has been here gets their old id if they can, and otherwise an id is reused as late as possible. */
  override reserve(name: string, bot?: string, identity?: Identity): Seat {
    if (this.seats.free === 0) return super.reserve(name, bot);
    const own = [...this.tenants].flatMap(([player, tenant]) => (tenant === identity ? [player] : []));
    const unused = Array.from({ length: this.seats.capacity }, (_, row) => row + 1).filter(
      (id) => !this.tenants.has(id),
    );
    return this.seats.open(
      { name, bot },
      [...own, ...unused, ...this.tenants.keys()].find((id) => !this.seats.has(id)),
    );
  }

  override enter(seat: Seat, visitor?: Visitor): void {
    const { identity, character } = visitor ?? {};
    this.followFriends();
    const isOwnId = character !== undefined && this.tenants.get(seat.player) === identity;
    if (!isOwnId) this.vacate(seat.player);
    if (identity === undefined) return super.enter(seat);
    for (const [player, tenant] of this.tenants) {
      if (tenant === identity && !this.seats.has(player)) this.vacate(player);
    }
    this.tenants.set(seat.player, identity);
    this.stays.set(seat, { identity, character: { shared: {}, ...character, name: seat.name }, settled: false });
    if (character) this.restore(seat, character, !isOwnId);
    else super.enter(seat);
    const owned = [...this.deeds].flatMap(([entity, owner]) => (owner === identity ? [entity] : []));
    // Even an empty one tells the kernel that nobody else is to have what they build.
    if (owned.length === 0 && buildingRules(this.pack)) this.queue(seat, { kind: "reclaim", values: [] });
    while (owned.length > 0) this.queue(seat, { kind: "reclaim", values: owned.splice(0, MAX_ORDERED_ENTITIES) });
  }

  /** Their last intents get a tick of their own, so that the body is stored as those leave it. */
  override leave(seat: Seat): void {
    if (!this.stays.has(seat) || seat.waitingWords === 0) return super.leave(seat);
    seat.hurry();
    seat.leaving = true;
    this.queue(seat, { kind: "leave" }, this.simulation.tick + 2);
  }

  override step(): Bundle {
    const leaving = [...this.stays].filter(([seat]) => seat.leaving);
    const before = leaving.length > 0 ? this.view() : undefined;
    for (const [seat, stay] of before ? leaving : []) stay.body = bodyOf(this.pack, before as StateView, seat.player);
    const bundle = super.step();
    for (const event of this.outboxEvents.length > 0 ? this.simulation.events(this.outboxEvents) : []) {
      this.events.push({ ...event, identity: this.tenants.get(event.player) });
    }
    for (const [seat, stay] of this.stays) if (!stay.settled) this.settle(seat, stay);
    const gone = leaving.filter(([seat]) => seat.waitingWords === 0);
    const after = gone.length > 0 ? this.view() : undefined;
    for (const [seat, stay] of after ? gone : []) this.release(seat, stay, after as StateView);
    if (after) this.onDeparture?.();
    return bundle;
  }

  override reload(): never {
    throw new RoomError("a persistent room changes its pack by being opened again");
  }

  /** What was one identity's, who is not here, becomes another's. They get it when they next come. */
  rename(from: Identity, to: Identity): void {
    this.followFriends();
    this.friends.rename(from, to);
    for (const [player, tenant] of this.tenants) if (tenant === from) this.vacate(player);
    for (const [entity, owner] of this.deeds) if (owner === from) this.deeds.set(entity, to);
    this.events = this.events.map((event) => (event.identity === from ? { ...event, identity: to } : event));
  }

  /** With `closing`, everybody counts as having left. */
  capture(closing = false): Capture {
    const checkpoint = this.simulation.checkpoint();
    const view = this.simulation.view(checkpoint);
    this.followFriends();
    for (const [seat, stay] of closing ? this.stays : []) this.release(seat, { ...stay, body: undefined }, view);
    this.pruneDeeds(view);
    const { tenants, deeds, comings: characters, events } = this;
    [this.comings, this.events] = [[], []];
    const people = { tenants: [...tenants], deeds: [...deeds], friends: this.friends.takeChanges(), characters };
    return { tick: this.simulation.tick, checkpoint, ...people, events };
  }

  private restore(seat: Seat, character: Character, disown: boolean): void {
    seat.entered = true;
    for (const command of restoringRecord(this.pack, this.simulation, character, disown)) this.queue(seat, command);
    this.queue(seat, { kind: "join", name: seat.name, resume: true });
    for (const command of restoringBody(this.pack, this.simulation, character.local?.body)) this.queue(seat, command);
  }

  private view(): StateView {
    return liveView(this.simulation);
  }

  /** The id's last tenant keeps a deed to all that they own, since the kernel is about to forget it. */
  private vacate(player: PlayerId): void {
    const identity = this.tenants.get(player);
    if (identity === undefined) return;
    for (const entity of glance(this.simulation).ownedBy(player))
      if (!this.deeds.has(entity)) this.deeds.set(entity, identity);
    this.tenants.delete(player);
  }

  private settle(seat: Seat, stay: Stay): void {
    const arriving = seat.pending.some((command) => intentFault(command) && COMMAND_KINDS[command.kind] !== "leave");
    if (arriving) return;
    stay.settled = true;
    this.comings.push({ identity: stay.identity, character: stay.character, left: false });
    const known = this.tenantsWithout((_, { settled }) => !settled);
    for (const pair of this.friends.among(known)) {
      if (pair.includes(seat.player)) this.queue(seat, { kind: "restoreFriend", values: [...pair] });
    }
  }

  /** Leaves out those whose friendships the kernel has yet to be told. */
  private followFriends(): void {
    if (!buildingRules(this.pack)) return;
    const isDue = ({ kind }: { kind: number }): boolean => COMMAND_KINDS[kind] === "restoreFriend";
    const known = this.tenantsWithout(({ pending }, { settled }) => !settled || pending.some(isDue));
    this.friends.follow(this.view(), known);
  }

  private tenantsWithout(isLeftOut: (seat: Seat, stay: Stay) => boolean): Map<PlayerId, Identity> {
    const tenants = new Map(this.tenants);
    for (const [seat, stay] of this.stays) if (isLeftOut(seat, stay)) tenants.delete(seat.player);
    return tenants;
  }

  private release(seat: Seat, { identity, character, settled, body }: Stay, view: StateView): void {
    this.stays.delete(seat);
    this.tenants.delete(seat.player);
    this.tenants.set(seat.player, identity);
    const last = settled ? characterOf(this.pack, view, seat.player, character, body) : undefined;
    this.comings.push({ identity, character: last, left: true });
  }

  /** Of entities that are gone, or that are their owner's again. */
  private pruneDeeds(view: StateView): void {
    if (this.deeds.size === 0) return;
    const [ids, players] = [view.column("entities", "id"), view.column("entities", "player")];
    const staying = new Set([...this.stays].flatMap(([seat, { settled }]) => (settled ? [seat.player] : [])));
    const held = new Set<EntityId>();
    for (let row = 0; row < ids.length; row++) {
      const owner = this.deeds.get(ids[row]);
      const isBack = staying.has(players[row]) && this.tenants.get(players[row]) === owner;
      if (owner !== undefined && !isBack) held.add(ids[row]);
    }
    for (const entity of this.deeds.keys()) if (!held.has(entity)) this.deeds.delete(entity);
  }
}
