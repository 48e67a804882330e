// Taps go to the server one at a time. Each is the key with its id, on the board that those before it bring.
// So Inflate, Pawberry, Lime inflates Pawberry and then draws Lime, offline too.
import { callFor } from "../protocol.js";
import type { Board, Key } from "../types.js";
import { hold } from "./held.js";
import { standsAlone, type Tap, tell, type Work } from "./state.js";

export function take(state: Work, tap: Tap) {
  const { key } = tap;
  const isPlay = !standsAlone(key) && !state.shown.aside;
  const isFirst = state.waiting.length === 0;
  if (isPlay && state.held.length > 0) {
    // Or it would go to the player whom the held tap was for.
    state.held = [...state.held, tap];
    state.effects.push({ type: "open list" });
  } else if (isFirst && key.kind === "dim") {
    state.effects.push({ type: "say", text: key.why });
  } else if (!isFirst && key.kind === "go" && state.isStalled) {
    tell(state, "offline");
  } else {
    state.waiting = [...state.waiting, tap];
    // At once: the board that the person saw must not be replaced first.
    if (isFirst) pressFirst(state);
  }
}

export function sendNext(state: Work) {
  if (state.waiting.length === 0 && isWaitOver(state)) {
    state.waiting = state.early;
    state.early = [];
  }
  while (state.waiting[0] && !state.waiting[0].call) pressFirst(state);
  const call = state.waiting[0]?.call;
  if (call && !state.isSending) state.effects.push({ type: "send", call });
  state.isSending = call !== undefined;
}

/** The board asks this phone something. If that is not their turn, pressing them holds them. */
function isWaitOver({ early: [first], board }: Work) {
  return first !== undefined && !board.query && board.keys[first.key.id]?.kind !== "early";
}

function pressFirst(state: Work) {
  const [tap, ...later] = state.waiting as [Tap, ...Tap[]];
  state.waiting = later;
  const key = keyFor(state, tap);
  if (!key) {
    hold(state, { ...tap, why: "changed" });
  } else if (key.id === "undo" && state.early.length > 0) {
    state.early = state.early.slice(0, -1);
  } else if (key.kind === "dim") {
    if (!isStepperAtItsLimit(key)) hold(state, { ...tap, why: { reason: key.why } });
  } else if (key.kind === "early") {
    // On a line that was only slow, a second tap is more likely impatience than the next turn's card.
    if (tap.wasOffline) state.early = [...state.early, tap];
    else hold(state, { ...tap, why: "changed" });
  } else {
    state.waiting = [{ ...tap, key, call: callFor(key, tap, state.board) }, ...later];
  }
}

function keyFor({ board, phone }: Work, tap: Tap): Key | undefined {
  const key = board.keys[tap.key.id];
  // The round may have ended meanwhile, and a card is not the first fruit of a market.
  if (tap.key.kind === "early" && tap.key.move && key?.kind === "open") return undefined;
  if (!standsAlone(tap.key)) return isForSamePlayers(board, tap) ? key : undefined;
  // Two people may both have tapped Undo for one slip.
  const repeatsAnother = key?.kind === "rewind" && key.ask && !key.repeats?.startsWith(`${phone}.`);
  return repeatsAnother ? { kind: "go", id: key.id, query: key.ask as string } : (key ?? tap.key);
}

/** A board with no draft picks its player from those that the phone enters for, and they may have changed. */
function isForSamePlayers({ query, keysFor, elsewhere = [] }: Board, tap: Tap) {
  const isForNobody = !keysFor && !tap.wasForPlayer;
  return query !== "" || isForNobody || elsewhere.join() === tap.elsewhere.join();
}

/** It stays there, and nothing is lost. */
const isStepperAtItsLimit = (key: Key) => key.number?.kind === "step";
