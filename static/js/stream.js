// The live connection. The browser's own retry is too slow, and cannot tell that a line is dead.
const RETRY_MS = 500;
const CONNECT_MS = 2500;
// The server sends a heartbeat every 5 s.
const SILENCE_MS = 11000;

let stream, streamTimer, signTimer;
let offline = false;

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
  // A browser allows six connections to a host, so a hidden tab gives its own up.
  if (document.hidden) return;
  doubt();
  after(CONNECT_MS, connect);
  stream = new EventSource(`${tablePath}/events?have=${board().run}.${board().version}`);
  stream.addEventListener("beat", alive);
  stream.onerror = lost;
  stream.onmessage = ({ data }) => {
    alive();
    receive(data);
  };
}

document.addEventListener("visibilitychange", connect);
addEventListener("online", connect);
addEventListener("offline", lost);
addEventListener("pageshow", connect);
addEventListener("pagehide", () => stream?.close());
