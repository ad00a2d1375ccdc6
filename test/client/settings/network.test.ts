import { expect, test } from "vitest";
import { readNetworkTrial } from "../../../client/settings/network.ts";

const PLAIN = { latencyMs: 0, dropEverySeconds: 0, predict: true };

test.each([
  ["", PLAIN],
  ["?latency=200&drop-every=5&predict=off", { latencyMs: 200, dropEverySeconds: 5, predict: false }],
  ["?latency=slow&drop-every=-3&predict=maybe", PLAIN],
  ["?latency=Infinity", { ...PLAIN, latencyMs: 5000 }],
])("%j asks for %j", (search, trial) => expect(readNetworkTrial(search)).toEqual(trial));
