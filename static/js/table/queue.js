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
// Taps this close together are one run, made without a look at the board.
const RUN_MS = 800;
const DEPENDS = _("It depends on the answer to the tap before, which had not come yet.");
const FOLLOWED = _("It came after a tap that was not saved.");
const NO_ANSWER = _("There is no connection, so that tap did nothing.");

const queue = storedList(`waiting ${tablePath}`);
let working = false;
let runBrokeAt = -Infinity;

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
  const twin = key.toggles && waiting.find((each) => each.key === key.key);
  if (twin && !twin.request) return cancel(twin);
  if (!last && isMute(key)) return showNotice(key.say);
  if (key.go !== undefined && isLate()) return showNotice(NO_ANSWER);
  const { version, mark, opened } = boardData();
  const follows = waiting.map(({ id }) => id).join(" ");
  const tap = { ...key, id: pageId + randomId(), stamp: { seen: version, mark, follows }, opened, late: isLate() };
  const reason = key.go === undefined && reasonNotToTake(key, twin || last);
  if (reason) return breakRun(tap, reason);
  if (!last || key.go !== undefined || key.whole) tap.request = requestFor(key, tap);
  queue.save(tap);
  work();
  queueChanged.emit();
  return tap;
}

function reasonNotToTake(key, last) {
  if (waiting.length >= MOST_WAITING) return _("Too many taps were waiting already.");
  if (key.toggles) return last?.key === key.key && DEPENDS;
  if (key.post === "undo" || key.again) return null;
  if (performance.now() - runBrokeAt < RUN_MS) return FOLLOWED;
  return last?.movesOn && DEPENDS;
}

function breakRun(tap, reason) {
  runBrokeAt = performance.now();
  tapRefused.emit({ tap, reason });
}

// A dim key with a move is sent all the same, and the rules say why it is dim.
const isMute = ({ dim, move, post }) => dim && !move && !post;

function cancel(tap) {
  queue.remove(tap);
  queueChanged.emit();
  showNotice(_("Taken back before it was sent: {words}.", tap));
}

function requestFor({ move, draft, post, go }, { id, stamp }) {
  const { query, past } = boardData();
  if (post || (move && !past)) {
    const path = `/${post ?? "moves"}`;
    const form = { ...stamp, id, next: draft ?? "", ...(move && { move }) };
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
  const reason = key && isSameKey(tap, key) ? isMute(key) && key.say : _("By its turn, the board was asking something else.");
  if (reason) {
    queue.remove(tap);
    breakRun(tap, reason);
    return dropFollowers();
  }
  queue.save(Object.assign(tap, { request: requestFor(key, tap) }));
}

// A key that is ticked on or off means the same whatever came before. Others relied on that.
function dropFollowers() {
  for (const tap of waiting.filter(({ toggles, go }) => !toggles && go === undefined)) {
    queue.remove(tap);
    breakRun(tap, FOLLOWED);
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
  // After a conflict, the server judges each later tap by itself.
  if (status !== 409) dropFollowers();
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
