// Says what became of taps. One that was not saved stays on show until it is dealt with.
import { button, byId, element } from "../lib/dom.js";
import { storedList } from "../lib/storage.js";
import { showNotice } from "../page/notice.js";
import { afterSwap, boardData, lastEntryText, tablePath } from "./board.js";
import { showWaiting } from "./connection-sign.js";
import { findButton, isSameKey, readKey, withoutSeat } from "./keys.js";
import { enqueue, isLate, queueChanged, tapRefused, tapSaved, waiting } from "./queue.js";

const SAVED_MARK_MS = 1500;

const lost = storedList(`lost ${tablePath}`);
let savedLate = [];
let markTimer;

tapSaved.listen(({ late, words }) => {
  // A number says little by itself.
  if (late) savedLate.push(/^\d/.test(words) ? lastEntryText().replace(/[.。]$/, "") : words);
  byId("saved").hidden = false;
  clearTimeout(markTimer);
  markTimer = setTimeout(() => (byId("saved").hidden = true), SAVED_MARK_MS);
});

queueChanged.listen(() => {
  showWaiting(isLate() ? waiting.map(({ words }) => words) : []);
  if (waiting.length || !savedLate.length) return;
  // By now they may have forgotten what they tapped.
  showNotice(_("Saved: {names}.", { names: savedLate.join(", ") }));
  savedLate = [];
});

tapRefused.listen(({ tap, reason, entry, buttons = [] }) => {
  const cure = buttons[0] && { label: buttons[0].textContent, go: buttons[0].dataset.go };
  const move = tap.request?.form?.move ?? tap.move;
  byId("saved").hidden = true;
  const { id, key, verb, post, opened, words } = tap;
  lost.save({ id, key, verb, post, opened, words, move, entry, reason, cure });
  render();
});

// Undo and its like would act on something else by now, and so would any tap in another game.
function keyFor({ key, verb, move, post, opened, words }) {
  if (post || opened !== boardData().opened) return null;
  const now = findButton(key) && readKey(findButton(key));
  // The same card may be the next player's by now.
  const fits = now && isSameKey({ key, verb }, now) && withoutSeat(now.move ?? "") === withoutSeat(move ?? "");
  return fits ? now : move && { key, verb, move, words, whole: true };
}

function dismiss(items) {
  items.forEach(lost.remove);
  render();
}

function row(item, index) {
  const { entry, reason, cure } = item;
  const line = element("li", "");
  line.append(element("b", entry ? _("Not saved: {entry}", item) : _("Not saved: {words}.", item)));
  if (reason !== lost.items[index - 1]?.reason) line.append(element("p", reason));
  const again = () => enqueue({ ...keyFor(item), again: true }) && dismiss([item]);
  if (keyFor(item)) line.append(button(_("Enter it again"), again));
  if (cure) line.append(button(cure.label, () => enqueue({ key: "", go: cure.go, words: cure.label })));
  return line;
}

function render() {
  const list = element("ul", "");
  list.append(...lost.items.map(row));
  list.lastChild?.append(button(_("Dismiss"), () => dismiss([...lost.items]), "btn main"));
  byId("lost").replaceChildren(...(list.lastChild ? [list] : []));
}

afterSwap.listen(() => lost.items.length && render());
render();
