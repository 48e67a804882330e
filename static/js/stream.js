// The live connection. The browser's own retry is too slow, and cannot tell that a line is dead.
const RETRY_MS = 500;
const CONNECT_MS = 2500;
// The server sends a heartbeat every 3 s.
const SILENCE_MS = 7000;

let stream, streamTimer, signTimer;
let offline = false;

// A browser allows six connections to a host. So a hidden tab gives its own up, and of the tabs on
// show only the newest keep one open; the others ask once, again and again.
const MOST_STREAMS = 3;
const newerTabs = new Set();
const tabs = new BroadcastChannel("streams");
tabs.onmessage = ({ data }) => {
  if (!newerTabs.has(data) && newerTabs.add(data).size === MOST_STREAMS) connect();
};

function cameBack() {
  if (!document.hidden) {
    newerTabs.clear();
    tabs.postMessage(phone);
  }
  connect();
}

function showLink() {
  const text = unsaved?.late
    ? `Not saved yet: ${unsaved.label}. Trying again…`
    : offline ? "No connection. This board may be old." : "";
  if ($("link").textContent !== text) $("link").textContent = text;
}

function after(delay, action) {
  clearTimeout(streamTimer);
  streamTimer = setTimeout(action, delay);
}

// The short wait keeps the sign from flashing at every routine reconnect.
function doubt() {
  signTimer ??= setTimeout(() => {
    offline = true;
    showLink();
  }, 800);
}

function alive() {
  // A request from before the break may never be answered. Its tap is sent again.
  if (offline && busy) htmx.trigger(document.body, "htmx:abort");
  clearTimeout(signTimer);
  signTimer = null;
  offline = false;
  showLink();
  after(SILENCE_MS, connect);
}

function lost() {
  stream?.close();
  doubt();
  after(RETRY_MS, connect);
}

function connect() {
  stream?.close();
  clearTimeout(streamTimer);
  if (document.hidden) return;
  doubt();
  after(CONNECT_MS, connect);
  const once = newerTabs.size >= MOST_STREAMS ? "&once" : "";
  stream = new EventSource(`${tablePath}/events?have=${board().run}.${board().version}${once}`);
  stream.addEventListener("beat", alive);
  stream.onerror = () => {
    // Closed means refused, not cut off. If the link itself is dead, show the page that says so.
    if (stream.readyState === EventSource.CLOSED) {
      fetch(tablePath, { method: "HEAD" }).then(({ status }) => status === 404 && location.reload(), () => {});
    }
    lost();
  };
  stream.onmessage = ({ data }) => {
    alive();
    receive(data);
  };
}

document.addEventListener("visibilitychange", cameBack);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pageshow", cameBack);
addEventListener("pagehide", () => stream?.close());

// A laptop's lid can close and open with no event at all. The clock gives it away.
let lastTick = Date.now();
setInterval(() => {
  if (Date.now() - lastTick > 3000) connect();
  lastTick = Date.now();
}, RETRY_MS);

// Browsers offer this only over HTTPS or on localhost, and let go whenever the page is hidden.
const stayLit = () => document.hidden || navigator.wakeLock?.request("screen").catch(() => {});
document.addEventListener("visibilitychange", stayLit);
stayLit();
