// Has a screen reader say each new entry, and what comes next.
import { byId, element } from "../lib/dom.js";
import { afterSwap, boardData, lastEntryText } from "./board.js";

let announcedVersion = boardData().version;

afterSwap.listen(() => {
  if (boardData().version === announcedVersion) return;
  announcedVersion = boardData().version;
  // A new node, so that the same words twice are still read twice.
  byId("spoken").replaceChildren(element("span", `${lastEntryText()} ${byId("status")?.textContent ?? ""}`));
});
