// The board changes faster than people react, so a tap is judged by the board that they saw.
import { showNotice } from "../page/notice.js";
import { afterSwap, beforeSwap, boardData, boardElement, lastEntryText } from "./board.js";
import { isSameKey, readKey } from "./keys.js";

const REACTION_MS = 700;
// Two people who report one card do so within this time.
const SECOND_REPORT_MS = 2500;
// People look at their cards between the taps of a move, and of a list that they tick off.
const LOOKING_AWAY_MS = 10000;

// Other phones' latest changes, oldest first, each with the keys that it replaced.
let changes = [];

export function forgetChanges() {
  changes = [];
}

const draftIn = (query) => new URLSearchParams(query).get("draft") ?? "";

beforeSwap.listen(({ now, next, own }) => {
  if (own) return;
  const at = performance.now();
  const buttons = [...boardElement().querySelectorAll("[data-key]")];
  const keys = buttons.map((each) => ({ ...readKey(each), box: each.getBoundingClientRect() }));
  const overtaken = draftIn(now.query).includes(" ") && !draftIn(next.query);
  changes = changes.filter((change) => at - change.at < LOOKING_AWAY_MS);
  changes.push({ at, keys, overtaken, words: next.last.split(/[ =,]/) });
});

afterSwap.listen(({ own }) => {
  if (own) return;
  const change = Object.assign(changes.at(-1), { said: lastEntryText() });
  if (change.overtaken) showNotice(_("Someone was quicker. {said}", change));
});

// Why the tap should not simply count: {text}, and for a question the two answers.
export function objection(tap) {
  if (!tap.key) return null;
  return (!boardData().past && (reversal(tap) || secondReport(tap))) || missedAim(tap);
}

const within = (ms, { at }) => changes.filter((change) => at - change.at < ms);

function reversal(tap) {
  const { key } = tap;
  const flipped = ({ keys }) => keys.some((seen) => seen.key === key.key && !isSameKey(seen, key));
  const reverses = key.toggles && within(LOOKING_AWAY_MS, tap).some(flipped);
  return reverses && { text: _("Someone has just tapped that. {words}?", key), no: _("No"), yes: _("Yes") };
}

const seatIn = (words) => (/^\d$/.test(words[0]) ? words[0] : null);

function secondReport(tap) {
  const key = tap.key.key.split(" ");
  // A key or a draft that names its player is about that player alone.
  const seat = seatIn(key) ?? seatIn(draftIn(boardData().query).split(" "));
  const reports = ({ words }) => (!seat || seat === words[0]) && key.every((word) => words.includes(word));
  const first = within(SECOND_REPORT_MS, tap).findLast(reports);
  if (!first) return null;
  if (tap.key.dim) return { text: _("Already entered. {said}", first) };
  return { text: _("{said} Already entered. Another one?", first), no: _("No, same one"), yes: _("Yes, another") };
}

const isInside = ({ x, y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

function missedAim(tap) {
  const { key, place } = tap;
  const unseen = changes.find(({ at, overtaken }) => tap.at - at < (overtaken ? LOOKING_AWAY_MS : REACTION_MS));
  if (!unseen) return null;
  // Told once is enough.
  const { overtaken } = unseen;
  unseen.overtaken = false;
  const aimedAt = unseen.keys.findLast((seen) => (place ? isInside(place, seen.box) : seen.key === key.key));
  // Undo and its like act on whatever is last, so after any change they are another button.
  const same = aimedAt && isSameKey(aimedAt, key) && (key.go !== undefined || aimedAt.words === key.words) && !key.post;
  if (same && !(overtaken && key.go === undefined)) return null;
  return { text: _("The board had just changed, so your tap did nothing. {said}", changes.at(-1)) };
}
