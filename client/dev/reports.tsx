import type { JSX } from "preact";
import { dismiss, notices, status } from "./link.ts";

/** What is wrong with the files, and what the latest reloads and edits did. */
export function Reports(): JSX.Element {
  const problems = status.value?.problems ?? [];
  return (
    <div class="reports">
      {problems.length > 0 && (
        <div class="problems" role="alert">
          <details open>
            <summary>
              {problems.length === 1 ? "A problem" : `${problems.length} problems`} in the files. The last good version
              is still running.
            </summary>
            <ul>
              {problems.map(({ file, line, column, message }, index) => (
                <li key={index}>
                  <code>{`${file}:${line}:${column}`}</code> {message}
                </li>
              ))}
            </ul>
          </details>
        </div>
      )}
      {notices.value.map((notice) => (
        <div
          key={notice}
          class={notice.warning ? "dev-note warning" : "dev-note"}
          role="status"
          onClick={() => dismiss(notice)}
        >
          {notice.text}
          <ul>
            {notice.details?.map((detail, index) => (
              <li key={index}>{detail}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
