// Who lets whom handle their property. The kernel knows that of player ids, which are reused, and this of identities.
import type { StateView } from "../kernel/checkpoint.ts";
import type { PlayerId } from "../simulation/commands.ts";
import type { Friendship, Identity, World, WorldRecord } from "./records.ts";

type Tenants = ReadonlyMap<PlayerId, Identity>;

export function friendsRecord(friendships: readonly Friendship[]): WorldRecord {
  return { key: "friends", fields: { rows: friendships.map(([owner, friend]) => ({ owner, friend })) } };
}

export class Friends {
  private readonly byOwner = new Map<Identity, Set<Identity>>();
  private hasChanged = false;

  constructor({ records }: World) {
    const rows = records.find(({ key }) => key === "friends")?.fields.rows ?? [];
    for (const { owner, friend } of rows as readonly Record<"owner" | "friend", Identity>[]) this.add(owner, friend);
    this.hasChanged = false;
  }

  /** Those of them all that are between these players, as their ids. */
  among(tenants: Tenants): (readonly [owner: PlayerId, friend: PlayerId])[] {
    const ids = new Map(Array.from(tenants, ([player, identity]) => [identity, player]));
    return [...tenants].flatMap(([owner, identity]) =>
      [...(this.byOwner.get(identity) ?? [])].flatMap((friend) =>
        ids.has(friend) ? [[owner, ids.get(friend) as PlayerId] as const] : [],
      ),
    );
  }

  /** Between these players, the state has the last word. */
  follow(view: StateView, tenants: Tenants): void {
    const lists = view.column("players", "friends");
    const width = lists.length / view.rows("players");
    if (!width) return;
    const known = new Set(tenants.values());
    for (const [player, owner] of tenants) {
      const now = new Set(Array.from(lists.subarray((player - 1) * width, player * width), (id) => tenants.get(id)));
      for (const friend of this.byOwner.get(owner) ?? []) {
        if (known.has(friend) && !now.has(friend)) this.remove(owner, friend);
      }
      for (const friend of now) if (friend !== undefined) this.add(owner, friend);
    }
  }

  rename(from: Identity, to: Identity): void {
    const renamed = (identity: Identity): Identity => (identity === from ? to : identity);
    for (const [owner, friend] of this.all().filter((pair) => pair.includes(from))) {
      this.remove(owner, friend);
      this.add(renamed(owner), renamed(friend));
    }
  }

  /** All of them, if any has changed since the last call. */
  takeChanges(): Friendship[] | undefined {
    if (!this.hasChanged) return undefined;
    this.hasChanged = false;
    return this.all();
  }

  private all(): Friendship[] {
    return [...this.byOwner].flatMap(([owner, friends]) => Array.from(friends, (friend) => [owner, friend] as const));
  }

  private add(owner: Identity, friend: Identity): void {
    const friends = this.byOwner.get(owner) ?? new Set();
    if (owner === friend || friends.has(friend)) return;
    this.byOwner.set(owner, friends.add(friend));
    this.hasChanged = true;
  }

  private remove(owner: Identity, friend: Identity): void {
    this.byOwner.get(owner)?.delete(friend);
    this.hasChanged = true;
  }
}
