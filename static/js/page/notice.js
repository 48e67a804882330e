// The notice at the top of the page. It goes when tapped, or by itself.
import { byId, element } from "../lib/dom.js";

const NOTICE_MS = 9000;
const READING_MS = 3000;

const notice = byId("notice");
let timer;
let shownAt = 0;

export function showNotice(text) {
  shownAt = performance.now();
  notice.replaceChildren(element("div", ""));
  notice.firstChild.append(element("p", text));
}

function clearNotice() {
  notice.replaceChildren();
}

// For the next tap, which may come before anyone has had time to read it.
export function clearReadNotice() {
  if (notice.firstChild && performance.now() - shownAt > READING_MS) clearNotice();
}

function restartTimer() {
  clearTimeout(timer);
  if (notice.firstChild) timer = setTimeout(clearNotice, NOTICE_MS);
}

// Observed, because the server fills it too.
new MutationObserver(restartTimer).observe(notice, { childList: true });
restartTimer();
notice.addEventListener("click", clearNotice);
