import type { JSX } from "preact";
import { DROP_PERIODS_SECONDS, LATENCIES_MS, type NetworkTrial } from "../settings/network.ts";
import { networkTrial } from "../settings/settings.ts";
import { Choice } from "./choice.tsx";

export function NetworkForm(): JSX.Element {
  const { latencyMs, dropEverySeconds } = networkTrial.value;
  const change = (changes: Partial<NetworkTrial>): void =>
    void (networkTrial.value = { ...networkTrial.value, ...changes });
  return (
    <details class="trial">
      <summary>Simulate a bad network{(latencyMs > 0 || dropEverySeconds > 0) && " (on)"}</summary>
      <Choice
        label="Extra round trip"
        options={LATENCIES_MS}
        value={latencyMs}
        name={(ms) => (ms ? `${ms} ms` : "None")}
        onChoose={(latencyMs) => change({ latencyMs })}
      />
      <Choice
        label="Drop the connection every"
        options={DROP_PERIODS_SECONDS}
        value={dropEverySeconds}
        name={(seconds) => (seconds ? `${seconds} s` : "Never")}
        onChoose={(dropEverySeconds) => change({ dropEverySeconds })}
      />
    </details>
  );
}
