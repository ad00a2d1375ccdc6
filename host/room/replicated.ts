import type { ClientMessage, FromClient } from "../net/protocol.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { Replicator, type Viewer } from "../replication/replicator.ts";
import { COMMAND_KINDS, SHAPES } from "../simulation/commands.ts";
import type { Member } from "./member.ts";
import { SimulatingAuthority } from "./simulating.ts";

/** A client with more than this unread is sent nothing. Its next update then holds all that it has missed. */
export const MAX_BACKLOG_BYTES = 64 * 1024;
/** After this long, the events that it has missed are dropped, and it goes on from a baseline. */
export const MAX_HELD_SECONDS = 10;

/** An id that no entity has. */
const NOTHING = 2 ** 31 - 1;
/** For each kind of command, which of its words names an entity to go for, or -1. */
const TARGET_WORDS = COMMAND_KINDS.map((kind) => Object.keys(SHAPES[kind].fields).indexOf("target"));

interface Feed {
  readonly viewer: Viewer;
  sentAtTick: number;
}

/** Keeps the state to itself, and sends each client only what their player can see. No bundle or hash leaves it. */
export class ReplicatedAuthority extends SimulatingAuthority {
  private replicator = this.newReplicator();
  private readonly feeds = new Map<Member, Feed>();
  /** Whether the replicator has looked at the present state. */
  private prepared = false;

  serve(): void {
    for (const member of this.members) this.beginIfDue(member);
  }

  asked(member: Member): void {
    this.forget(member);
  }

  forget(member: Member): void {
    this.feeds.get(member)?.viewer.close();
    this.feeds.delete(member);
  }

  /** Ids can be guessed, and a chase would lead to what is hidden. So a target that is out of view counts as gone. */
  vet(member: Member, intent: FromClient<"command">): FromClient<"command"> {
    const at = TARGET_WORDS[intent.kind];
    if (at < 0 || intent.words[at] === 0) return intent;
    // A client that has just come back sends what it has kept before it has a view.
    this.beginIfDue(member);
    const isSeen = this.feeds.get(member)?.viewer.sees(intent.words[at]);
    return isSeen ? intent : { ...intent, words: intent.words.map((word, index) => (index === at ? NOTHING : word)) };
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

  private beginIfDue(member: Member): void {
    if (member.wantsState && isSeated(member) && keepsUp(member) && member.isDueState()) this.begin(member);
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
