/** The functions by which an expression asks about the player's progress. */
export const PROGRESS_QUESTIONS = [
  ["level", { opcode: "level", names: "skills" }],
  ["xp", { opcode: "xp", names: "skills" }],
  ["unlocked", { opcode: "isUnlocked", names: "unlocks" }],
  ["stat", { opcode: "stat", names: "stats" }],
  ["reputation", { opcode: "reputation", names: "reputations" }],
  ["onJob", { opcode: "isOnJob", names: "jobs" }],
  ["finished", { opcode: "jobsFinished", names: "jobs" }],
] as const;
