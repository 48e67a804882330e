// Between the machine's values and the server's text.
import type { Draft, Tap } from "./machine/state.js";
import type { Board, Call, Key, Reply } from "./types.js";

/** The server keeps a draft only if it has fitted ever since the version in its address. */
export function addressOf({ query, version }: Draft) {
  return query.startsWith("draft=") ? `${query}&since=${version}` : query;
}

export function callFor(key: Exclude<Key, { kind: "dim" | "early" }>, tap: Tap, board: Board): Call {
  if (key.kind === "go") return { path: `?${key.query}` };
  if (board.past) {
    // Nothing is saved yet: a move joins the edit, and a choice stays on this phone.
    if (key.kind === "open") return look({ draft: key.draft }, board.past);
    if ("move" in key) return look({ add: key.move }, board.past);
    if (key.kind === "post" && key.chooses) return look({ draft: key.then ?? "" }, board.past);
  }
  const stamp = stampOf(tap, board);
  if (key.kind === "open") return look({ draft: key.draft, since: `${board.version}`, ...("for" in stamp && stamp) });

  const form = { ...stamp, next: key.then ?? "", ...("move" in key && { move: key.move }) };
  const path = "move" in key ? "moves" : key.path;
  const joint = path.includes("?") ? "&" : "?";
  return { path: board.query ? `/${path}${joint}${addressOf(board)}` : `/${path}`, form };
}

function look(fields: Record<string, string>, edit?: string): Call {
  return { path: `?${edit ? `${edit}&` : ""}${new URLSearchParams(fields)}` };
}

/** On a later board than the person saw, and with no draft to name a player, the tap may have slid to another. */
function stampOf({ id, seen, follows }: Tap, { query, version, keysFor = 0 }: Board) {
  const stamp = { id, seen: `${seen.version}`, mark: seen.mark, follows: follows.join(" ") };
  return query || version === seen.version ? stamp : { ...stamp, for: `${keysFor}` };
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
