// Turns taps into requests, so that each real card counts once. See companion/engine/taps.py.
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 24;
const ECHO_MS = 2500;
// Longer where a second report would take the first one back.
const TOGGLE_ECHO_MS = 10000;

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

const seatIn = (words) => (/^\d$/.test(words[0]) ? words[0] : null);

function isEcho(button) {
  const key = button.dataset.key.split(" ");
  // A key or a draft that names its player is about that player alone.
  const seat = seatIn(key) ?? seatIn((new URLSearchParams(board().query).get("draft") ?? "").split(" "));
  const since = performance.now() - (button.getAttribute("aria-pressed") === "true" ? TOGGLE_ECHO_MS : ECHO_MS);
  return heard.some(({ words, at }) => at > since && (!seat || seat === words[0]) && key.every((word) => words.includes(word)));
}

function press(button) {
  const { dataset } = button;
  const dim = button.hasAttribute("aria-disabled");
  say();
  if (unsaved) return say("Your last tap is not saved yet. It will be, as soon as the connection is back.");
  if (!board().past && isEcho(button)) {
    waiting = [];
    return dim ? say(`Already entered. ${$("said").textContent}`) : askAgain(dataset.key);
  }
  if (dim && !dataset.move && !dataset.post) return say(button.closest("[data-say]").dataset.say);
  button.classList.add("sent");
  act(dataset, button.textContent.trim());
}

async function act({ move, post: path, draft, go }, label) {
  const { past } = board();
  if (path) return post(path, {}, label);
  if (move && !past) return post("moves", { move, next: draft ?? "" }, label);
  // In the past, a move is added to the edit that is being put together.
  const step = new URLSearchParams(move ? { add: move } : { draft });
  const status = await request("GET", `?${go ?? (past ? `${past}&${step}` : step)}`);
  if (!status) say("No connection, so that tap did nothing.");
  answered(status);
}

function askAgain(key) {
  const question = element("div", "");
  const yes = () => {
    say();
    heard = [];
    waiting.push(key);
    nextTap();
  };
  question.append(
    element("p", $("said").textContent),
    element("p", "Already entered. Another one?"),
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
    const button = findKey(waiting.shift());
    if (button) {
      press(button);
    } else {
      waiting = [];
      say("The board changed, so your last tap was not counted.");
    }
  }
}

document.addEventListener("click", (event) => {
  if (!event.target.closest("#board, [data-key]")) return;
  const button = event.target.closest("[data-key]");
  if (isDoubleTap(event, button)) return event.preventDefault();
  if (!button) return;
  if (!busy || unsaved?.late) return press(button);
  // On a slow line, people tap again because nothing seems to have happened.
  if (button.classList.contains("sent") && !("repeat" in button.dataset)) return;
  button.classList.add("sent");
  waiting.push(button.dataset.key);
});
