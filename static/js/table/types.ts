import type { NumberChange } from "./numbers.js";

// What the server sends: see companion/ui/keys.py and companion/web/rendering/board_facts.py.
export type Key = { id: string; gist?: string; then?: string; number?: NumberChange } & (
  | { kind: "enter"; move: string; says: string; next?: string }
  | { kind: "refused"; move: string }
  | { kind: "open"; draft: string }
  | { kind: "post"; path: string; chooses?: boolean }
  | { kind: "go"; query: string }
  | { kind: "dim"; why: string }
);
export type Stamp = { version: number; mark: string };
export type Board = Stamp & {
  run: string;
  page: string;
  people: number[];
  formerIds?: Record<number, number>;
  query: string;
  recent: { version: number; tap: string; gist: string }[];
  up?: number;
  past?: string;
  aside?: boolean;
  halfEntered?: boolean;
  overtaken?: boolean;
  keys: Record<string, Key>;
  html: string;
};
/** Why a tap was refused; or, with `twin`, the tap that had done the same already. */
export type Remark = { reason: string; entry?: string; fix?: string; twin?: string | null };
export type Reply = { status: number; board?: Board; remark?: Remark };

// What the machine keeps, takes and gives.
export type Call = { path: string; form?: Record<string, string> };
export type Tap = {
  id: string;
  /** As the person saw it, until `call` is set. Then it is the key that was pressed. */
  key: Key;
  words: string;
  at: number;
  seen: Stamp;
  /** Taps that the person knew of, although the board that they saw did not show them. */
  follows: string[];
  call?: Call;
  /** The person was asked, and did mean it. */
  sure?: boolean;
  /** Why it did not count. A tap that is only held behind another has no reason of its own. */
  why?: "question" | "changed" | "overtaken" | Remark | Reply["status"];
};
export type Touch = {
  type: "touch";
  /** A keyboard has none. */
  spot?: [x: number, y: number];
  key?: Key;
  words: string;
  /** The person whose phone this is, if that is what the touch says. */
  me?: number;
  /** For a touch on the board: the key that was at that spot on each earlier board, by version. */
  was?: Record<number, { id: string; words: string } | undefined>;
};
export type Input =
  | Touch
  | { type: "go"; query: string }
  | { type: "answer"; reply: Reply | null }
  | { type: "streamed"; board: Board; silence: number }
  | { type: "refreshed"; board?: Board }
  | { type: "again" | "skip" | "discard" | "start" };
export type Effect =
  | { type: "send"; call: Call }
  | { type: "refresh"; query: string }
  | { type: "show"; board: Board; byOthers: boolean }
  | { type: "save me"; me: number }
  | { type: "say"; text: string }
  | { type: "say offline" | "swallow" | "open list" };
export type State = {
  /** The ids of this page's taps begin with it. */
  page: string;
  count: number;
  me: number | null;
  board: Board;
  /** A board from the stream that is not on show yet. */
  newest?: Board;
  /** Boards that other phones replaced, oldest first, with this phone's taps since. */
  earlier: { board: Board; until: number; follows: string[] }[];
  /** Other phones' moves, with the time at which they were first on show here. */
  heard: { version: number; gist: string; at: number }[];
  lastTouch?: Touch & { at: number };
  waiting: Tap[];
  held: Tap[];
  /** The addresses of half-entered moves that were left for another screen. */
  parked: string[];
  sending?: boolean;
  /** While the phone asks for its own board again: the `count` at which it did. */
  refreshing?: number;
  /** The last request got no answer. */
  stalled?: boolean;
  doneAlready?: boolean;
};
