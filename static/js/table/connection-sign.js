// The sign that names the taps that are not saved yet, or else says that the board may be old.
import { byId } from "../lib/dom.js";

const MOST_NAMED = 3;

const sign = byId("link");
let offline = false;
let waiting = [];

export const isShownOffline = () => offline;

export function showOffline(value) {
  offline = value;
  render();
}

export function showWaiting(words) {
  waiting = words;
  render();
}

function wording() {
  if (!waiting.length) return offline ? _("No connection. This board may be old.") : "";
  const names = waiting.slice(-MOST_NAMED).join(", ");
  const earlier = waiting.length - MOST_NAMED;
  return earlier > 0 ? _("Not saved yet: {names} and {earlier} before.", { names, earlier }) : _("Not saved yet: {names}.", { names });
}

function render() {
  // A screen reader would read the same words again.
  if (sign.textContent !== wording()) sign.textContent = wording();
}
