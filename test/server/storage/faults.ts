import type { Database, Storage } from "../../../server/storage/storage.ts";

type Work = (transaction: Database) => Promise<unknown>;

/** Wraps each transaction. `commit` runs it, with something more to do just before it commits. */
export type Fault = (commit: (last?: Work) => Promise<unknown>) => Promise<unknown>;

type Faulty = Storage & { fault?: Fault; readonly real: Database };

export const failing: Fault = (commit) => commit(() => Promise.reject(new Error("the disk is full")));
export const unanswered: Fault = (commit) => commit().then(() => Promise.reject(new Error("the line went dead")));

/** The real database, whose transactions suffer whatever `fault` is at the time. */
export function faulty(storage: Storage): Faulty {
  const execute = (work: Work): Promise<unknown> => {
    const commit = (last?: Work): Promise<unknown> =>
      storage.db.transaction().execute(async (transaction) => {
        const result = await work(transaction);
        await last?.(transaction);
        return result;
      });
    return wrapped.fault ? wrapped.fault(commit) : commit();
  };
  const db = new Proxy(storage.db, {
    get(target, name) {
      const member: unknown = name === "transaction" ? () => ({ execute }) : Reflect.get(target, name);
      return typeof member === "function" ? member.bind(target) : member;
    },
  });
  const wrapped: Faulty = { ...storage, db, real: storage.db };
  return wrapped;
}

/** A promise that the test resolves. */
export function gate(): { opened: Promise<void>; open: () => void } {
  let open = (): void => undefined;
  const opened = new Promise<void>((resolve) => (open = resolve));
  return { opened, open };
}
