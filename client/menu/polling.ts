import { useEffect, useState } from "preact/hooks";

const REFRESH_MS = 3000;

/** The latest answer. It asks again a while after each, but not while the tab is hidden. `ask` must not reject. */
export function usePolled<Answer>(ask: () => Promise<Answer>, key?: unknown): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let timer: number | undefined;
    let stopped = false;
    const refresh = async (isFirst = false): Promise<void> => {
      const fresh = isFirst || !document.hidden ? await ask() : undefined;
      if (stopped) return;
      if (fresh !== undefined) setAnswer(fresh);
      timer = window.setTimeout(() => void refresh(), REFRESH_MS);
    };
    void refresh(true);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [key]);
  return answer;
}
