import type { JSX } from "preact";
import type { Progress } from "../app/download.ts";

/** A bar that fills as the game downloads, and is indeterminate before and after. */
export function Joining({ progress }: { progress?: Progress }): JSX.Element {
  const { receivedBytes = 0, totalBytes = 0 } = progress ?? {};
  if (receivedBytes >= totalBytes) return <progress key="waiting" aria-label="Joining" />;
  return (
    <>
      <progress key="download" aria-label="Downloading the game" value={receivedBytes} max={totalBytes} />
      <p class="note">
        Downloading the game: {kibibytes(receivedBytes)} of {kibibytes(totalBytes)} KiB
      </p>
    </>
  );
}

function kibibytes(bytes: number): string {
  return Math.ceil(bytes / 1024).toLocaleString();
}
