// Runs the machine: feeds it what happens, and carries out its effects.
import { clearReadNotice, showNotice } from "../page/notice.js";
import { firstBoard, pageId, part, showBoard, writeAddress } from "./board.js";
import { caller } from "./caller.js";
import { readTouch, rememberPlaces } from "./fingers.js";
import { step } from "./machine.js";
import { load, saveDrafts, saveMe, saveTaps } from "./memory.js";
import { listen, refresh, send } from "./network.js";
import { keepingPlace } from "./place.js";
import type { Effect, Input, State } from "./types.js";
import { render } from "./view.js";

let state: State = { page: pageId, count: 0, board: firstBoard, earlier: [], heard: [], ...load() };
let isOffline = false;

function dispatch(input: Input, now = performance.timeOrigin + performance.now()) {
  const before = state;
  const [next, effects] = step(before, input, now);
  state = { ...next, me: next.board.formerIds?.[next.me ?? 0] ?? next.me };
  keepingPlace(() => {
    for (const effect of effects) carryOut(effect, before);
    render(state, isOffline);
  });
  if (state.waiting !== before.waiting || state.held !== before.held) saveTaps(state);
  caller?.follow(input, before.waiting, now);
  return effects;
}

function carryOut(effect: Effect, before: State) {
  if (effect.type === "send") send(effect.call).then((reply) => dispatch({ type: "answer", reply }));
  if (effect.type === "refresh")
    refresh(effect.query).then((got) => dispatch({ type: "refreshed", board: got?.board }));
  if (effect.type === "save me") saveMe(effect.me);
  if (effect.type === "save me") reconnect?.();
  if (effect.type === "say") showNotice(effect.text);
  if (effect.type === "say offline") showNotice(_("There is no connection, so that tap did nothing."));
  if (effect.type === "open list") part("held").setAttribute("open", "");
  if (effect.type === "show" && effect.byOthers) rememberPlaces(before.board);
  if (effect.type === "show") showBoard(effect.board);
}

const reconnect = listen({
  board: (board, silence) => dispatch({ type: "streamed", board, silence }),
  offline(value) {
    isOffline = value;
    render(state, isOffline);
  },
  // If the link is dead, its own page says why. Not while that would hide a tap.
  refused: async () => !state.waiting[0] && !state.held[0] && (await refresh(""))?.status === 404 && location.reload(),
});

function onClick(click: MouseEvent) {
  const [touch, at] = readTouch(click, state.board);
  const button = (click.target as Element).closest("button");
  const { answer, speak } = button?.dataset ?? {};
  if (touch.key) clearReadNotice();
  if (dispatch(touch, at).some(({ type }) => type === "swallow")) {
    click.preventDefault();
    return click.stopPropagation();
  }
  if (speak) caller?.say(speak);
  if (!answer) return;
  part("held").removeAttribute("open");
  dispatch(answer === "fix" ? { type: "go", query: button?.value ?? "" } : ({ type: answer } as Input));
}

// Before any button's own handler, which a bounce must not reach.
document.addEventListener("click", onClick, true);
addEventListener("popstate", () => dispatch({ type: "go", query: location.search.slice(1) }));
addEventListener("pagehide", () => saveDrafts(state));
writeAddress(firstBoard.query);
dispatch(state.parked.length && !firstBoard.query ? { type: "go", query: "" } : { type: "start" });
