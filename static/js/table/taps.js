// Turns taps into requests, so that each real card counts once.
import { element } from "../lib/dom.js";
import { clearNotice, notice, showNotice } from "../page/notice.js";
import { boardData, findButton, lastEntryText } from "./board.js";
import { isDoubleTap } from "./double-tap.js";
import { afterAttempt, hasLateTap, hasUnsavedTap, postTap } from "./outbox.js";
import { isBusy, requestBoard } from "./requests.js";
import { forgetReports, isSecondReport } from "./second-report.js";
import { catchUp, caughtUp } from "./updates.js";

// Keys tapped while a request was under way. They are pressed on the board that it brings.
let queuedKeys = [];

function press(button) {
  const { dataset } = button;
  const dim = button.hasAttribute("aria-disabled");
  clearNotice();
  if (hasUnsavedTap()) return showNotice("Your last tap is not saved yet. It will be, as soon as the connection is back.");
  if (!boardData().past && isSecondReport(button)) {
    queuedKeys = [];
    return dim ? showNotice(`Already entered. ${lastEntryText()}`) : askIfAnother(dataset.key);
  }
  if (dim && !dataset.move && !dataset.post) return showNotice(button.closest("[data-say]").dataset.say);
  button.classList.add("sent");
  send(dataset, button.textContent.trim());
}

async function send({ move, post, draft, go }, label) {
  const { past } = boardData();
  if (post) return postTap(post, {}, label);
  if (move && !past) return postTap("moves", { move, next: draft ?? "" }, label);
  // In the past, a move is added to the edit that is being put together.
  const step = new URLSearchParams(move ? { add: move } : { draft });
  const status = await requestBoard("GET", `?${go ?? (past ? `${past}&${step}` : step)}`);
  if (!status) showNotice("No connection, so that tap did nothing.");
  finishTap(status);
}

function askIfAnother(key) {
  const question = element("div", "");
  const enterAnother = () => {
    clearNotice();
    forgetReports();
    queuedKeys.push(key);
    pressQueuedKeys();
  };
  question.append(
    element("p", lastEntryText()),
    element("p", "Already entered. Another one?"),
    element("button", "No, same one", { className: "btn", onclick: clearNotice }),
    element("button", "Yes, another", { className: "btn main", onclick: enterAnother }),
  );
  notice.replaceChildren(question);
}

function finishTap(status) {
  if (!hasUnsavedTap()) for (const button of document.querySelectorAll(".sent")) button.classList.remove("sent");
  if (status !== 200 && queuedKeys.length) {
    queuedKeys = [];
    notice.append(element("p", "The taps you made after it were not counted."));
  }
  catchUp();
}

function pressQueuedKeys() {
  while (queuedKeys.length && !isBusy()) {
    const button = findButton(queuedKeys.shift());
    if (button) {
      press(button);
    } else {
      queuedKeys = [];
      showNotice("The board changed, so your last tap was not counted.");
    }
  }
}

afterAttempt.listen(finishTap);
caughtUp.listen(pressQueuedKeys);

document.addEventListener("click", (event) => {
  if (!event.target.closest("#board, [data-key]")) return;
  const button = event.target.closest("[data-key]");
  if (isDoubleTap(event, button)) return event.preventDefault();
  if (!button) return;
  if (!isBusy() || hasLateTap()) return press(button);
  // On a slow line, people tap again because nothing seems to have happened.
  if (button.classList.contains("sent") && !("repeat" in button.dataset)) return;
  button.classList.add("sent");
  queuedKeys.push(button.dataset.key);
});
