// A room in which a player runs a course under direct control, with a record of what truly happened.
import type { Controls, Frame, Game, OwnBody } from "../../host/game/game.ts";
import type { JoinOptions } from "../../host/game/join.ts";
import type { Mode } from "../../host/net/protocol.ts";
import type { Transport } from "../../host/net/transport.ts";
import type { CompiledPack } from "../../host/pack/compiled.ts";
import { isInput } from "../../host/room/input-queue.ts";
import type { Room } from "../../host/room/room.ts";
import type { Capsule } from "../../host/simulation/capsule.ts";
import type { Bundle, Command } from "../../host/simulation/commands.ts";
import type { GameEvent } from "../../host/simulation/events.ts";
import { Simulation } from "../../host/simulation/simulation.ts";
import { kernel } from "./kernel.ts";
import { SharedRoom } from "./room.ts";
import { compiled } from "./yaml-pack.ts";

export const MODES: readonly Mode[] = ["lockstep", "relay", "replicated"];
export const SPEED = 6;
export const STILL: Controls = { forward: 0, strafe: 0, yaw: 0, pitch: 0 };
export const EAST: Controls = { ...STILL, forward: 1 };
export const SOUTH: Controls = { ...EAST, yaw: Math.PI / 2 };

/** East of the start are two steps, a deck, a ramp down, a low roof and a wall. South of it the way is clear. */
export function coursePack(tickRate = 30): CompiledPack {
  const game = `
game: { id: course, tickRate: ${tickRate}, view: { radius: 128 }, capacity: { entities: 64, players: 32 } }
player: { type: runner, start: start }
factions: { runners: { enemies: [runners] } }
markers: { start: { at: [2.5, 4.5] } }
locations:
  yard:
    map: yard.txt
    solids:
      - { box: [5, 0, 0, 1, 9, 0.3] }
      - { box: [6, 0, 0, 3, 9, 0.6] }
      - { ramp: [9, 0, 0, 3, 9, 0.6], rises: west }
      - { box: [17, 0, 1.3, 2, 9, 0.5] }
types:
  runner:
    body: { radius: 0.35, speed: ${SPEED}, height: 1.8 }
    direct: {}
    health: 1000
    faction: runners
    attack: { hitscan: true, range: 40, damage: 1, cooldown: 100ms }
actions:
  shout: { do: { event: shouted } }
  blast: { aim: point, range: 40, do: { push: 1.5, target: self } }
`;
  const map = `${".".repeat(22)}#.\n`.repeat(96);
  return compiled(new Map(Object.entries({ "game.yaml": game, "yard.txt": map })));
}

export const course = coursePack();

/** Runs a room's bundles in a simulation of its own, since a relay room has none. */
export class Witness {
  readonly simulation: Simulation;
  readonly bundles: Bundle[] = [];
  readonly events: GameEvent[] = [];
  /** The first player's body after each tick that applied an input, by the last input's number. */
  readonly afterInput = new Map<number, Capsule>();

  constructor(room: Room) {
    const { seats } = room.authority.lineup;
    const closeTick = seats.closeTick.bind(seats);
    this.simulation = new Simulation(kernel, room.pack, 7);
    seats.closeTick = (tick) => this.run(closeTick(tick));
  }

  get inputs(): Bundle {
    return this.bundles.flat().filter(isInput);
  }

  body(player = 1): Capsule {
    const capsule = this.simulation.readCapsule(player);
    if (!capsule) throw new Error(`player ${player} has no body`);
    return capsule;
  }

  private run(bundle: Bundle): Bundle {
    this.bundles.push(bundle);
    this.simulation.step(bundle);
    this.events.push(...this.simulation.events());
    if (bundle.some((command) => isInput(command) && command.player === 1)) {
      this.afterInput.set(this.body().lastInput, this.body());
    }
    return bundle;
  }
}

export interface TrackOptions {
  readonly pack?: CompiledPack;
  /** Each way. */
  readonly jitterMs?: number;
}

/** Its round trip is 200 ms. */
export class Track extends SharedRoom {
  readonly witness = new Witness(this.room);
  game!: Game;
  frame!: Frame;
  /** While this is set, what the players send is lost. */
  losing = false;
  /** Ends the latest connection. */
  cut?: () => void;

  constructor(mode: Mode, { pack = course, jitterMs = 0 }: TrackOptions = {}) {
    super(pack, { mode });
    let draws = 0;
    this.delayMs = () => 100 + jitterMs * ((draws++ * 0.618034) % 1);
  }

  /** Gives a track on which the first player has been standing for a second. */
  static async open(mode: Mode, options: TrackOptions = {}, join: Partial<JoinOptions> = {}): Promise<Track> {
    const track = new Track(mode, options);
    track.game = await track.join("Ada", join);
    track.hold(STILL, 1000);
    return track;
  }

  get own(): OwnBody {
    if (!this.frame.own) throw new Error("the frame has no body of the player's own");
    return this.frame.own;
  }

  /** Draws frames with the controls held, and gives the player's body in each. */
  hold(controls: Controls, ms: number, frameMs = 1000 / 60): OwnBody[] {
    return Array.from({ length: Math.max(1, Math.round(ms / frameMs)) }, () => {
      this.clock.advance(frameMs);
      this.game.control?.(controls);
      this.frame = this.game.update();
      for (const other of this.games) if (other !== this.game) other.update();
      return this.frame.own ?? [];
    }).flat();
  }

  override connect(): Transport {
    const line = super.connect();
    return {
      send: (bytes) => (this.losing ? undefined : line.send(bytes)),
      close: (reason) => line.close(reason),
      listen: (listener) => {
        this.cut = () => listener.closed("the line was cut");
        line.listen(listener);
      },
      bufferedBytes: 0,
    };
  }

  command(command: Command): void {
    this.room.authority.lineup.command(command);
  }
}
