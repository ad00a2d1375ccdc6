import type { ClientMessage } from "../net/protocol.ts";
import { packState } from "../net/state.ts";
import { SaveError } from "../save/save-file.ts";
import type { Bundle } from "../simulation/commands.ts";
import { Evidence } from "./evidence.ts";
import { broadcast, following, type Member } from "./member.ts";
import { SimulatingAuthority } from "./simulating.ts";

/** Gives every client the whole state once, and then each tick's commands. */
export class LockstepAuthority extends SimulatingAuthority {
  private evidence = new Evidence(this.lineup, this.options.clock);

  serve(): void {
    this.sendState([...this.members].filter((member) => member.isDueState()));
    this.evidence.work();
  }

  asked(member: Member): void {
    if (member.desyncTick > 0) this.evidence.open(member, member.desyncTick);
  }

  override receive(member: Member, message: ClientMessage): void {
    if (message.type === "save") member.connection.send({ type: "done", result: this.lineup.save() });
    else if (message.type === "load") this.load(member, message.save);
    else super.receive(member, message);
  }

  protected publish(bundle: Bundle): void {
    broadcast(following(this.members), { type: "tick", ...this.confirmed, bundle });
  }

  protected reloaded(): void {
    this.evidence = new Evidence(this.lineup, this.options.clock);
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
}
