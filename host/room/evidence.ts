import type { Clock } from "../net/clock.ts";
import { packState, type PackedState } from "../net/state.ts";
import { ticksPerSecond } from "../pack/compiled.ts";
import { Simulation } from "../simulation/simulation.ts";
import type { Stretch } from "./journal.ts";
import type { Match } from "./match.ts";
import type { Member } from "./member.ts";

const MAX_WAITING_CASES = 8;
/** Between two of the room's ticks, a rebuild takes at most this share of the time, and this many ticks. */
const TIME_SHARE = 0.2;
const SLICE_TICKS = 50;
const NO_STATE: PackedState = { hash: 0n, checkpointBytes: 0, deflated: new Uint8Array() };

interface Case {
  readonly member: Member;
  readonly tick: number;
  readonly stretch: Stretch;
  started: boolean;
}

/** Rebuilds the state at the tick of a client's desync, a little at a time, for the client to compare with its own. */
export class Evidence {
  private readonly cases: Case[] = [];
  private twin?: Simulation;

  constructor(
    private readonly match: Match,
    private readonly clock: Clock,
  ) {}

  /** The member always gets an answer, if only an empty one. */
  open(member: Member, tick: number): void {
    const allowed = this.cases.length < MAX_WAITING_CASES && member.occupant.diagnoses.take();
    const stretch = allowed ? this.match.journal.leadingTo(tick) : undefined;
    if (stretch) this.cases.push({ member, tick, stretch, started: false });
    else member.connection.send({ type: "evidence", tick, state: NO_STATE });
  }

  work(): void {
    const next = this.cases.at(0);
    if (!next) return;
    const { simulation, pack } = this.match;
    const deadline = this.clock.now() + (1000 / ticksPerSecond(pack)) * TIME_SHARE;
    const twin = (this.twin ??= new Simulation(simulation.kernel, pack));
    if (!next.started) twin.rewind(next.stretch.checkpoint);
    next.started = true;
    for (let ran = 0; twin.tick < next.tick; ran++) {
      if (ran === SLICE_TICKS || (ran > 0 && this.clock.now() >= deadline)) return;
      twin.step(next.stretch.bundles[twin.tick - next.stretch.tick]);
    }
    next.member.connection.send({
      type: "evidence",
      tick: next.tick,
      state: packState(twin.checkpoint(), twin.hash()),
    });
    this.cases.shift();
    if (this.cases.length === 0) this.twin = undefined;
  }
}
