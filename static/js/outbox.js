// A tap is kept until the server has answered it. Its id makes it safe to send again.
const outboxKey = `unsaved ${tablePath}`;
let unsaved = null;

function keep(tap) {
  unsaved = tap;
  try {
    if (tap) localStorage.setItem(outboxKey, JSON.stringify(tap));
    else localStorage.removeItem(outboxKey);
  } catch {
    // Storage can be switched off. The tap is still retried while the page lives.
  }
  showLink();
}

function post(path, values, label) {
  const { query, version } = board();
  keep({
    path: `/${path}${query && (path.includes("?") ? "&" : "?") + query}`,
    values: { seen: version, ...values, id: `${phone}-${randomId()}` },
    label,
  });
  return deliver();
}

async function deliver() {
  if (busy) return setTimeout(deliver, 50);
  const tap = unsaved;
  const markLate = () => keep({ ...tap, late: true });
  const slow = setTimeout(markLate, 1000);
  const status = await request("POST", tap.path, tap.values);
  clearTimeout(slow);
  // 502 and 504 come from a proxy that did not reach the server.
  if ([0, 502, 504].includes(status)) {
    markLate();
    setTimeout(deliver, RETRY_MS);
  } else {
    keep(null);
  }
  answered(status);
}

try {
  unsaved = JSON.parse(localStorage.getItem(outboxKey));
} catch {
  // As above.
}
if (unsaved) addEventListener("load", () => {
  keep({ ...unsaved, late: true });
  deliver();
});
