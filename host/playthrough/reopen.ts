// What a server's restart does to a game, with no server: its world and characters become records, and are read back.
import { Friends } from "../persistence/friends.ts";
import { Ledger } from "../persistence/ledger.ts";
import { PersistentMatch } from "../persistence/match.ts";
import type { Changes, Identity, World } from "../persistence/records.ts";
import type { Match } from "../room/match.ts";
import { decodeSave } from "../save/save-file.ts";
import type { PlayerId } from "../simulation/commands.ts";

const NO_WORLD: World = { tick: 0, records: [] };

/** Names stand for identities. The people come back at once under the same ids, and the bots are new. */
export function reopen(match: Match, people: ReadonlyMap<PlayerId, Identity>): void {
  const { pack, simulation, seats } = match;
  const { tick, put: records, characters } = JSON.parse(JSON.stringify(stored(match, people))) as Changes;
  const reopened = new PersistentMatch({ kernel: simulation.kernel, pack, world: { tick, records } });
  for (const visitor of characters) {
    reopened.enter(reopened.reserve(visitor.identity, undefined, visitor.identity), visitor);
  }
  reopened.addBots(seats.all().filter(({ bot }) => bot).length);
  while (reopened.seats.all().some(({ waitingWords, bot }) => !bot && waitingWords > 0)) reopened.step();
  match.resume(decodeSave(reopened.save()));
}

function stored({ pack, simulation, seats }: Match, people: ReadonlyMap<PlayerId, Identity>): Changes {
  const checkpoint = simulation.checkpoint();
  const [ledger, friends] = [new Ledger(simulation.kernel, pack, NO_WORLD), new Friends(NO_WORLD)];
  friends.follow(simulation.view(checkpoint), people);
  const characters = [...people]
    .filter(([player]) => seats.has(player))
    .map(([, identity]) => ({ identity, character: { name: identity, shared: {} }, left: false }));
  const who = { tenants: [...people], deeds: [], friends: friends.takeChanges(), characters };
  ledger.take({ tick: simulation.tick, checkpoint, ...who, events: [] });
  return ledger.changes();
}
