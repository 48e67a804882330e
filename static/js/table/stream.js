// The live connection. The browser's own retry is too slow, and cannot tell that a line is dead.
import { byId } from "../lib/dom.js";
import { createSignal } from "../lib/signal.js";
import { boardData, pageId, tablePath } from "./board.js";
import { isShownOffline, showOffline } from "./connection-sign.js";
import { waiting } from "./queue.js";
import { abortRequests } from "./requests.js";
import { becomeNewestTab, crowdedOut, mayKeepStream } from "./tabs.js";

const RETRY_MS = 500;
const CONNECT_MS = 2500;
// The server sends a heartbeat every 3 s.
const SILENCE_MS = 7000;
// Keeps the sign from flashing at every routine reconnect.
const SIGN_DELAY_MS = 800;
const TICK_MS = 500;
const ASLEEP_MS = 3000;

let stream, connectTimer, signTimer;

// Gives the HTML of each board that the server sends.
export const boardStreamed = createSignal();

export function reconnectSoon() {
  stream?.close();
  showOfflineSoon();
  connectAfter(RETRY_MS);
}

function connectAfter(delay) {
  clearTimeout(connectTimer);
  connectTimer = setTimeout(connect, delay);
}

function showOfflineSoon() {
  signTimer ??= setTimeout(showOffline, SIGN_DELAY_MS, true);
}

function markAlive() {
  // A request from before the break may never be answered. Its tap is sent again.
  if (isShownOffline()) abortRequests();
  clearTimeout(signTimer);
  signTimer = null;
  showOffline(false);
  connectAfter(SILENCE_MS);
}

function reloadIfLinkIsDead() {
  // Not while that would hide a tap that was not saved.
  if (waiting.length || byId("lost").firstChild) return;
  fetch(tablePath, { method: "HEAD" }).then(({ status }) => status === 404 && location.reload(), () => {});
}

function connect() {
  stream?.close();
  clearTimeout(connectTimer);
  // A hidden tab leaves the browser's few connections to the others.
  if (document.hidden) return;
  showOfflineSoon();
  connectAfter(CONNECT_MS);
  const { run, version } = boardData();
  // With `once` the server answers and hangs up, so the retries amount to polling.
  stream = new EventSource(`${tablePath}/events?have=${run}.${version}&page=${pageId}${mayKeepStream() ? "" : "&once"}`);
  stream.addEventListener("beat", markAlive);
  stream.onmessage = ({ data }) => {
    markAlive();
    boardStreamed.emit(data);
  };
  stream.onerror = () => {
    // Closed means refused, not cut off.
    if (stream.readyState === EventSource.CLOSED) reloadIfLinkIsDead();
    reconnectSoon();
  };
}

function followVisibility() {
  if (!document.hidden) becomeNewestTab();
  connect();
}

crowdedOut.listen(connect);
document.addEventListener("visibilitychange", followVisibility);
addEventListener("DOMContentLoaded", followVisibility);
addEventListener("pageshow", ({ persisted }) => persisted && followVisibility());
addEventListener("pagehide", () => stream?.close());
addEventListener("online", connect);
addEventListener("offline", reconnectSoon);

// A laptop's lid can close and open with no event at all. The clock gives it away.
let lastTick = Date.now();
setInterval(() => {
  if (Date.now() - lastTick > ASLEEP_MS) connect();
  lastTick = Date.now();
}, TICK_MS);
