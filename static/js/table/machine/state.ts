// What the machine keeps, takes and gives.
import type { Board, Call, Key, Remark, Reply, Stamp } from "../types.js";

export type Tap = {
  id: string;
  /** As the person saw it, until `call` is set. Then it is the key that was pressed. */
  key: Key;
  words: string;
  at: number;
  /** The board that the person saw, and the seats that other phones entered for on it. */
  seen: Stamp;
  elsewhere: number[];
  /** That board had picked a player for it. */
  wasForPlayer?: boolean;
  /** This phone's taps that have counted since. */
  follows: string[];
  /** It was made while the phone knew that it was not getting through. */
  wasOffline?: boolean;
  call?: Call;
  /** Why it did not count. A tap that is only held behind another has no reason of its own. */
  why?: "changed" | "overtaken" | Remark | Reply["status"];
};

/** A half-entered move: its address, and the version at which it was last on show. */
export type Draft = {
  query: string;
  version: number;
  /** Another screen goes on with it. It comes back only if nothing is saved there. */
  isCarried?: true;
};

/** All that outlasts the page. */
export type Kept = {
  /** On their way to the server, one at a time. */
  waiting: Tap[];
  /** Made before their player's turn, and waiting for it. */
  early: Tap[];
  /** They did not count, and wait for the person to say what should become of them. */
  held: Tap[];
  /** Left for another screen. The last comes back first. */
  drafts: Draft[];
};

export type State = Kept & {
  /** A tap's id is "phone.page.count". */
  phone: string;
  page: string;
  count: number;
  /** The latest board for this phone's address. Waiting taps are pressed on it. */
  board: Board;
  /** The same, unless this phone's own taps are about to change that again. */
  shown: Board;
  /** A board from the stream that has not been taken up yet. */
  streamed?: Board;
  /** For each key that another phone has changed: when it takes taps again. */
  shutUntil: Record<string, number>;
  lastTouch?: Touch & { at: number };
  /** What became of the last touch, if that is not plain to see. */
  outcome?: "bounced" | "done already";
  isSending?: boolean;
  /** The last request got no answer. */
  isStalled?: boolean;
  /** While the phone asks for its own board again: the `count` at which it did. */
  refreshing?: number;
};

export type Touch = {
  type: "touch";
  /** A keyboard has none. */
  spot?: [x: number, y: number];
  key?: Key;
  words: string;
  /** The page says that it has no connection. */
  isOffline?: boolean;
};

/** What the person says of the first held tap, or of them all. */
export type Verdict = "again" | "skip" | "discard";

export type Input =
  | Touch
  | { type: "start" }
  | { type: "go"; query: string }
  | { type: "verdict"; verdict: Verdict }
  | { type: "answer"; reply: Reply | null }
  | { type: "streamed"; board: Board; silence: number }
  | { type: "stored elsewhere"; ids: string[] }
  | { type: "refreshed"; board?: Board };

export type News = "offline" | "shut" | "overtaken" | "game over" | "taken over";

export type Effect =
  | { type: "send"; call: Call }
  | { type: "refresh"; draft: Draft }
  | { type: "show"; board: Board }
  | { type: "shut"; keys: string[]; ms: number }
  | { type: "say"; text: string }
  | { type: "tell"; news: News }
  | { type: "swallow" }
  | { type: "open list" };

/** A copy of the state for one step to work on. Its lists are replaced, never changed. */
export type Work = State & { now: number; effects: Effect[] };

export function initialState(phone: string, page: string, board: Board, kept?: Kept): State {
  const nothing = { waiting: [], early: [], held: [], drafts: [] };
  return { ...nothing, ...kept, phone, page, count: 0, board, shown: board, shutUntil: {} };
}

export function newTap(state: Work, key: Key, words = ""): Tap {
  state.count += 1;
  const id = `${state.phone}.${state.page}.${state.count}`;
  return { id, key, words, at: state.now, ...madeOn(state.board) };
}

export const goTo = (state: Work, query: string) => newTap(state, { kind: "go", id: "", query });

/** What a tap knows, if it is made with this board in view. */
export const madeOn = ({ version, mark, query, keysFor, elsewhere = [] }: Board) => ({
  seen: { version, mark },
  elsewhere,
  wasForPlayer: query === "" && Boolean(keysFor),
  follows: [],
});

/** Commands, corrections and other screens mean the same on any board. Other keys answer the board's question. */
export function standsAlone(key: Key) {
  return key.kind === "open" ? key.corrects === true : ["post", "rewind", "go"].includes(key.kind);
}

export const isShut = ({ now, shutUntil }: Work, key: Key) => now < (shutUntil[key.id] ?? 0);

export function tell(state: Work, news: News) {
  state.effects.push({ type: "tell", news });
}
