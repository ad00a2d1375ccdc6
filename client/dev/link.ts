// The page's socket to `lockstride dev`. It outlives the sessions, of which every reload makes a new one.
import { signal } from "@preact/signals";
import { DEV_PATH, KEY_PARAMETER, type DevMessage, type Edit, type Notice } from "../../host/dev/protocol.ts";

const RETRY_MS = 1000;
const NOTICE_MS = 2500;
const WARNING_MS = 12_000;
const STORED_KEY = "lockstride.devKey";

/** Absent while there is no connection. */
export const status = signal<Extract<DevMessage, { type: "status" }> | undefined>(undefined);
export const notices = signal<readonly Notice[]>([]);

let socket: WebSocket | undefined;
let key = "";

export function openLink(): void {
  if (socket) return;
  key = takeKey();
  connect();
  // Opening the link of a restarted server in the same tab changes only the hash, which loads nothing.
  addEventListener("hashchange", () => {
    key = takeKey();
    location.reload();
  });
}

export function sendEdit(edit: Edit): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(edit));
  else show({ text: "There is no connection to lockstride dev, so nothing was changed.", warning: true });
}

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

function show(notice: Notice): void {
  const others = notices.value.filter(({ warning, text }) => warning && text !== notice.text);
  notices.value = [...others.slice(-2), notice];
  setTimeout(() => dismiss(notice), notice.warning ? WARNING_MS : NOTICE_MS);
}

function connect(): void {
  const url = new URL(DEV_PATH, location.href.replace(/^http/, "ws"));
  url.searchParams.set(KEY_PARAMETER, key);
  socket = new WebSocket(url);
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    const message = JSON.parse(data) as DevMessage;
    if (message.type === "status") status.value = message;
    else show(message);
  };
  socket.onclose = () => {
    status.value = undefined;
    setTimeout(connect, RETRY_MS);
  };
}

/** The key leaves the address bar, so that a friend who is sent the address does not get it. */
function takeKey(): string {
  const given = new URLSearchParams(location.hash.slice(1)).get(KEY_PARAMETER);
  if (given !== null) history.replaceState(history.state, "", location.pathname + location.search);
  try {
    if (given !== null) localStorage.setItem(STORED_KEY, given);
    return localStorage.getItem(STORED_KEY) ?? "";
  } catch {
    // With storage blocked, the key lasts as long as the page.
    return given ?? "";
  }
}
