// What the main thread and a thread of rooms say to each other. A `key` names one opening of a room, and is never zero.
import type { Guards } from "../../host/net/guards.ts";
import type { Capture, Identity } from "../../host/persistence/records.ts";
import type { Refusal } from "../../host/scripts/capabilities.ts";
import type { PlayerId } from "../../host/simulation/commands.ts";
import type { Person, PlayStatistics } from "../hosting/hosted-room.ts";
import type { Line } from "./post.ts";
import type { Arrival, RoomOrder, RoomSettings } from "./runner.ts";

export const PULSE_MS = 1000;
/** The words of a room's `gauges`, which its thread keeps up to date in shared memory. */
export const Gauge = { tick: 0, players: 1, count: 2 } as const;

export interface ThreadSetup {
  readonly kernelBinary: Uint8Array;
  readonly settings: RoomSettings;
  readonly pluginFiles: readonly string[];
  readonly logLevel: string;
}

export interface ThreadData extends ThreadSetup {
  /** One shared word: the key of the room whose code is running, or zero. */
  readonly busy: Int32Array;
}

export type Question =
  | { readonly type: "open"; readonly key: number; readonly order: RoomOrder; readonly gauges: Int32Array }
  | { readonly type: "start"; readonly key: number }
  | { readonly type: "people"; readonly key: number }
  | { readonly type: "rename"; readonly key: number; readonly from: Identity; readonly to: Identity }
  | { readonly type: "close"; readonly key: number; readonly reason: string; readonly retry: boolean };

export interface Answers {
  readonly open: { readonly packBytes: Uint8Array; readonly statistics: PlayStatistics };
  readonly start: void;
  readonly people: Person[];
  readonly rename: void;
  readonly close: void;
}

export type ToThread =
  | { readonly type: "ask"; readonly serial: number; readonly question: Question }
  | {
      readonly type: "admit";
      readonly key: number;
      readonly line: Line;
      readonly arrival: Arrival;
      readonly guards: Guards;
    }
  | { readonly type: "hangUp"; readonly line: Line; readonly reason: string; readonly mayReturn: boolean }
  | { readonly type: "unread"; readonly line: Line; readonly bytes: number }
  | { readonly type: "evict"; readonly key: number; readonly who: PlayerId | Identity; readonly reason: string }
  | { readonly type: "exit" };

export type FromThread =
  | { readonly type: "answer"; readonly serial: number; readonly answer: Answers[keyof Answers] }
  | { readonly type: "error"; readonly serial: number; readonly error: Error; readonly isUsers: boolean }
  | { readonly type: "hangUp"; readonly line: Line; readonly reason: string }
  | { readonly type: "captured"; readonly key: number; readonly capture: Capture }
  | { readonly type: "turnedAway"; readonly key: number; readonly identity: Identity }
  | { readonly type: "refused"; readonly key: number; readonly refusal: Refusal }
  | { readonly type: "failed"; readonly key: number; readonly reason: string }
  | { readonly type: "pulse"; readonly statistics: readonly (readonly [key: number, PlayStatistics])[] }
  | { readonly type: "log"; readonly line: string };
