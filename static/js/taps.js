// Turns taps into requests, so that each real card counts once. See companion/engine/taps.py.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const ECHO_MS = 2500;

let lastTap = { at: -Infinity };
// Keys tapped while a request was under way. They are pressed on the board that it brings.
let waiting = [];

// By place as well as by key: the first tap may have put another button under the thumb.
function isDoubleTap(event, button) {
  const tap = { at: performance.now(), x: event.clientX, y: event.clientY, key: button?.dataset.key };
  const near = event.detail > 0 && Math.hypot(tap.x - lastTap.x, tap.y - lastTap.y) < DOUBLE_TAP_PX;
  const same = button && tap.key === lastTap.key;
  const meant = same && "repeat" in button.dataset;
  if (tap.at - lastTap.at < DOUBLE_TAP_MS && (near || same) && !meant) return true;
  if (button) lastTap = tap;
  return false;
}

function isEcho(key) {
  const now = performance.now();
  return heard.some(({ words, at }) => now - at < ECHO_MS && key.split(" ").every((word) => words.includes(word)));
}

function press(button) {
  const data = { ...button.dataset, label: button.textContent.trim(), seen: board().version };
  const dim = button.hasAttribute("aria-disabled");
  say();
  if (unsaved) return say("Your last tap is not saved yet. It will be, as soon as the connection is back.");
  if (!board().past && isEcho(data.key)) {
    waiting = [];
    return dim ? say(`Already entered. ${$("said").textContent}`) : askAgain(data);
  }
  if (dim && board().past) return say("That could not have happened at this point.");
  if (dim && !data.move && !data.post) return say(button.closest("[data-say]").dataset.say);
  button.classList.add("sent");
  act(data);
}

async function act({ move, post: path, draft, go, label, seen }) {
  const { past } = board();
  if (path) return post(path, { seen }, label);
  if (move && !past) return post("moves", { move, seen, next: draft ?? "" }, label);
  // In the past, a move is added to the edit that is being put together.
  const step = new URLSearchParams(move ? { add: move } : { draft });
  const status = await request("GET", `?${go ?? (past ? `${past}&${step}` : step)}`);
  if (!status) say("No connection, so that tap did nothing.");
  answered(status);
}

function askAgain(data) {
  const question = element("div", "");
  const yes = () => {
    say();
    if (!busy && !unsaved) act(data);
  };
  question.append(
    element("p", `Already entered. Another one? ${$("said").textContent}`),
    element("button", "No, same one", { className: "btn", onclick: () => say() }),
    element("button", "Yes, another", { className: "btn main", onclick: yes }),
  );
  $("notice").replaceChildren(question);
}

function answered(status) {
  if (!unsaved) for (const button of document.querySelectorAll(".sent")) button.classList.remove("sent");
  if (status !== 200 && waiting.length) {
    waiting = [];
    $("notice").append(element("p", "The taps you made after it were not counted."));
  }
  catchUp();
}

function nextTap() {
  while (waiting.length && !busy) {
    const button = $("board").querySelector(`[data-key="${CSS.escape(waiting.shift())}"]`);
    if (button) press(button);
  }
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#board, #notice [data-key]")) return;
  const button = event.target.closest("[data-key]");
  if (isDoubleTap(event, button)) return event.preventDefault();
  if (!button) return;
  if (!busy || unsaved?.late) return press(button);
  button.classList.add("sent");
  waiting.push(button.dataset.key);
});
