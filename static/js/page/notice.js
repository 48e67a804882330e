// The notice at the top of the page. It goes when tapped, or by itself.
import { byId, element } from "../lib/dom.js";

const NOTICE_MS = 9000;
const QUESTION_MS = 20000;

const notice = byId("notice");
let timer;

export function showNotice(text, ...buttons) {
  notice.replaceChildren(element("div", ""));
  notice.firstChild.append(element("p", text), ...buttons);
}

export function clearNotice() {
  if (notice.firstChild) notice.replaceChildren();
}

function restartTimer() {
  clearTimeout(timer);
  if (notice.firstChild) timer = setTimeout(clearNotice, notice.querySelector(".main") ? QUESTION_MS : NOTICE_MS);
}

// Observed, because the server fills it too.
new MutationObserver(restartTimer).observe(notice, { childList: true });
restartTimer();
notice.addEventListener("click", clearNotice);
