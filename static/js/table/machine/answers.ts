// What the server's answer means for the tap that was on its way, and for those behind it.
import type { Reply } from "../types.js";
import { acceptAnswer } from "./boards.js";
import { noteDrafts, resumeDraft } from "./drafts.js";
import { hold } from "./held.js";
import { type Tap, tell, type Work } from "./state.js";

export function answer(state: Work, reply: Reply | null) {
  const [tap] = state.waiting;
  state.isSending = false;
  state.isStalled = !reply;
  // With no answer, a tap stays first and is sent again. Another screen is not worth holding up the game for.
  if (!tap || (!reply && tap.key.kind !== "go")) return;

  const board = reply?.board;
  if (board) noteDrafts(state, tap, board);
  if (board) acceptAnswer(state, board);
  state.waiting = state.waiting.slice(1);
  if (tap.key.kind === "go") answerLook(state, reply);
  else answerTap(state, tap, reply as Reply);
  if (board) resumeDraft(state);
}

function answerLook(state: Work, reply: Reply | null) {
  if (reply?.remark) state.effects.push({ type: "say", text: reply.remark.reason });
  else if (!reply?.board) tell(state, "offline");
}

function answerTap(state: Work, tap: Tap, { status, board, remark }: Reply) {
  const doneBy = remark?.doneBy ?? undefined;
  if (status !== 200 || (remark && doneBy === undefined)) {
    hold(state, { ...tap, why: remark ?? status });
    // Whichever is right, the fact is in, as the taps behind it expect.
    if (remark?.rival) tellLaterTaps(state, remark.rival);
  } else if (tap.key.kind === "open" && board?.overtaken) {
    giveUpMove(state, tap);
  } else {
    if (doneBy !== undefined) state.outcome = "done already";
    tellLaterTaps(state, doneBy || tap.id);
  }
}

/** The move that the tap was part of is no longer wanted. Taps behind it may be its rest, or the next card. */
function giveUpMove(state: Work, tap: Tap) {
  if (state.waiting.length > 0) hold(state, { ...tap, why: "overtaken" });
  else tell(state, "overtaken");
}

/** So that the server does not take that entry for one which the person had not seen. */
function tellLaterTaps(state: Work, id: string) {
  const told = (tap: Tap) => ({ ...tap, follows: [...tap.follows, id] });
  state.waiting = state.waiting.map(told);
  state.early = state.early.map(told);
  state.held = state.held.map(told);
}
