import { FAULT_KINDS, Faults } from "../game/faults.ts";
import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import type { ClientMessage } from "../net/protocol.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { PersistentMatch, type WorldOptions } from "../persistence/match.ts";
import type { Adoptions } from "../save/carry.ts";
import type { Bundle } from "../simulation/commands.ts";
import type { Authority, RoomReport } from "./authority.ts";
import { glance } from "./glance.ts";
import { Match, type MatchOptions } from "./match.ts";
import { broadcast, type Member } from "./member.ts";

export interface SimulatingOptions extends MatchOptions, WorldOptions {
  readonly clock: Clock;
  readonly report?: (report: RoomReport) => void;
}

/** The authority of a room that simulates, and so is always right. Its modes differ in what they tell the clients. */
export abstract class SimulatingAuthority implements Authority {
  readonly lineup: Match;
  readonly waiting = false;
  epoch = 0;
  private faults = new Faults();

  constructor(
    protected readonly members: ReadonlySet<Member>,
    protected readonly options: SimulatingOptions,
  ) {
    const { world, report } = options;
    const persistent = world && new PersistentMatch({ ...options, world });
    if (persistent) persistent.onDeparture = () => report?.({ kind: "departed" });
    this.lineup = persistent ?? new Match(options);
  }

  get tick(): number {
    return this.lineup.simulation.tick;
  }

  get confirmed(): Authority["confirmed"] {
    return { tick: this.tick, hash: this.lineup.simulation.hash() };
  }

  step(): void {
    this.publish(this.lineup.step());
    this.reportFaults();
    this.serve();
  }

  abstract serve(): void;

  abstract asked(member: Member): void;

  receive(_member: Member, message: ClientMessage): void {
    throw new FormatError(`"${message.type}" is for relay rooms`);
  }

  /** Throws, and changes nothing, if the game cannot go on with this pack. */
  reload(pack: CompiledPack, packBytes: Uint8Array, adoptions?: Adoptions): void {
    this.lineup.reload(pack, adoptions);
    this.faults = new Faults();
    this.epoch++;
    broadcast(this.members, { type: "pack", packFingerprint: pack.fingerprint, pack: packBytes });
    this.reloaded();
  }

  /** Tells those who are keeping up of the tick that has just run. */
  protected abstract publish(bundle: Bundle): void;

  /** The match has a new simulation, and every member needs a state of it. */
  protected abstract reloaded(): void;

  private reportFaults(): void {
    const { report } = this.options;
    if (!report) return;
    const { simulation, sources } = this.lineup;
    const fresh = this.faults.take(simulation.events(FAULT_KINDS), () => glance(simulation));
    fresh.push(...this.faults.note(sources.drainFaults(), this.tick));
    for (const { firstTick, message } of fresh) report({ kind: "fault", tick: firstTick, message });
  }
}
