// The admin's line to the server. The token is kept in memory only, so a reload asks for it again.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { attempt, showToast } from "../app/messages.ts";
import { call, isRefused } from "../identity/calls.ts";

const REFRESH_MS = 3000;

export const token = signal<string | undefined>(undefined);
const deeds = signal(0);

export async function adminCall<Answer>(path: string, body?: object): Promise<Answer> {
  try {
    return await call<Answer>(`admin/${path}`, token.peek(), body);
  } catch (error) {
    // To go on asking would count as guessing.
    if (isRefused(error, 401)) token.value = undefined;
    throw error;
  }
}

/** Tells the admin how it went, and has every section refresh. */
export function perform(path: string, body: object, done: string): void {
  const performed = adminCall(path, body).then(() => showToast(done));
  attempt(
    "That did not work",
    performed.finally(() => deeds.value++),
  );
}

/** The latest answer, and why there is no later one. It asks again after each deed and, with no body, now and then. */
export function useLive<Answer>(path: string, body?: object): { answer?: Answer; fault?: string } {
  const [state, setState] = useState<{ answer?: Answer; fault?: string }>({});
  useEffect(() => {
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      if (!isWanted) return;
      const asked = document.hidden ? undefined : adminCall<Answer>(path, body);
      const news = await asked?.then(
        (answer) => ({ answer, fault: undefined }),
        (error: Error) => ({ fault: error.message }),
      );
      if (isWanted && news) setState((old) => ({ ...old, ...news }));
      if (!body) setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh();
    return () => void (isWanted = false);
  }, [path, body, deeds.value]);
  return state;
}
