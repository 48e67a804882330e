// Taps that did not count. They are listed until the person says what should become of them.
import { isShut, madeOn, type Tap, tell, type Verdict, type Work } from "./state.js";

/** The taps behind it would go to other players, so they are held with it. */
export function hold(state: Work, tap: Tap) {
  const isLook = ({ key }: Tap) => key.kind === "go";
  const behind = state.waiting.filter((each) => !isLook(each));
  state.waiting = state.waiting.filter(isLook);
  if (isOfEarlierGame(state, tap)) tell(state, "game over");
  state.held = [...state.held, { ...tap, call: undefined }, ...behind];
}

export function release(state: Work, verdict: Verdict) {
  const [first, ...rest] = state.held;
  if (!first || verdict === "discard") {
    state.held = [];
    return;
  }
  // The list offers what the key would enter now, so its offer changes with the key.
  if (verdict === "again" && isShut(state, first.key)) return tell(state, "shut");
  // A later tap with a reason of its own needs a verdict of its own.
  const nextReason = rest.findIndex(({ why }) => why !== undefined);
  const behind = nextReason < 0 ? rest : rest.slice(0, nextReason);
  state.held = rest.slice(behind.length);
  const asIfTappedNow = (tap: Tap) => ({ ...tap, ...madeOn(state.board), why: undefined });
  const freed = verdict === "again" ? [first, ...behind].map(asIfTappedNow) : behind;
  state.waiting = [...state.waiting, ...freed];
}

/** Another tab has the same taps, and the person has dealt with the rest there. */
export function keepOnly(state: Work, ids: string[]) {
  const isKept = ({ id }: Tap) => ids.includes(id);
  if (!state.held.every(isKept)) state.held = state.held.filter(isKept);
  if (!state.early.every(isKept)) state.early = state.early.filter(isKept);
}

export function dropThoseOfEarlierGames(state: Work) {
  const current = state.held.filter((tap) => !isOfEarlierGame(state, tap));
  if (current.length < state.held.length) state.held = current;
}

const isOfEarlierGame = ({ board }: Work, tap: Tap) => tap.seen.version < board.opened;
