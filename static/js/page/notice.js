// The notice at the top of the page. It goes when tapped, or by itself.
import { byId, element } from "../lib/dom.js";

const NOTICE_MS = 9000;
const QUESTION_MS = 20000;

export const notice = byId("notice");
let timer;

export function showNotice(text) {
  notice.replaceChildren(element("p", text));
}

export function clearNotice() {
  notice.replaceChildren();
}

function restartTimer() {
  clearTimeout(timer);
  if (notice.firstChild) timer = setTimeout(clearNotice, notice.querySelector(".main") ? QUESTION_MS : NOTICE_MS);
}

// Observed, because the server's replies fill it too.
new MutationObserver(restartTimer).observe(notice, { childList: true });
restartTimer();

document.addEventListener("click", ({ target }) => {
  if (target.closest("#notice p")) clearNotice();
});
