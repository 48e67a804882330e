// Shows what the machine knows and the board does not: taps on their way, and taps that are held.
import { element } from "../lib/dom.js";
import { write } from "../lib/write.js";
import { findButton, part } from "./board.js";
import { standsAlone } from "./machine.js";
import { showNumbers } from "./numbers.js";
import type { State, Tap } from "./types.js";

const MOST_NAMED = 4;
const BUZZ_MS = 150;

const all = (selector: string) => document.querySelectorAll<HTMLElement>(selector);
// True at first, so that opening the page never buzzes.
let wasMyTurn = true;

export function render(state: State, isOffline: boolean) {
  const coming = state.waiting.filter(({ id }) => !state.board.recent.some(({ tap }) => tap === id));
  for (const button of all(".sent")) button.classList.remove("sent");
  for (const { key } of coming) findButton(key.id)?.classList.add("sent");
  showNumbers(state.waiting.map(({ key }) => state.board.keys[key.id]?.number));
  showComing(state, coming);
  showLine(state, isOffline);
  showMe(state);
  // With :has() on the body, every tap would restyle the whole page.
  document.body.classList.toggle("has-waiting", all("#board > .waiting").length > 0);
}

/** Behind other taps it is not known yet whose card it is, so then it is only named. */
function showComing({ stalled, doneAlready }: State, coming: Tap[]) {
  const taps = coming.filter(({ key }) => key.kind !== "go");
  const [first, ...more] = taps;
  const key = first?.call && first.key.kind === "enter" && !more.length ? first.key : undefined;
  const names = taps.map(({ words }) => words).slice(-MOST_NAMED);
  let text = key?.says ?? `${taps.length > MOST_NAMED ? "… " : ""}${names.join(" · ")}`;
  let remark = stalled ? _("Not saved yet") : _("On its way");
  if (key?.next) remark += ` · ${_("Next: {name}", { name: key.next })}`;
  if (!stalled && taps.every((tap) => tap.key.kind === "open" || tap.key.number)) text = "";
  if (!text && doneAlready) [text, remark] = [part("said").textContent ?? "", `✓ ${_("Done already")}`];
  if (part("coming").textContent === (text && text + remark)) return;
  part("coming").replaceChildren(...(text ? [element("span", text), element("small", remark)] : []));
  part("last").classList.toggle("coming", Boolean(text));
}

function reasonFor({ why }: Tap) {
  if (why === "question") return _("Another phone has just entered the same.");
  if (why === "overtaken") return _("Someone was quicker, so your tap was not counted.");
  if (typeof why === "number") return _("The server answered {status}.", { status: why });
  return why === "changed" ? _("By its turn, the board was asking something else.") : why?.reason;
}

function showLine({ held, board, stalled, waiting }: State, isOffline: boolean) {
  const [first] = held;
  const isDown = isOffline || (stalled && waiting.length > 0);
  write(part("link"), isDown && _("No connection. This board may be old."));
  document.body.classList.toggle("has-line", Boolean(first || isDown));
  [part("line").hidden, part("held").hidden] = [!(first || isDown), !first];
  if (!first) return part("held").removeAttribute("open");

  const name = ({ why, words }: Tap) => (typeof why === "object" && why.entry) || words || _("A half-entered move");
  const [isQuestion, entry] = [first.why === "question", held.map(name).join(" · ")];
  const title = isQuestion ? _("Entered already? {entry}", { entry }) : _("Not saved: {entry}", { entry });
  write(document.querySelector("#held summary span"), title);
  const rows = held.map((tap) => element("li", name(tap)));
  for (const [n, tap] of held.entries()) rows[n].append(element("p", reasonFor(tap) ?? _("Waits for your answer.")));
  document.querySelector("#held ol")?.replaceChildren(...rows);

  // Undo and its like would act on something else by now.
  const key = standsAlone(first.key) ? undefined : board.keys[first.key.id];
  const again =
    key?.kind === "enter" ? _("Enter: {entry}", { entry: key.says }) : key?.kind === "open" && _("Tap it again");
  const [toAgain, toFix, toSkip, toDiscard] = all("#held .btn");
  write(toAgain ?? null, again);
  write(toSkip ?? null, isQuestion ? _("It is the same one") : _("Leave it out"));
  const fix = typeof first.why === "object" && first.why.fix;
  Object.assign(toFix ?? {}, { hidden: !fix }, { value: fix });
  Object.assign(toDiscard ?? {}, { hidden: held.length < 2 });
}

/** Every phone gets every seat's line, and shows its own. */
function showMe({ me, board }: State) {
  document.body.classList.toggle("asked", me !== null);
  for (const each of all(`#play .s${board.people.indexOf(me ?? 0)}`)) each.classList.add("me");
  const isMyTurn = all(".mine.me.up").length > 0;
  if (isMyTurn && !wasMyTurn && !board.query) navigator.vibrate?.(BUZZ_MS);
  wasMyTurn = isMyTurn;
}
