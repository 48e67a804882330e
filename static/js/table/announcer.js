// Has a screen reader say each new entry, and what comes next.
import { byId, element } from "../lib/dom.js";
import { afterSwap, lastEntryText } from "./board.js";

afterSwap.listen(({ now, next }) => {
  if (now.version === next.version) return;
  // A new node, so that the same words twice are still read twice.
  byId("spoken").replaceChildren(element("span", `${lastEntryText()} ${byId("status")?.textContent ?? ""}`));
});
