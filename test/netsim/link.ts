import type { Clock } from "../../host/net/clock.ts";
import type { Transport, TransportListener } from "../../host/net/transport.ts";

/** A message, or the reason that the connection closed. */
type Parcel = Uint8Array | string;

/** What the network does to one direction of a connection. */
export interface Route {
  delayMs(): number;
  /** Gives what travels in a message's place. */
  carry(message: Uint8Array): Uint8Array[];
  /** Whether a message overtakes the one before it, which is still on its way. */
  overtakes(message: Uint8Array, earlier: Uint8Array): boolean;
}

const LOST = "the connection was lost";

/** One end of a connection, and the parcels on their way from it. */
class End implements Transport {
  peer!: End;
  private open = true;
  private severed = false;
  private stalledUntil = 0;
  private listener?: TransportListener;
  private readonly early: Parcel[] = [];
  private readonly travelling: Parcel[] = [];
  private lostBytes = 0;

  constructor(
    private readonly clock: Clock,
    private readonly route: Route,
  ) {}

  get bufferedBytes(): number {
    const held = this.clock.now() < this.stalledUntil ? this.travelling : [];
    return held.reduce((sum, parcel) => sum + parcel.length, this.lostBytes);
  }

  send(message: Uint8Array): void {
    if (!this.open) return;
    for (const carried of this.route.carry(message)) this.post(carried);
  }

  close(reason: string): void {
    if (this.open) this.post(reason);
    this.open = false;
  }

  listen(listener: TransportListener): void {
    this.listener = listener;
    for (const parcel of this.early.splice(0)) this.receive(parcel);
  }

  stall(ms: number): void {
    this.stalledUntil = Math.max(this.stalledUntil, this.clock.now() + ms);
  }

  /** What is on its way is lost, and so is all that is sent from now on. */
  sever(): void {
    this.severed = true;
    this.travelling.length = 0;
  }

  receive(parcel: Parcel): void {
    if (!this.open) return;
    if (!this.listener) return void this.early.push(parcel);
    if (typeof parcel !== "string") return this.listener.message(parcel);
    this.open = false;
    this.listener.closed(parcel);
  }

  private post(parcel: Parcel): void {
    if (this.severed) return void (this.lostBytes += parcel.length);
    const earlier = this.travelling.at(-1);
    const overtakes = parcel instanceof Uint8Array && earlier instanceof Uint8Array;
    if (overtakes && this.route.overtakes(parcel, earlier)) this.travelling.splice(-1, 0, parcel);
    else this.travelling.push(parcel);
    this.clock.after(this.route.delayMs(), () => this.deliverOldest());
  }

  /** Whichever timer fires delivers the oldest parcel, so jitter alone keeps them in order. */
  private deliverOldest(): void {
    const waitMs = this.stalledUntil - this.clock.now();
    if (waitMs > 0) return void this.clock.after(waitMs, () => this.deliverOldest());
    const parcel = this.travelling.shift();
    if (parcel !== undefined) this.peer.receive(parcel);
  }
}

/** A connection between a client and a room, and the ways that it can fail. */
export class Link {
  readonly client: End;
  readonly room: End;

  constructor(
    private readonly clock: Clock,
    routes: { readonly up: Route; readonly down: Route },
  ) {
    this.client = new End(clock, routes.up);
    this.room = new End(clock, routes.down);
    [this.client.peer, this.room.peer] = [this.room, this.client];
  }

  /** Loses everything on its way. Each end hears of it after its delay, or never if it has none. */
  cut(noticeMs: { readonly client?: number; readonly room?: number }): void {
    for (const side of ["client", "room"] as const) {
      this[side].sever();
      const delayMs = noticeMs[side];
      if (delayMs !== undefined) this.clock.after(delayMs, () => this[side].receive(LOST));
    }
  }
}
