// A tap is kept until the server has answered it. Its id makes it safe to send again.
const outboxKey = `unsaved ${tablePath}`;
let unsaved = JSON.parse(stored(outboxKey));

function keep(tap) {
  unsaved = tap;
  store(outboxKey, tap && JSON.stringify(tap));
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

let savedTimer;
function tell({ label, late }, status) {
  if (status === 200) {
    document.body.classList.add("saved");
    clearTimeout(savedTimer);
    savedTimer = setTimeout(() => document.body.classList.remove("saved"), 1500);
  }
  // By now they may have forgotten what they tapped.
  if (late && status === 200) say(`Saved: ${label}.`);
  else if (late) $("notice").firstElementChild?.prepend(element("p", `Not saved: ${label}.`));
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
    tell(unsaved, status);
    keep(null);
  }
  answered(status);
}

if (unsaved) addEventListener("load", () => {
  keep({ ...unsaved, late: true });
  deliver();
});
