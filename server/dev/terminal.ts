// What `lockstride dev` prints. It is for a person, where `serve` logs JSON.
import { pino, type Logger } from "pino";
import { KEY_PARAMETER, type Notice } from "../../host/dev/protocol.ts";
import { formatProblem, type Problem } from "../../host/pack/errors.ts";
import { oneLine, printable } from "../cli/output.ts";
import { networkUrls } from "../hosting/addresses.ts";

const EVERY_ADDRESS = ["0.0.0.0", "[::]"];
const LOOPBACK = /^(127\.|localhost$|\[::1\]$)/;

interface LogLine {
  readonly level: number;
  readonly msg: string;
  readonly err?: { readonly stack?: string };
  readonly [field: string]: unknown;
}

export function printProblems(problems: readonly Problem[], meanwhile: string): void {
  console.error(printable([...problems.map(formatProblem), meanwhile].join("\n")));
}

export function printNotice({ text, details = [] }: Notice): void {
  console.log([text, ...details.map((detail) => `  ${detail}`)].map(oneLine).join("\n"));
}

/** A log that prints sentences. `warned` hears the warnings and errors as well. */
export function plainLog(warned: (text: string) => void): Logger {
  const write = (json: string): void => {
    const line = JSON.parse(json) as LogLine;
    const facts = ["playerName", "reason", "summary", "file"].map((field) => line[field]);
    const text = [line.msg, ...facts.filter((fact) => typeof fact === "string")].join(": ");
    console.error(oneLine(text) + (line.err?.stack ? `\n${printable(line.err.stack)}` : ""));
    if (line.level >= pino.levels.values.warn) warned(line.msg);
  };
  return pino({ base: undefined }, { write });
}

/** Where the developer goes, and where friends do. While the pack is broken its room has no name yet. */
export function describeLinks(url: string, key: string, room?: string): string[] {
  const own = new URL(url);
  const search = new URLSearchParams(room === undefined ? {} : { room }).toString();
  const link = (base: string | URL): string => Object.assign(new URL(base), { search }).href;
  const forFriends = LOOPBACK.test(own.hostname) ? [] : [url];
  if (EVERY_ADDRESS.includes(own.hostname)) {
    forFriends.splice(0, 1, ...networkUrls(own.hostname.replace(/[[\]]/g, ""), Number(own.port || 80)));
    own.hostname = "localhost";
  }
  const friends = forFriends.length > 0 ? forFriends.map(link) : ["needs --host 0.0.0.0, and a network that you share"];
  return [
    `Lockstride is running at ${own.href}`,
    `  Play and edit:  ${link(own)}#${KEY_PARAMETER}=${key}`,
    ...friends.map((line) => `  For a friend:   ${line}`),
    "Save a file to update the game. F2 in the page opens the inspector and the editor. Ctrl-C stops.",
  ];
}
