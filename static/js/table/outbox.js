// A tap is kept until the server has answered it. Its id makes it safe to send again.
import { element } from "../lib/dom.js";
import { createSignal } from "../lib/signal.js";
import { readStored, writeStored } from "../lib/storage.js";
import { notice, showNotice } from "../page/notice.js";
import { boardData, tablePath } from "./board.js";
import { showLateTap } from "./connection-sign.js";
import { newTapId } from "./ids.js";
import { requestBoard, whenNotBusy } from "./requests.js";

const LATE_MS = 1000;
const RESEND_MS = 500;
const SAVED_MARK_MS = 1500;
// 502 and 504 come from a proxy that did not reach the server.
const UNANSWERED = [0, 502, 504];
const STORAGE_KEY = `unsaved ${tablePath}`;

let unsaved = JSON.parse(readStored(STORAGE_KEY));
let savedMarkTimer;

export const hasUnsavedTap = () => Boolean(unsaved);
export const hasLateTap = () => Boolean(unsaved?.late);
// Gives the status of each attempt to send a tap.
export const afterAttempt = createSignal();

export function postTap(path, values, label) {
  const { query, version } = boardData();
  setUnsaved({
    path: `/${path}${query && (path.includes("?") ? "&" : "?") + query}`,
    values: { seen: version, ...values, id: newTapId() },
    label,
  });
  whenNotBusy(send);
}

function setUnsaved(tap) {
  unsaved = tap;
  writeStored(STORAGE_KEY, tap && JSON.stringify(tap));
  showLateTap(tap?.late ? tap : null);
}

function markLate() {
  setUnsaved({ ...unsaved, late: true });
}

async function send() {
  const lateTimer = setTimeout(markLate, LATE_MS);
  const status = await requestBoard("POST", unsaved.path, unsaved.values);
  clearTimeout(lateTimer);
  if (UNANSWERED.includes(status)) {
    markLate();
    setTimeout(whenNotBusy, RESEND_MS, send);
  } else {
    showOutcome(unsaved, status === 200);
    setUnsaved(null);
  }
  afterAttempt.emit(status);
}

function showOutcome({ label, late }, saved) {
  if (saved) {
    document.body.classList.add("saved");
    clearTimeout(savedMarkTimer);
    savedMarkTimer = setTimeout(() => document.body.classList.remove("saved"), SAVED_MARK_MS);
  }
  // By now they may have forgotten what they tapped.
  if (late && saved) showNotice(`Saved: ${label}.`);
  else if (late) notice.firstElementChild?.prepend(element("p", `Not saved: ${label}.`));
}

if (unsaved) {
  addEventListener("load", () => {
    markLate();
    whenNotBusy(send);
  });
}
