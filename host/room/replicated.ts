import type { ClientMessage } from "../net/protocol.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { Replicator } from "../replication/replicator.ts";
import type { Member } from "./member.ts";
import { SimulatingAuthority } from "./simulating.ts";

/** A client with more than this unread is sent nothing. Its next update then holds all that it has missed. */
export const MAX_BACKLOG_BYTES = 64 * 1024;
/** After this long, the events that it has missed are dropped, and it goes on from a baseline. */
export const MAX_HELD_SECONDS = 10;

interface Feed {
  readonly viewer: ReturnType<Replicator["open"]>;
  sentAtTick: number;
}

/** Keeps the state to itself, and sends each client only what their player can see. No bundle or hash leaves it. */
export class ReplicatedAuthority extends SimulatingAuthority {
  private replicator = this.newReplicator();
  private readonly feeds = new Map<Member, Feed>();
  /** Whether the replicator has looked at the present state. */
  private prepared = false;

  serve(): void {
    for (const member of this.members) {
      if (member.wantsState && isSeated(member) && keepsUp(member) && member.isDueState()) this.begin(member);
    }
  }

  asked(member: Member): void {
    this.forget(member);
  }

  forget(member: Member): void {
    this.feeds.get(member)?.viewer.close();
    this.feeds.delete(member);
  }

  override receive(member: Member, message: ClientMessage): void {
    if (message.type !== "save" && message.type !== "load") return super.receive(member, message);
    member.connection.send({ type: "failed", reason: `a replicated room does not let a client ${message.type}` });
  }

  protected publish(): void {
    this.replicator.noteTick();
    this.prepared = false;
    if (this.tick % this.replicator.view.every !== 0) return;
    const heldSince = this.tick - MAX_HELD_SECONDS * ticksPerSecond(this.lineup.pack);
    for (const [member, feed] of this.feeds) {
      if (keepsUp(member)) member.sendUpdate(this.take(feed));
      else if (feed.sentAtTick <= heldSince) this.suspend(member);
    }
  }

  protected reloaded(): void {
    for (const member of this.feeds.keys()) this.suspend(member);
    [this.replicator, this.prepared] = [this.newReplicator(), false];
    // A reload is not the client's doing, so it does not count towards their share of baselines.
    for (const member of this.members) if (member.wantsState && isSeated(member)) this.begin(member);
  }

  private newReplicator(): Replicator {
    return new Replicator(this.lineup.simulation, this.lineup.pack);
  }

  private begin(member: Member): void {
    const feed = { viewer: this.replicator.open(member.occupant.player), sentAtTick: this.tick };
    this.feeds.set(member, feed);
    member.sendBaseline(this.epoch, this.take(feed));
  }

  private suspend(member: Member): void {
    this.forget(member);
    member.wantsState = true;
  }

  /** A room that nobody watches never pays for looking at its world. */
  private take(feed: Feed): Uint8Array {
    if (!this.prepared) this.replicator.prepare();
    this.prepared = true;
    feed.sentAtTick = this.tick;
    return feed.viewer.update();
  }
}

/** Until their `join` has run, the player's record is still that of whoever last had the id. */
function isSeated({ occupant }: Member): boolean {
  return !occupant.seat?.joining;
}

function keepsUp({ connection }: Member): boolean {
  return connection.unreadBytes <= Math.min(MAX_BACKLOG_BYTES, connection.guards.unreadBytes / 2);
}
