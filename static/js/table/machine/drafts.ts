// A half-entered move comes back after another screen, and after the page has been closed.
import { addressOf } from "../protocol.js";
import type { Board } from "../types.js";
import { newTap, type Tap, type Work } from "./state.js";

const RESUME = "resume draft";

export const isResumption = (tap: Tap) => tap.key.id === RESUME;

/** Before the phone leaves its board for `next`, the answer to this tap. */
export function noteDrafts(state: Work, tap: Tap, next: Board) {
  const { query, version, halfEntered, aside } = state.board;
  const { key } = tap;
  const isDetour = key.kind === "go" ? key.query !== "" : key.kind === "open" && next.aside && !aside;
  const isCarried = key.kind === "go" && key.finishes;
  const isSaved = key.kind === "enter" || key.kind === "post";
  if (isResumption(tap)) state.drafts = state.drafts.slice(0, -1);
  else if (next.halfEntered && !next.aside) state.drafts = [];
  else if (halfEntered && isDetour)
    state.drafts = [...state.drafts, { query, version, ...(isCarried && { isCarried }) }];
  else if (isSaved) state.drafts = state.drafts.filter((draft) => !draft.isCarried);
}

/** Back at the game, before any other tap. The server drops a draft that is no longer wanted. */
export function resumeDraft(state: Work) {
  const draft = state.drafts.at(-1);
  // A tap that is under way may bring a later step of that move. Its answer leads here again.
  if (!draft || state.board.query || state.waiting[0]?.call) return;
  const look = newTap(state, { kind: "go", id: RESUME, query: addressOf(draft) });
  state.waiting = [look, ...state.waiting];
}
