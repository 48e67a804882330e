// Keeps the board current: one request at a time, and never an older board over a newer.
const tablePath = document.body.dataset.table;
const board = () => $("board").dataset;
const findKey = (key) => document.querySelector(`[data-key="${CSS.escape(key)}"]`);
const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");
const phone = randomId();

let busy = false;
// The newest board from the stream, until the request under way is answered.
let held = null;
// What other phones have just entered, as {words, at}.
let heard = [];

// The key that had the keyboard's focus when the board was replaced.
let focused = null;

// Resolves to the status of the reply, or 0 if none came.
async function request(method, path, values) {
  let status = 0;
  const note = ({ detail: { ctx } }) => {
    if (ctx.sourceElement === document.body && ctx.text !== undefined) status = ctx.response.status;
  };
  busy = true;
  document.addEventListener("htmx:after:request", note);
  try {
    await htmx.ajax(method, tablePath + path, { target: "#board", swap: "outerMorph", values });
  } finally {
    document.removeEventListener("htmx:after:request", note);
    busy = false;
  }
  return status;
}

function receive(html) {
  held = html;
  return catchUp();
}

// The stream's board is everyone's. A phone in the log, or half-way through a move, asks for its own.
async function catchUp() {
  // Other phones' entries need not wait for this one's tap to be answered.
  while (held && (!busy || (unsaved && !board().query))) {
    const text = held;
    held = null;
    if (!board().query) {
      await htmx.swap({ text, target: $("board"), swap: "outerMorph", sourceElement: document.body });
    } else if ((await request("GET", `?${board().query}`)) !== 200) {
      lost();
    }
  }
  if (!busy) nextTap();
}

document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  const index = tasks.findIndex((task) => task.target === $("board"));
  if (index < 0) return;
  const next = tasks[index].fragment.querySelector("#board")?.dataset;
  const now = board();
  focused = $("board").contains(document.activeElement) ? document.activeElement.dataset.key ?? "" : null;
  if (!next || (next.run === now.run && +next.version < +now.version)) {
    tasks.splice(index, 1);
  } else if (next.page !== now.page) {
    // Another game, or a newer Companion: it has other styles and scripts.
    tasks.splice(index, 1);
    location.replace(tablePath);
  } else if (next.version !== now.version && !next.tap.startsWith(phone)) {
    heard = [...heard.slice(-5), { words: next.last.split(/[ =,]/), at: performance.now() }];
  }
});

let shown = { version: board().version };
function afterBoard() {
  const { version, query } = board();
  // In the address, a half-made move survives a reload.
  const address = tablePath + (query && `?${query}`);
  if (address !== location.pathname + location.search) {
    // All screens off the main board share one entry in the history, so that Back returns to it.
    if (query && !location.search && !history.state?.aside) history.pushState({ aside: true }, "", address);
    else history.replaceState(history.state, "", address);
  }
  if (version !== shown.version) {
    // A new node, so that the same words twice are still read twice.
    $("spoken").replaceChildren(element("span", `${$("said").textContent} ${$("status")?.textContent ?? ""}`));
  }
  // A new kind of screen starts at its top.
  const screen = [new URLSearchParams(query).get("view"), $("board").firstElementChild.id, $("board").firstElementChild.className].join();
  if (shown.screen && screen !== shown.screen) scrollTo(0, 0);
  shown = { version, screen };
  if (focused !== null && document.activeElement.dataset.key !== focused) {
    const heir = findKey(focused) ?? $("board").querySelector("h2");
    if (heir?.matches("h2")) heir.tabIndex = -1;
    heir?.focus({ preventScroll: true });
  }
  focused = null;
  localTimes();
}
document.addEventListener("htmx:after:swap", afterBoard);
afterBoard();

addEventListener("popstate", async function goBack() {
  if (busy) return setTimeout(goBack, 50);
  await request("GET", location.search);
  catchUp();
});
