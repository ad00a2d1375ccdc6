import type { Member } from "../room/member.ts";

/** Peers' answers to one question. */
export class Ballot<Choice> {
  readonly votes = new Map<Member, Choice>();

  constructor(private readonly closesAt: number) {}

  /**
   * More than half of the electorate win at once. Once all have voted, or time is up, the most votes win, and of two
   * choices with as many, that of the player who has been in the room longest.
   */
  winner(electorate: readonly Member[], now: number): Choice | undefined {
    const counts = new Map<Choice, number>();
    const byArrival = [...this.votes].sort(([first], [second]) => first.occupant.arrival - second.occupant.arrival);
    for (const [, choice] of byArrival) counts.set(choice, (counts.get(choice) ?? 0) + 1);
    const most = Math.max(...counts.values());
    const silent = electorate.filter((member) => !this.votes.has(member)).length;
    if (most * 2 <= this.votes.size + silent && silent > 0 && now < this.closesAt) return undefined;
    return [...counts].find(([, count]) => count === most)?.[0];
  }
}
