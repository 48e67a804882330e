// From a touch to the queue.
import { button } from "../lib/dom.js";
import { clearReadNotice, showNotice } from "../page/notice.js";
import { afterSwap } from "./board.js";
import { callOut } from "./caller.js";
import { isDoubleTap, noteTap } from "./double-tap.js";
import { findButton, readKey } from "./keys.js";
import { forgetChanges, objection } from "./other-phones.js";
import { enqueue, queueChanged, waiting } from "./queue.js";

const FELT_MS = 300;

let touch = null;

function light(className, buttons) {
  for (const each of document.querySelectorAll(`.${className}`)) each.classList.remove(className);
  for (const each of buttons) each?.classList.add(className);
}

// Not :active, which phones hold back until they know that the touch is no scroll.
document.addEventListener("pointerdown", (event) => {
  touch = event;
  light("felt", [event.target.closest("[data-key]")]);
});
// Not at once on pointerup: the click would have to wait for that frame.
document.addEventListener("pointerup", () => setTimeout(() => light("felt", []), FELT_MS));
document.addEventListener("pointercancel", () => light("felt", []));

const lightWaitingKeys = () => light("sent", waiting.map(({ key }) => findButton(key)));
queueChanged.listen(lightWaitingKeys);
afterSwap.listen(lightWaitingKeys);

function pressAnyway(key) {
  forgetChanges();
  enqueue(key);
}

function refuse(key, { text, yes, no }) {
  const answers = [no && button(no), yes && button(yes, () => pressAnyway(key), "btn main")];
  showNotice(text, ...answers.filter(Boolean));
}

function onClick(event) {
  // Times are the events' own, because a busy page hears of them late. A keyboard has no place.
  const { timeStamp, clientX, clientY } = (event.detail > 0 && touch) || event;
  const pressed = event.target.closest("[data-key]");
  const tap = { at: timeStamp, place: event.detail > 0 && { x: clientX, y: clientY }, key: pressed && readKey(pressed) };
  const onBoard = event.target.closest("#board");
  const doubt = onBoard ? isDoubleTap(tap) || objection(tap) : event.target.closest("#lost") && isDoubleTap(tap);
  touch = null;
  if (doubt) {
    event.preventDefault();
    event.stopPropagation();
    if (pressed || event.target.closest("a")) refuse(tap.key, doubt);
    return;
  }
  if (pressed) clearReadNotice();
  if (pressed?.dataset.speak) callOut(pressed.dataset.speak);
  if (pressed || !onBoard) noteTap(tap, pressed && enqueue(tap.key));
}

// Before any button's own handler, which a double tap must not reach.
document.addEventListener("click", onClick, true);
