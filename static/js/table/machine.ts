// What becomes of every touch, answer and board. It is pure: docs/taps.md has its rules.
import { answer } from "./machine/answers.js";
import { catchUp, present, refreshed } from "./machine/boards.js";
import { resumeDraft } from "./machine/drafts.js";
import { dropThoseOfEarlierGames, keepOnly, release } from "./machine/held.js";
import { sendNext, take } from "./machine/queue.js";
import { type Effect, goTo, type Input, type State, type Work } from "./machine/state.js";
import { touch } from "./machine/touches.js";

export function step(before: State, input: Input, now: number): [State, Effect[]] {
  const state: Work = { ...before, now, effects: [] };
  handle(state, input);
  catchUp(state);
  sendNext(state);
  dropThoseOfEarlierGames(state);
  present(state);
  const { now: _now, effects, ...after } = state;
  return [after, effects];
}

function handle(state: Work, input: Input) {
  switch (input.type) {
    case "start":
      return resumeDraft(state);
    case "touch":
      return touch(state, input);
    case "go":
      return take(state, goTo(state, input.query));
    case "verdict":
      return release(state, input.verdict);
    case "stored elsewhere":
      return keepOnly(state, input.ids);
    case "answer":
      return answer(state, input.reply);
    case "refreshed":
      return refreshed(state, input.board);
    case "streamed":
      state.streamed = input.board;
  }
}
