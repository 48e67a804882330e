// Between the machine's values and the server's text.
import type { Board, Call, Key, Reply, Tap } from "./types.js";

export function callFor(key: Exclude<Key, { kind: "dim" }>, tap: Tap, { query, past }: Board): Call {
  const look = (step: Record<string, string>) => ({ path: `?${past ? `${past}&` : ""}${new URLSearchParams(step)}` });
  if (key.kind === "go") return { path: `?${key.query}` };
  if (key.kind === "open") return look({ draft: key.draft });
  // In the past nothing is saved yet: a move joins the edit, and a choice stays on this phone.
  if (past && key.kind !== "post") return look({ add: key.move });
  if (past && key.kind === "post" && key.chooses) return look({ draft: key.then ?? "" });
  const [path, move] = key.kind === "post" ? [key.path, {}] : ["moves", { move: key.move }];
  const stamp = { id: tap.id, seen: `${tap.seen.version}`, mark: tap.seen.mark, follows: tap.follows.join(" ") };
  const rest = query && (path.includes("?") ? "&" : "?") + query;
  return { path: `/${path}${rest}`, form: { ...stamp, ...move, next: key.then ?? "" } };
}

export const boardOf = (facts: string, keys: Key[], html = ""): Board => ({
  ...JSON.parse(facts),
  keys: Object.fromEntries(keys.map((key) => [key.id, key])),
  html,
});

/** The data is taken out of the HTML, so that a keypad that looks the same is left alone. */
export function readReply(status: number, text: string): Reply {
  const found: Record<string, string[]> = { board: [], does: [], remark: [] };
  const [html] = text
    .replace(/ data-(board|does|remark)='([^']*)'/g, (_all, name, json) => (found[name]?.push(json) ? "" : ""))
    .split("<hx-partial");
  const [facts, remark] = [found.board?.[0], found.remark?.[0]];
  const board = facts ? boardOf(facts, JSON.parse(`[${found.does}]`), html?.trim()) : undefined;
  return { status, board, remark: remark && JSON.parse(remark) };
}
