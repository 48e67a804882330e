// Taps out, and boards in.
import { ask } from "../lib/ask.js";
import { isPocket } from "../lib/dom.js";
import { boardData, tablePath } from "./board.js";
import { readReply } from "./protocol.js";
import { becomeNewestTab, crowdedOut, mayKeepStream } from "./tabs.js";
import type { Board, Call } from "./types.js";

const RETRY_MS = 500;
// In the pocket edition no line can fail, but Python may still be starting.
const TIMEOUT_MS = isPocket ? 600_000 : 5000;
// These come from a proxy that did not reach the server.
const UNANSWERED = [502, 504];
// The server sends a heartbeat every 3 s, and a routine reconnect takes a moment.
const SILENCE_MS = 7000;
const CONNECT_MS = 2500;
const BLIP_MS = 800;

let underWay: AbortController | undefined;

/** No answer is reported only after a pause, because the machine then tries again at once. */
async function read(answer: { status: number; text: string } | null) {
  if (answer && !UNANSWERED.includes(answer.status)) return readReply(answer.status, answer.text);
  return new Promise<null>((resolve) => setTimeout(resolve, RETRY_MS, null));
}

export const refresh = async (query: string) => read(await ask(`${tablePath}?${query}`));

/** Not through htmx, which may not have loaded yet, and takes a slow phone longer to send. */
export async function send({ path, form }: Call) {
  underWay = new AbortController();
  const timer = setTimeout(() => underWay?.abort(), TIMEOUT_MS);
  const post = form && { method: "POST", body: new URLSearchParams(form) };
  const answer = await fetch(tablePath + path, { headers: { "HX-Request": "true" }, signal: underWay.signal, ...post })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch(() => null);
  clearTimeout(timer);
  return read(answer);
}

type Listener = { board(board: Board, silence: number): void; offline(isOffline: boolean): void; refused(): void };

/** The browser's own retry is too slow, and cannot tell that a line is dead. */
export function listen(on: Listener) {
  // With no stream, the page asks once: it may be a copy, kept for a quick start.
  if (isPocket) return void refresh("").then((reply) => reply?.board && on.board(reply.board, Infinity));
  let stream: EventSource | undefined;
  // By the wall clock, which also tells that a laptop's lid was closed with no event at all.
  let [connectAt, downSince, heardAt, isOffline] = [Infinity, Infinity, Date.now(), false];
  function hangUp(retryAfter: number) {
    stream?.close();
    [connectAt, downSince] = [Date.now() + retryAfter, Math.min(downSince, Date.now())];
  }
  function heard({ type, data }: MessageEvent) {
    // A request from before the break may never be answered. Its tap is sent again.
    if (isOffline) underWay?.abort();
    const silence = isOffline ? Infinity : Date.now() - heardAt;
    [connectAt, downSince, heardAt] = [Date.now() + SILENCE_MS, Infinity, Date.now()];
    tick();
    if (type === "message") on.board(readReply(200, data).board as Board, silence);
  }
  function connect() {
    hangUp(CONNECT_MS);
    // A hidden tab leaves the browser's few connections to the others.
    if (document.hidden) [connectAt, downSince] = [Infinity, Infinity];
    if (document.hidden) return;
    const { run, version } = boardData();
    // With `once` the server answers and hangs up, so the retries amount to polling.
    stream = new EventSource(`${tablePath}/events?have=${run}.${version}${mayKeepStream() ? "" : "&once"}`);
    for (const type of ["message", "beat"]) stream.addEventListener(type, heard);
    stream.onerror = () => {
      if (stream?.readyState === EventSource.CLOSED) on.refused();
      hangUp(RETRY_MS);
    };
  }
  function tick() {
    if (Date.now() >= connectAt) connect();
    if (isOffline === Date.now() - downSince > BLIP_MS) return;
    isOffline = !isOffline;
    on.offline(isOffline);
  }
  function wake() {
    if (!document.hidden) becomeNewestTab();
    connect();
  }
  setInterval(tick, RETRY_MS / 2);
  crowdedOut.listen(connect);
  for (const type of ["DOMContentLoaded", "visibilitychange"]) document.addEventListener(type, wake);
  addEventListener("pageshow", ({ persisted }) => persisted && wake());
  addEventListener("pagehide", () => stream?.close());
  addEventListener("online", connect);
  addEventListener("offline", () => hangUp(RETRY_MS));
}
