// Requests that are answered with a board, a refusal or both.
import { parse } from "../lib/dom.js";
import { tablePath } from "./board.js";

const TIMEOUT_MS = 5000;
// These come from a proxy that did not reach the server.
const UNANSWERED = [502, 504];

const underWay = new Set();

export function abortRequests() {
  for (const each of underWay) each.abort();
}

// Gives {status, board, refusal}, or null if no answer came.
export async function request({ path, form }) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  underWay.add(abort);
  try {
    // Not htmx.ajax, which takes a slow phone tens of milliseconds to get the request out.
    const post = form && { method: "POST", body: new URLSearchParams(form) };
    const response = await fetch(tablePath + path, { headers: { "HX-Request": "true" }, signal: abort.signal, ...post });
    return UNANSWERED.includes(response.status) ? null : read(response.status, await response.text());
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    underWay.delete(abort);
  }
}

function read(status, text) {
  const [board] = text.split("<hx-partial");
  const notice = board !== text && parse(text.slice(board.length)).querySelector("div");
  const reason = notice ? notice.firstChild.textContent : status !== 200 && _("The server answered {status}.", { status });
  return {
    status,
    board: board.trimStart().startsWith("<main") && board,
    refusal: reason && { reason, entry: notice.dataset?.entry, buttons: notice ? [...notice.querySelectorAll("button")] : [] },
  };
}
