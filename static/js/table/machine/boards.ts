// Which board the phone has, and which it shows.
import type { Board, Key } from "../types.js";
import { isResumption } from "./drafts.js";
import { tell, type Work } from "./state.js";

// Long enough for a finger that was on its way to land.
const SHUT_MS = 600;
// For someone in a run of taps: Play again once more, or the rest of a move that another phone has finished.
const LONG_SHUT_MS = 2000;

type Edition = { run?: string; version?: number | string };

/** Versions compare only within one run of the server, as a backup may have been restored. */
export const isNewer = (one: Edition, other: Edition) =>
  one.run !== other.run || Number(one.version) > Number(other.version);

/** The stream may have been quicker than the answer. */
export function acceptAnswer(state: Work, board: Board) {
  const isOlder = board.run === state.board.run && board.version < state.board.version;
  const isSameScreen = board.query === state.board.query;
  if (isSameScreen && (isOlder || board.html === state.board.html)) return;
  if (isOlder) state.streamed ??= state.board;
  accept(state, board);
}

/** The stream's board has no draft. A phone in the log, or half-way through a move, asks for its own. */
export function catchUp(state: Work) {
  const { streamed, board } = state;
  if (!streamed) return;
  if (!isNewer(streamed, board)) {
    state.streamed = undefined;
  } else if (!board.query) {
    state.streamed = undefined;
    accept(state, streamed);
  } else if (state.waiting.length === 0 && state.refreshing === undefined) {
    state.refreshing = state.count;
    state.effects.push({ type: "refresh", draft: { query: board.query, version: board.version } });
  }
}

export function refreshed(state: Work, board?: Board) {
  // After a tap, it may be the board for an address that the phone has left.
  const isCurrent = state.refreshing === state.count && state.waiting.length === 0;
  state.refreshing = undefined;
  if (!board || !isCurrent) return;
  if (state.streamed?.run !== board.run) state.streamed = undefined;
  accept(state, board);
}

function accept(state: Work, board: Board) {
  const before = state.board;
  state.board = board;
  const isByOthers = board.recent.some(({ id, version }) => version > before.version && !isOwn(state, id));
  const isNewGame = board.opened !== before.opened;
  if (isByOthers && !isNewGame) shut(state, changedKeys(state.shown, board), SHUT_MS);
  if (isNewGame || (before.halfEntered && board.overtaken)) shut(state, keysOfPlay(board), LONG_SHUT_MS);
  if (!isByOthers) return;
  state.outcome = undefined;
  if (board.duty === "watch" && before.duty && before.duty !== "watch") tell(state, "taken over");
}

function isOwn({ phone, page, waiting }: Work, id: string) {
  return id.startsWith(`${phone}.${page}.`) || waiting.some((tap) => tap.id === id);
}

const keysOfPlay = ({ keys }: Board) => Object.values(keys).filter(({ kind }) => kind !== "go" && kind !== "early");

/** Those that are new, or that would now do something else. */
function changedKeys(before: Board, after: Board) {
  return Object.values(after.keys).filter((key) => action(key) !== action(before.keys[key.id]));
}

function action(key?: Key) {
  const { move, draft, path, query } = (key ?? {}) as Record<string, unknown>;
  return move ?? draft ?? path ?? query;
}

/** A finger may be on its way to what was there before, so the new board is shown at once, with these keys shut. */
function shut(state: Work, changed: Key[], ms: number) {
  const keys = changed.filter((key) => action(key) !== undefined).map(({ id }) => id);
  const shutUntil = { ...state.shutUntil };
  for (const id of keys) shutUntil[id] = Math.max(shutUntil[id] ?? 0, state.now + ms);
  state.shutUntil = shutUntil;
  show(state);
  state.effects.push({ type: "shut", keys, ms });
}

/** A board that the next waiting tap will replace is passed over, or its keys would come and go under the finger. */
export function present(state: Work) {
  const { board, waiting } = state;
  const next = waiting.find((tap) => !board.recent.some(({ id }) => id === tap.id));
  const isPassing = next && (isResumption(next) || board.keys[next.key.id]?.kind === "enter");
  if (!isPassing) show(state);
}

function show(state: Work) {
  if (state.shown === state.board) return;
  state.shown = state.board;
  state.effects.push({ type: "show", board: state.board });
}
