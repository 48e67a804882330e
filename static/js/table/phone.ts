// Runs the machine: feeds it what happens, and carries out its effects.
import { clearReadNotice, showNotice } from "../page/notice.js";
import { firstBoard, pageId, part, showBoard, writeAddress } from "./board.js";
import { caller } from "./caller.js";
import { readTouch } from "./fingers.js";
import { type Effect, type Input, initialState, type Verdict } from "./machine/state.js";
import { step } from "./machine.js";
import { load, phoneId, save, watchOtherTabs } from "./memory.js";
import { listen, refresh, send } from "./network.js";
import { keepingPlace } from "./place.js";
import { addressOf } from "./protocol.js";
import { type Connection, render, showShut } from "./view.js";
import { newsInWords } from "./words.js";

let state = initialState(phoneId, pageId, firstBoard, load(firstBoard.query));
let connection: Connection = "up";

function dispatch(input: Input, now = performance.timeOrigin + performance.now()) {
  const before = state;
  const [after, effects] = step(before, input, now);
  state = after;
  keepingPlace(() => {
    for (const effect of effects) carryOut(effect);
    render(state, connection);
  });
  save(before, state);
  caller?.follow(input, before.waiting, now);
  return effects;
}

function carryOut(effect: Effect) {
  switch (effect.type) {
    case "send":
      return send(effect.call).then((reply) => dispatch({ type: "answer", reply }));
    case "refresh":
      return refresh(addressOf(effect.draft)).then((reply) => dispatch({ type: "refreshed", board: reply?.board }));
    case "show":
      return showBoard(effect.board);
    case "shut":
      return showShut(effect.keys, effect.ms);
    case "say":
      return showNotice(effect.text);
    case "tell":
      return showNotice(newsInWords(effect.news));
    case "open list":
      return part("held").setAttribute("open", "");
  }
}

function setConnection(now: Connection) {
  connection = now;
  render(state, connection);
}

/** If the link is dead, its own page says why. Not while that would hide a tap. */
async function checkLink() {
  if ((await refresh(""))?.status !== 404) return;
  setConnection("link ended");
  if (state.waiting.length + state.held.length === 0) location.reload();
}

function onClick(click: MouseEvent) {
  const [touch, at] = readTouch(click, state.shown);
  if (touch.key) clearReadNotice();
  if (dispatch({ ...touch, isOffline: connection === "down" }, at).some(({ type }) => type === "swallow")) {
    click.preventDefault();
    return click.stopPropagation();
  }
  const button = (click.target as Element).closest("button");
  const { verdict, go, speak } = button?.dataset ?? {};
  if (speak) caller?.say(speak);
  if (verdict || go) part("held").removeAttribute("open");
  if (verdict) dispatch({ type: "verdict", verdict: verdict as Verdict });
  if (go) dispatch({ type: "go", query: go });
}

listen({
  board: (board, silence) => dispatch({ type: "streamed", board, silence }),
  offline: (isOffline) => connection !== "link ended" && setConnection(isOffline ? "down" : "up"),
  refused: checkLink,
});
watchOtherTabs((ids) => dispatch({ type: "stored elsewhere", ids }));
// Before any button's own handler, which a bounce must not reach.
document.addEventListener("click", onClick, true);
addEventListener("popstate", () => dispatch({ type: "go", query: location.search.slice(1) }));
writeAddress(firstBoard);
dispatch({ type: "start" });
