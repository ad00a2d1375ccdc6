import type { Controls, OwnBody } from "../../host/game/game.ts";
import { LockstepGame } from "../../host/game/lockstep.ts";
import type { ReplicatedGame } from "../../host/game/replicated.ts";
import type { Replica } from "../../host/replica/replica.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { STILL } from "../support/course.ts";
import { markedIntent, someControls } from "./orders.ts";
import type { Role } from "./person.ts";
import type { World } from "./world.ts";

/** The chance that a frame gives commands. */
const CLICK_CHANCE = 0.12;
/** The chance that it changes the controls. */
const STEER_CHANCE = 0.2;

export type AnyGame = LockstepGame | ReplicatedGame;

/** One joined game, from its first state until its tab closes, and all that it did and saw. */
export class Page {
  /** The serials of its commands, in the order that it gave them. */
  readonly submitted: number[] = [];
  readonly events: GameEvent[] = [];
  /** The hash that it claimed for each tick that it called confirmed. */
  readonly confirmed = new Map<number, bigint>();
  /** The last tick that it had confirmed when it last drew. */
  drawnTick = 0;
  /** Its player's body as it last drew it, under direct control. */
  own?: OwnBody;
  corrupted = false;
  /** The ticks that it was about to run when a bit was flipped. */
  readonly spoiledTicks = new Set<number>();
  /** Why it no longer has to keep up, once it does not. */
  retired?: "left" | "reloaded" | "replaced" | "expired";
  private controls: Controls = STILL;
  /** The sequence number of each of its commands. Inputs take those between. */
  private readonly sequences: number[] = [];

  constructor(
    private readonly world: World,
    readonly name: string,
    readonly role: Role,
    readonly game: AnyGame,
  ) {}

  /** A replicated room's client has none. */
  get replica(): Replica | undefined {
    return this.game instanceof LockstepGame ? this.game.replica : undefined;
  }

  /** The commands that the room has said that it has. */
  get acknowledged(): number[] {
    const { nextSequence, unacknowledged } = this.game.session.outbox;
    return this.submitted.filter((_, index) => this.sequences[index] < nextSequence - unacknowledged);
  }

  draw(): void {
    const { game } = this;
    const { dice, resting } = this.world;
    if (this.world.setting.direct) this.steer();
    this.own = game.update().own;
    this.events.push(...game.drainEvents());
    this.drawnTick = this.replica?.confirmed.tick ?? game.snapshot().tick;
    if (this.replica) this.confirmed.set(this.drawnTick, this.replica.confirmed.hash);
    if (resting || game.spectator || this.retired || game.session.ended || !dice.chance(CLICK_CHANCE)) return;
    for (let count = dice.pick([1, 1, 1, 2, 4]); count > 0; count--) this.click();
  }

  /** Flips one bit of the confirmed state: in a value that is in use or, rarely, in a table's count of rows. */
  corrupt(): string | undefined {
    if (!this.replica) return undefined;
    const { dice } = this.world;
    const { tables, memory, tick } = this.replica.simulation;
    const spoiledTick = tick + 1;
    const rowsOf = ({ address, capacity }: (typeof tables)[number]): number =>
      Math.min(new Uint32Array(memory.buffer, address, 1)[0], capacity);
    const columns = tables.flatMap((table) =>
      table.columns.map(({ name, address, rowBytes }) => {
        return { name: `${table.name}.${name}`, address, bytes: rowsOf(table) * rowBytes };
      }),
    );
    const counts = tables.map(({ name, address }) => ({ name: `the row count of ${name}`, address, bytes: 4 }));
    const { name, address, bytes } = dice.pick(dice.chance(0.03) ? counts : columns.filter(({ bytes }) => bytes > 0));
    const [byte, bit] = [dice.between(0, bytes - 1), dice.between(0, 7)];
    memory[address + byte] ^= 1 << bit;
    this.corrupted = true;
    this.spoiledTicks.add(spoiledTick);
    return `bit ${bit} of byte ${byte} of ${name}`;
  }

  private steer(): void {
    const { dice, resting } = this.world;
    if (resting) this.controls = STILL;
    else if (dice.chance(STEER_CHANCE)) this.controls = someControls(dice);
    this.game.control(this.controls);
  }

  private click(): void {
    const serial = this.world.nextSerial();
    this.sequences.push(this.game.session.outbox.nextSequence);
    this.game.submit(markedIntent(serial, this.world.dice));
    this.submitted.push(serial);
  }
}
