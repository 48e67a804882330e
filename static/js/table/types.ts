// What the server sends: see companion/ui/keys.py and companion/web/rendering/board_facts.py.
import type { NumberChange } from "./numbers.js";

export type Key = { id: string; then?: string; number?: NumberChange } & (
  | { kind: "enter"; move: string; says: string; next?: string }
  | { kind: "refused"; move: string }
  | { kind: "early"; move?: string }
  | { kind: "open"; draft: string; corrects?: boolean }
  | { kind: "post"; path: string; chooses?: boolean }
  | { kind: "rewind"; path: string; says: string; repeats?: string; ask?: string }
  | { kind: "go"; query: string; finishes?: boolean }
  | { kind: "dim"; why: string }
);
export type Stamp = { version: number; mark: string };
export type Board = Stamp & {
  run: string;
  page: string;
  opened: number;
  query: string;
  recent: { version: number; id: string }[];
  keysFor?: number;
  seat?: number;
  elsewhere?: number[];
  duty?: "score" | "own" | "watch";
  dutyWords?: string;
  latecomers?: string;
  past?: string;
  aside?: boolean;
  halfEntered?: boolean;
  overtaken?: boolean;
  keys: Record<string, Key>;
  html: string;
};
export type Remark = {
  reason: string;
  /** The refused move, in words. */
  entry?: string;
  /** The addresses of a correction that would let it in, and of an edit that puts it in place of another report. */
  fix?: string;
  instead?: string;
  /** The id of the tap that made that other report. */
  rival?: string;
  /** It is no refusal: the tap with this id had done the same already. */
  doneBy?: string | null;
};
export type Reply = { status: number; board?: Board; remark?: Remark };
export type Call = { path: string; form?: Record<string, string> };
