// Taps wait here, in order and across a reload, until the server has answered each of them.
import { randomId } from "../lib/random.js";
import { createSignal } from "../lib/signal.js";
import { readStored, storedList, writeStored } from "../lib/storage.js";
import { showNotice } from "../page/notice.js";
import { boardData, pageId, showBoard, tablePath } from "./board.js";
import { findButton, isSameKey, readKey } from "./keys.js";
import { request } from "./requests.js";

const MOST_WAITING = 50;
const LATE_MS = 1000;
const RESEND_MS = 500;
const NO_ANSWER = "There is no connection, so that tap did nothing.";

const queue = storedList(`waiting ${tablePath}`);
let working = false;

export const waiting = queue.items;
export const isLate = () => waiting.some(({ late }) => late);
export const queueChanged = createSignal();
// Gives each tap that the server has stored.
export const tapSaved = createSignal();
// Gives {tap, reason, entry, cure} for each tap that did not count.
export const tapRefused = createSignal();

// Gives the waiting tap, or nothing if it has said why it cannot take this one.
export function enqueue(key) {
  const last = waiting.at(-1);
  if (key.post === "undo" && isLate() && !last.request?.form && !last.post) return cancel(last);
  const reason = reasonNotToTake(key, last);
  if (reason) return showNotice(reason);
  const { version, mark } = boardData();
  const follows = waiting.map(({ id }) => id).join(" ");
  const tap = { ...key, id: pageId + randomId(), stamp: { seen: version, mark, follows }, late: isLate() };
  if (!last || key.go !== undefined || key.whole) tap.request = requestFor(key, tap);
  queue.save(tap);
  work();
  queueChanged.emit();
  return tap;
}

function reasonNotToTake(key, last) {
  if (!last) return isMute(key) && key.say;
  if (key.go !== undefined) return isLate() && NO_ANSWER;
  if (waiting.length >= MOST_WAITING) return `Not counted: ${key.words}. Too many taps are waiting already.`;
  const depends = last.movesOn && key.post !== "undo";
  return depends && `Not counted: ${key.words}. It depends on the answer to ${last.words}, which has not come yet.`;
}

// A dim key with a move is sent all the same, and the rules say why it is dim.
const isMute = ({ dim, move, post }) => dim && !move && !post;

function cancel(tap) {
  queue.remove(tap);
  queueChanged.emit();
  showNotice(`Taken back before it was sent: ${tap.words}.`);
}

function requestFor({ move, draft, post, go }, { id, stamp }) {
  const { query, past } = boardData();
  if (post || (move && !past)) {
    const path = `/${post ?? "moves"}`;
    const form = { ...stamp, id, ...(move && { move, next: draft ?? "" }) };
    return { path: query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path, form };
  }
  // In the past, a move is added to the edit that is being put together.
  const step = new URLSearchParams(move ? { add: move } : { draft });
  return { path: `?${go ?? [past, step].filter(Boolean).join("&")}` };
}

// A tap made behind others is pressed on the board that they have brought. Its stamp stays, so
// the server still judges it by what the person had seen.
function resolve(tap) {
  const button = findButton(tap.key);
  const key = button && readKey(button);
  if (!key || !isSameKey(tap, key)) return refuseAll("By its turn, the board was asking something else.");
  if (isMute(key)) return refuseAll(key.say);
  queue.save(Object.assign(tap, { request: requestFor(key, tap) }));
}

function refuseAll(reason) {
  for (const tap of [...waiting]) {
    queue.remove(tap);
    if (tap.go === undefined) tapRefused.emit({ tap, reason });
  }
}

function markLate() {
  for (const tap of waiting) tap.late = true;
  queueChanged.emit();
}

async function send(tap) {
  const lateTimer = setTimeout(markLate, LATE_MS);
  const reply = await request(tap.request);
  clearTimeout(lateTimer);
  if (tap !== waiting[0]) return;
  if (reply) return settle(tap, reply);
  if (tap.go !== undefined) {
    queue.remove(tap);
    showNotice(NO_ANSWER);
  } else {
    markLate();
    await new Promise((resume) => setTimeout(resume, RESEND_MS));
  }
}

function settle(tap, { status, board, refusal }) {
  const saved = status === 200 && tap.request.form;
  queue.remove(tap);
  if (board) showBoard(board, saved ? tap.id : null);
  if (saved) return tapSaved.emit(tap);
  if (!refusal) return;
  // A dim key was tapped to learn why, and a screen that does not open loses nothing.
  const harmless = (tap.dim && !tap.late) || !tap.request.form;
  if (harmless) return showNotice(refusal.reason, ...refusal.buttons);
  tapRefused.emit({ tap, ...refusal });
  // After a conflict, the server judges each later tap by itself. Otherwise they relied on this one.
  if (status !== 409) refuseAll("It came after a tap that was not saved.");
}

async function work() {
  if (working) return;
  working = true;
  while (waiting.length) {
    const [tap] = waiting;
    if (tap.request) await send(tap);
    else resolve(tap);
    queueChanged.emit();
  }
  working = false;
}

// A page from before the queue kept its one tap under this key, and may have been upgraded since.
const single = readStored(`unsaved ${tablePath}`);
if (single) queue.save({ id: single.values.id, key: "", words: single.label, request: { path: single.path, form: single.values } });
writeStored(`unsaved ${tablePath}`, null);

addEventListener("DOMContentLoaded", () => {
  if (working || !waiting.length) return;
  markLate();
  work();
});
