// The machine's news and reasons, as a person reads them.
import type { News, Tap } from "./machine/state.js";

export function newsInWords(news: News) {
  switch (news) {
    case "offline":
      return _("There is no connection, so that tap did nothing.");
    case "shut":
      return _("That key had only just changed, so your tap did nothing.");
    case "overtaken":
      return _("Someone was quicker, so your tap was not counted.");
    case "game over":
      return _("A tap from the game before was not counted.");
    case "taken over":
      return _("Another phone has taken over. This one is watching.");
  }
}

export function reasonFor({ why }: Tap) {
  if (why === undefined) return _("Waits for your answer.");
  if (why === "changed") return _("By its turn, the board was asking something else.");
  if (why === "overtaken") return newsInWords(why);
  return typeof why === "number" ? _("The server answered {status}.", { status: why }) : why.reason;
}

export function nameOf({ why, key, words }: Tap) {
  const refused = typeof why === "object" && why.entry;
  return refused || (key.kind === "rewind" ? key.says : words);
}
