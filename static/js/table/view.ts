// Shows what the machine knows and the board does not: taps on their way, and taps that are held.
import { element } from "../lib/dom.js";
import { write } from "../lib/write.js";
import { findButton, part } from "./board.js";
import { type State, standsAlone, type Tap } from "./machine/state.js";
import { showNumbers } from "./numbers.js";
import type { Board } from "./types.js";
import { nameOf, reasonFor } from "./words.js";

export type Connection = "up" | "down" | "link ended";

const MOST_NAMED = 4;
const BUZZ_MS = 150;

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);
const one = (selector: string) => document.querySelector<HTMLElement>(selector);
// True at first, so that opening the page never buzzes.
let wasMyTurn = true;

export function render(state: State, connection: Connection) {
  const { waiting, board, shown } = state;
  const coming = waiting.filter((tap) => !shown.recent.some(({ id }) => id === tap.id));
  for (const button of all(".sent")) button.classList.remove("sent");
  for (const { key } of coming) findButton(key.id)?.classList.add("sent");
  showNumbers(waiting.map(({ key }) => board.keys[key.id]?.number));
  showFoot(...wordsForFoot(state, coming));
  const isStalled = connection === "up" && state.isStalled && waiting.length > 0;
  showLine(state, isStalled ? "down" : connection);
  showOwner(shown);
}

export function showShut(keys: string[], duration: number) {
  const dim = { opacity: 0.3 };
  for (const key of keys) findButton(key)?.animate([dim, { ...dim, offset: 0.8 }], duration);
}

/** What takes the last entry's place, and a remark under it. */
function wordsForFoot({ outcome, lastTouch, early, isStalled }: State, coming: Tap[]): [string, string] {
  const taps = coming.filter(({ key }) => key.kind !== "go");
  if (outcome === "bounced") return [lastTouch?.words ?? "", `✓ ${_("Two quick taps counted once")}`];
  // A step of a move shows on the board itself.
  const isEntry = ({ key }: Tap) => key.kind !== "open" && !key.number;
  if (isStalled ? taps.length > 0 : taps.some(isEntry)) {
    const remark = isStalled ? _("Not saved yet") : _("On its way");
    const [{ key, call }] = taps as [Tap];
    // Behind other taps it is not known yet whose card it is, so then it is only named.
    if (taps.length > 1 || !call || key.kind !== "enter") return [namesOf(taps), remark];
    return [key.says, key.next ? `${remark} · ${_("Next: {name}", { name: key.next })}` : remark];
  }
  if (early.length > 0) return [namesOf(early), _("Waits for your turn")];
  if (outcome === "done already") return [part("said").textContent ?? "", `✓ ${_("Done already")}`];
  return ["", ""];
}

function namesOf(taps: Tap[]) {
  const names = taps.slice(-MOST_NAMED).map(nameOf).join(" · ");
  return taps.length > MOST_NAMED ? `… ${names}` : names;
}

function showFoot(text: string, remark: string) {
  if (part("coming").textContent === text + remark) return;
  part("coming").replaceChildren(...(remark ? [element("span", text), element("small", remark)] : []));
  part("last").classList.toggle("coming", remark !== "");
}

function showLine({ held, board }: State, connection: Connection) {
  const trouble = {
    up: "",
    down: _("No connection. This board may be old."),
    "link ended": _("This link no longer works."),
  };
  write(part("link"), trouble[connection]);
  const hasLine = held.length > 0 || connection !== "up";
  document.body.classList.toggle("has-line", hasLine);
  document.body.classList.toggle("offline", connection === "down");
  part("line").hidden = !hasLine;
  part("held").hidden = held.length === 0;
  if (held[0]) showHeld(held, held[0], board);
  else part("held").removeAttribute("open");
}

function showHeld(held: Tap[], first: Tap, board: Board) {
  write(one("#held summary span"), _("Not saved: {entry}", { entry: held.map(nameOf).join(" · ") }));
  const rows = held.map((tap) => {
    const row = element("li", nameOf(tap));
    row.append(element("p", reasonFor(tap)));
    return row;
  });
  one("#held ol")?.replaceChildren(...rows);

  const { fix, instead } = typeof first.why === "object" ? first.why : { fix: "", instead: "" };
  write(part("held-again"), !instead && wordsForAgain(first, board));
  write(part("held-skip"), instead ? _("Theirs is right") : _("Leave it out"));
  offer(part("held-fix"), fix);
  offer(part("held-instead"), instead);
  part("held-discard").hidden = held.length < 2;
}

function offer(button: HTMLElement, query = "") {
  button.hidden = !query;
  button.dataset.go = query;
}

function wordsForAgain(tap: Tap, board: Board) {
  // Undo and its like would act on something else by now.
  const key = standsAlone(tap.key) ? undefined : board.keys[tap.key.id];
  if (key?.kind === "enter") return _("Enter: {entry}", { entry: key.says });
  return key?.kind === "open" && _("Tap it again");
}

/** Whose phone it is, what it enters, and who is waiting for a seat. */
function showOwner({ seat, dutyWords, latecomers, query }: Board) {
  for (const each of all(".duty")) write(each, dutyWords);
  write(one("#waiting"), latecomers);
  document.body.classList.toggle("has-waiting", Boolean(latecomers));
  for (const each of all(`#play .s${seat}`)) each.classList.add("me");
  const isMyTurn = one(".mine.up") !== null;
  if (isMyTurn && !wasMyTurn && !query) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = isMyTurn;
}
