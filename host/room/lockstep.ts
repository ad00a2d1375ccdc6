import { FAULT_KINDS, Faults } from "../game/faults.ts";
import type { Clock } from "../net/clock.ts";
import { FormatError } from "../net/codec.ts";
import type { ClientMessage } from "../net/protocol.ts";
import { packState } from "../net/state.ts";
import type { CompiledPack } from "../pack/compiled.ts";
import { PersistentMatch, type WorldOptions } from "../persistence/match.ts";
import type { Adoptions } from "../save/carry.ts";
import { SaveError } from "../save/save-file.ts";
import type { Authority, RoomReport } from "./authority.ts";
import { Evidence } from "./evidence.ts";
import { Match, type MatchOptions } from "./match.ts";
import { broadcast, following, type Member } from "./member.ts";

export interface LockstepOptions extends MatchOptions, WorldOptions {
  readonly clock: Clock;
  readonly report?: (report: RoomReport) => void;
}

/** The authority of a room that simulates, and so is always right. */
export class LockstepAuthority implements Authority {
  readonly lineup: Match;
  readonly waiting = false;
  epoch = 0;
  private faults = new Faults();
  private evidence: Evidence;

  constructor(
    private readonly members: ReadonlySet<Member>,
    private readonly options: LockstepOptions,
  ) {
    const { world, report } = options;
    const persistent = world && new PersistentMatch({ ...options, world });
    if (persistent) persistent.onDeparture = () => report?.({ kind: "departed" });
    this.lineup = persistent ?? new Match(options);
    this.evidence = new Evidence(this.lineup, options.clock);
  }

  get tick(): number {
    return this.lineup.simulation.tick;
  }

  get confirmed(): Authority["confirmed"] {
    return { tick: this.tick, hash: this.lineup.simulation.hash() };
  }

  step(): void {
    const bundle = this.lineup.step();
    broadcast(following(this.members), { type: "tick", ...this.confirmed, bundle });
    this.reportFaults();
    this.serve();
  }

  serve(): void {
    this.sendState([...this.members].filter((member) => member.isDueState()));
    this.evidence.work();
  }

  asked(member: Member): void {
    if (member.desyncTick > 0) this.evidence.open(member, member.desyncTick);
  }

  receive(member: Member, message: ClientMessage): void {
    if (message.type === "save") member.connection.send({ type: "done", result: this.lineup.save() });
    else if (message.type === "load") this.load(member, message.save);
    else throw new FormatError(`"${message.type}" is for relay rooms`);
  }

  /** Throws, and changes nothing, if the game cannot go on with this pack. */
  reload(pack: CompiledPack, packBytes: Uint8Array, adoptions?: Adoptions): void {
    this.lineup.reload(pack, adoptions);
    this.faults = new Faults();
    this.evidence = new Evidence(this.lineup, this.options.clock);
    this.epoch++;
    broadcast(this.members, { type: "pack", packFingerprint: pack.fingerprint, pack: packBytes });
    this.sendState([...this.members]);
  }

  private load({ connection }: Member, save: Uint8Array): void {
    try {
      this.lineup.load(save);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      return connection.send({ type: "failed", reason: error.message });
    }
    this.epoch++;
    this.sendState([...this.members]);
    connection.send({ type: "loaded", lost: this.lineup.lost });
  }

  private sendState(members: readonly Member[]): void {
    if (members.length === 0) return;
    const { simulation } = this.lineup;
    const state = packState(simulation.checkpoint(), simulation.hash());
    for (const member of members) member.sendState({ epoch: this.epoch, state, since: [] });
  }

  private reportFaults(): void {
    const { report } = this.options;
    if (!report) return;
    const { simulation, sources } = this.lineup;
    const fresh = this.faults.take(simulation.events(FAULT_KINDS), () => simulation.snapshot());
    fresh.push(...this.faults.note(sources.drainFaults(), this.tick));
    for (const { firstTick, message } of fresh) report({ kind: "fault", tick: firstTick, message });
  }
}
